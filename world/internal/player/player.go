// Package player is the hero: legs, aim, health and the weapons that they own.
package player

import (
	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/walk"
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/actor"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/sim"
	"kniferunner/world/internal/terrain"
)

const mass = 2.0 // In kg, this is as much as a crate.

// A Player is the one that the commands move.
type Player struct {
	sim    *sim.Sim
	own    *actor.Type
	stakes def.Stakes
	size   physics.Vec
	state  state
	legs   walk.Runner
	gun    weapon.Gun
	owned  []*weapon.Weapon
}

type state struct {
	// These four are as the latest step left them.
	position, before physics.Vec
	velocity         physics.Vec
	grounded         bool

	running    float64 // It is −1, 0 or 1.
	facing     float64
	aim        physics.Vec
	aiming     bool
	aimDegrees float64 // This is the aim as it was commanded.

	health                float64
	sinceHurt, sinceFired int // ticks
	throwGap              int // This many ticks passed between the last two throws.
	rammingTicks          int // These are left of [Player.StartRamming].

	status   def.Status
	lifeline Lifeline
}

// A Lifeline is what it takes to bring back a player who cannot die.
type Lifeline struct {
	Ground     physics.Vec // The feet were last on the level's own ground here.
	StoodTicks int         // They have been on such ground for this long since they were placed.
	Lost       bool        // A rescue is due.
}

// New returns a player who has no body yet.
func New(s *sim.Sim, stakes def.Stakes) *Player {
	own := s.Classes.Kind(def.Player).Type
	return &Player{sim: s, own: own, stakes: stakes, size: physics.Vec{X: own.Width, Y: own.Height}}
}

// Type returns the player's numbers, to be read only.
func (p *Player) Type() *actor.Type { return p.own }

// Size returns the player's width and height.
func (p *Player) Size() physics.Vec { return p.size }

// ContactDamage returns what the player's touch does to an enemy.
func (p *Player) ContactDamage() float64 { return p.own.ContactDamage }

// Build makes the body.
func (p *Player) Build() (err error) {
	body := sim.WalkerBody(p.size, mass, def.PlayerLayer)
	body.HitBox = body.Shape
	body.HitBoxLayer = def.HurtboxLayer
	if p.own.Hurtbox > 0 {
		body.HitBox = physics.Circle(max(p.own.Hurtbox, def.MinThingSize) / 2)
	}
	p.legs.Body, err = p.sim.Space.NewBody(body)
	return err
}

// Spawn stands the player at a point, at rest and with the health that they began with.
func (p *Player) Spawn(feet physics.Vec) {
	p.Relocate(feet)
	p.state.health = max(p.own.Health-p.stakes.Wounds, min(1, p.own.Health))
	p.gun = weapon.Gun{Weapon: p.gun.Weapon}
}

// Relocate is [Player.Spawn] with the health and the gun left as they are. Pools are sized for
// guns that keep their delay.
func (p *Player) Relocate(feet physics.Vec) {
	body := p.legs.Body
	body.SetActive(false)
	p.sim.Check(body.Place(feet.Add(physics.Vec{Y: p.size.Y / 2}), 0))
	body.SetActive(true)
	p.legs = walk.Runner{Legs: p.sim.NewLegs(body, p.size), Handholds: def.StuckLayer, Gait: walk.GaitOf(p.own.Speed, p.own.Jump)}
	p.state = state{
		position: body.Position(), before: body.Position(), facing: 1, aim: physics.Vec{X: 1},
		health: p.state.health, sinceHurt: def.LongAgo, sinceFired: def.LongAgo, throwGap: def.LongAgo, lifeline: Lifeline{Ground: feet},
	}
}

// Lift moves a player who has just been placed to another place.
func (p *Player) Lift(feet physics.Vec) {
	p.sim.Check(p.legs.Body.Place(feet.Add(physics.Vec{Y: p.size.Y / 2}), 0))
	p.state.position = p.legs.Body.Position()
	p.state.before = p.state.position
}

