// Package combat fires the player's and the enemies' guns, and turns what the bullets do into damage
// and events. Package firing takes each shot from its gun to a body.
package combat

import (
	"errors"

	"kniferunner/bullet"
	"kniferunner/internal/core/hash"
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/firing"
	"kniferunner/world/internal/sim"
)

// A System has the weapons in force.
type System struct {
	sim      *sim.Sim
	ctx      *entity.Context
	entities *entity.Set
	weapons  *firing.Set
	loadout  Loadout
	retunes  int              // It counts the changes of weapons.
	issued   []*weapon.Weapon // The player starts with these, and with the first in hand.

	onTarget []bool // By a bullet's body, it says that the present flight has been counted as a hit.
	gained   bool   // The player has more bullets than at the start of this tick. It is false between ticks.
}

// NewWeapons returns a set with the game's two sides, and no weapon yet.
func NewWeapons(s *sim.Sim) *firing.Set {
	sides := []firing.Side{
		def.PlayerSide: {Cover: def.Footing, Targets: []physics.Vec{}, Shot: bullet.Shot{
			Layer: def.PlayerShotLayer, Ignores: def.PlayerLayer | def.HurtboxLayer | def.FrameLayer,
			Seeks: def.EnemyLayer, Cuts: def.EnemyShotLayer, Ledge: def.StuckLayer,
		}},
		def.EnemySide: {Cover: def.Footing, Targets: make([]physics.Vec, 1), Shot: bullet.Shot{
			Layer: def.EnemyShotLayer, Ignores: def.EnemyLayer | def.PlayerLayer | def.FrameLayer, Seeks: def.HurtboxLayer, Ledge: def.StuckLayer,
		}},
	}
	return firing.NewSet(s.Space, sides, s.RNG())
}

// New builds the pools of a loadout's bullets.
func New(s *sim.Sim, ctx *entity.Context, entities *entity.Set, weapons *firing.Set, loadout Loadout) (*System, error) {
	system := &System{sim: s, ctx: ctx, entities: entities, weapons: weapons, loadout: loadout.withDefaults(ctx.Player.Type().Weapon)}
	weapons.Bullets.ShieldWith(system.survives)
	weapons.Bullets.DefendWith(system.defence)
	targets := 0
	for _, d := range entities.Definitions {
		if isTarget(d) {
			targets++
		}
	}
	weapons.Sides[def.PlayerSide].Targets = make([]physics.Vec, 0, targets*entity.PiecesAtOnce)
	return system, system.Retune(system.loadout.Weapons)
}

// Restart seeds the scatter anew, and leaves the player with the weapons that the level starts with.
func (s *System) Restart(seed uint64) {
	s.weapons.Seed(seed, s.sim.Tick())
	s.ctx.Player.Issue(s.issued)
}

// Fire runs every gun and every pattern for a tick.
func (s *System) Fire() {
	p := s.ctx.Player
	if s.weapons.Update(p.Gun(), p.Shooter(), def.PlayerSide, p.Body()) {
		p.NoteShot()
	}
	for _, e := range s.entities.Lively {
		for i := range e.Guns {
			s.fireEnemyGun(e, i)
		}
	}
	if s.weapons.Patterning() {
		s.listTargets()
	}
	s.weapons.RunPatterns()
	s.reportLaunches()
}

func (s *System) fireEnemyGun(e *entity.Entity, i int) {
	gun, trigger := &e.Guns[i], e.Triggers[i]
	if !trigger.Pulled {
		gun.Cancel()
	} else if gun.Charge() < 1 { // It lets go of a full charge.
		gun.Request()
	}
	if s.runEnemyGun(e, i, e.Body) {
		e.SinceActed = -1 // The step makes it 0.
	}
}

func (s *System) runEnemyGun(e *entity.Entity, i int, shooter *physics.Body) (fired bool) {
	from := weapon.Shooter{Centre: e.Position, Radius: e.Size.X / 2, Aim: e.Triggers[i].Aim, Velocity: e.Velocity}
	return s.weapons.Update(&e.Guns[i], from, def.EnemySide, shooter)
}

// FireLastShots fires, once and at once, each gun whose trigger an actor has pulled as it was killed.
// Such a shot has no shooter, as a pattern would stop with that.
func (s *System) FireLastShots() {
	for _, e := range s.entities.Lively {
		for i, trigger := range e.Triggers {
			if !trigger.Pulled || e.Health > 0 {
				continue
			}
			e.Guns[i] = weapon.Gun{Weapon: e.Guns[i].Weapon}
			e.Guns[i].Request()
			if !s.runEnemyGun(e, i, nil) { // A weapon that charges fires as it is let go.
				s.runEnemyGun(e, i, nil)
			}
		}
	}
	s.reportLaunches()
}

func isTarget(d *entity.Definition) bool { return d.Kind.Health > 0 && !d.Is().Solid }