// Stand sets such a player's feet on what is under them.
func (p *Player) Stand() {
	p.sim.Check(p.legs.Stand())
	p.state.position = p.legs.Body.Position()
	p.state.before = p.state.position
	p.state.grounded = p.legs.Grounded
}

// Settle follows the physics step, and keeps the player between two values of x.
func (p *Player) Settle(left, right float64) {
	s := &p.state
	s.before = s.position
	s.sinceHurt = def.Older(s.sinceHurt)
	s.sinceFired = def.Older(s.sinceFired)
	s.rammingTicks = max(s.rammingTicks-1, 0)
	if !p.legs.Body.Active() {
		return
	}
	p.sim.Check(p.legs.Settle())
	if p.sim.Confine(p.legs.Body, left+p.size.X/2, right-p.size.X/2) {
		p.legs.Velocity.X = 0
	}
	if p.legs.Grounded && !s.grounded {
		p.sim.Report(def.Event{Kind: def.Landed, At: p.legs.Feet(), Amount: -s.velocity.Y})
	}
	if recoil := p.gun.Weapon.Recoil; s.sinceFired == 0 && recoil > 0 {
		p.legs.Recoil(s.aim.Scale(-recoil))
	}
	s.position = p.legs.Body.Position()
	s.velocity = p.legs.Velocity
	s.grounded = p.legs.Grounded
	if under := p.legs.Ground(); under != nil && terrain.Is(under) {
		s.lifeline.Ground = p.Feet()
		s.lifeline.StoodTicks++
	}
}

// Position returns the player's centre.
func (p *Player) Position() physics.Vec { return p.state.position }

// Feet returns the middle of their bottom edge.
func (p *Player) Feet() physics.Vec { return def.FeetAt(p.state.position, p.size) }

// Area returns the space that they take.
func (p *Player) Area() physics.Rect { return physics.RectAt(p.state.position, p.size) }

// Velocity returns theirs, relative to the ground that they stand on.
func (p *Player) Velocity() physics.Vec { return p.state.velocity }

// Grounded reports whether they stand on something.
func (p *Player) Grounded() bool { return p.state.grounded }

// Running returns the way that they are told to run: −1, 0 or 1.
func (p *Player) Running() float64 { return p.state.running }

// Lifeline returns what a rescue needs.
func (p *Player) Lifeline() Lifeline { return p.state.lifeline }

// Body returns the hull. It is inactive once the player is crushed or deep in a pit.
func (p *Player) Body() *physics.Body { return p.legs.Body }

// Legs returns what carries the hull.
func (p *Player) Legs() *walk.Legs { return &p.legs.Legs }

// Runner returns those legs with their gait and their momentum.
func (p *Player) Runner() *walk.Runner { return &p.legs }

// Actor returns what can be seen of the player.
func (p *Player) Actor() def.Actor {
	s := &p.state
	a := def.Actor{
		Class: def.Player, Thing: -1, Size: p.size,
		Pose: def.Pose{Position: s.position}, Before: def.Pose{Position: s.before}, Velocity: s.velocity, Grounded: s.grounded,
		Facing: s.facing, Aim: s.aim, Aiming: s.aiming,
		Health: s.health, FullHealth: p.own.Health, Invulnerable: p.recovering(),
		SinceHurt: s.sinceHurt, SinceFired: s.sinceFired, SinceDefended: def.LongAgo,
	}
	s.status.Describe(&a)
	return a
}

// Hash adds the state to a sum.
func (p *Player) Hash(h *hash.Sum) {
	h.Word(hash.Of(&p.state))
	p.legs.Hash(h)
	h.Text(p.gun.Weapon.Name)
	h.Word(p.gun.Hash())
	for _, each := range p.owned {
		h.Text(each.Name)
	}
}

// Save adds the state to a snapshot.
func (p *Player) Save(to *physics.Snapshot) {
	snapshot.Value(to, p)
	snapshot.Slice(to, &p.owned)
}