// listTargets has the enemies' patterns aim at the player, and the player's at the enemies and dummies in view.
func (s *System) listTargets() {
	s.weapons.Sides[def.EnemySide].Targets[0] = s.ctx.Player.Position()
	side, view := &s.weapons.Sides[def.PlayerSide], s.ctx.View()
	side.Targets = side.Targets[:0]
	for _, e := range s.entities.Active {
		if isTarget(e.Definition) && e.Health > 0 && view.Contains(e.Position) {
			side.Targets = append(side.Targets, e.Position)
		}
	}
}

// reportLaunches counts and reports what has been fired.
func (s *System) reportLaunches() {
	s.sim.Check(s.weapons.LaunchErr)
	for _, record := range s.weapons.TakeLog() {
		if record.Recycled {
			s.reportReclaimed(record.Identity, record.Position, bullet.Recycled)
			continue
		}
		if record.Tag == def.PlayerSide {
			s.countShot(record.Body)
		}
		fired := bulletEvent(def.Fired, record.Identity, record.Position)
		fired.Direction = record.Aim
		fired.Parent = record.Parent
		fired.Socket = record.Socket
		s.sim.Report(fired)
	}
}

func (s *System) countShot(body int) {
	s.sim.Score().Shots++
	s.setOnTarget(body, false)
}

func (s *System) setOnTarget(body int, counted bool) {
	for len(s.onTarget) <= body {
		s.onTarget = append(s.onTarget, false)
	}
	s.onTarget[body] = counted
	s.gained = true
}

// Recall calls the player's stuck bullets back, and lets the gathered ones fly.
func (s *System) Recall() {
	for _, hit := range s.weapons.Bullets.Recall(s.ctx.Player.Body()) {
		if hit.Effect == bullet.Recalled {
			s.reportTouch(def.Recalled, hit)
			continue
		}
		released := bulletEvent(def.Released, hit.Identity, hit.Point)
		released.Direction = hit.Normal
		s.sim.Report(released)
	}
}

// Slash cuts the enemies' fragile bullets near a line. They are gathered until the player holds gather of them.
func (s *System) Slash(from, to physics.Vec, radius float64, gather int) {
	by := s.weapons.Sides[def.PlayerSide].Shot
	by.Shooter = s.ctx.Player.Body()
	by.Tag = def.PlayerSide
	s.apply(s.weapons.Bullets.Slash(bullet.Slash{From: from, To: to, Radius: radius, Gather: gather, By: by}))
}

// Reclaim takes back the bullets that have ended or left the view.
func (s *System) Reclaim() {
	for _, r := range s.weapons.Bullets.Reclaim(s.ctx.View()) {
		s.reportReclaimed(r.Identity, r.Position, r.Reason)
	}
	if s.gained {
		s.notePeak()
	}
	s.gained = false
}

// notePeak counts the player's bullets, if there can be more of them than ever before.
func (s *System) notePeak() {
	score := s.sim.Score()
	if s.weapons.Bullets.Counts().Live <= score.InTheAir {
		return
	}
	flying := 0
	for b := range s.weapons.Bullets.All {
		if b.Identity().Tag == def.PlayerSide && b.State() != bullet.Stuck {
			flying++
		}
	}
	score.InTheAir = max(score.InTheAir, flying)
}

// ClearTheAir ends every pattern and takes back every bullet.
func (s *System) ClearTheAir() {
	s.weapons.StopPatterns()
	for b := range s.weapons.Bullets.All {
		b.Stop()
	}
	s.Reclaim()
}

func (s *System) reportReclaimed(id bullet.Identity, at physics.Vec, why bullet.Reason) {
	e := bulletEvent(def.Reclaimed, id, at)
	e.Reason = why
	s.sim.Report(e)
}

func bulletEvent(kind def.EventKind, id bullet.Identity, at physics.Vec) def.Event {
	return def.Event{Kind: kind, At: at, Weapon: id.Name, Body: id.Body, Hostile: id.Tag == def.EnemySide}
}

// Hash adds the state of the bullets and the patterns to a sum.
func (s *System) Hash(h *hash.Sum) {
	for b := range s.weapons.Bullets.All {
		id := b.Identity()
		h.Vecs(b.Position(), b.Velocity())
		h.Floats(b.Angle())
		h.Word(b.Hash())
		h.Bools(id.Tag == def.PlayerSide && s.onTarget[id.Body])
	}
	c := s.weapons.Bullets.Counts()
	h.Ints(c.Fired, c.Peak, c.Refused, c.Collision, c.Offscreen, c.Expired, c.Recycled, c.Caught)
	for _, pool := range s.weapons.Factory.Pools() {
		h.Word(pool.Hash())
	}
	for i := range s.weapons.Sides {
		h.Word(hash.Of(&s.weapons.Sides[i].RNG))
	}
	for runner := range s.weapons.Runners {
		h.Word(runner.Hash())
	}
}

var errRetuned = errors.New("the snapshot no longer applies, as the weapons have since been retuned")

// Save adds the state to a snapshot. The weapons and their bullets add their own.
func (s *System) Save(to *physics.Snapshot) {
	snapshot.Guard(to, &s.retunes, errRetuned)
	snapshot.Slice(to, &s.onTarget)
}
