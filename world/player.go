package world

import (
	"math"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// Player is the class of the player, who is placed by Level.Start and not by a Thing.
const Player Class = "player"

var playerKind = kind{class: Player, help: "The start"}

const (
	playerWidth  = walk.RunnerWidth
	playerHeight = walk.RunnerHeight
	playerMass   = 2.0 // kg: as much as a crate
	playerHealth = 100.0
	runSpeed     = walk.RunSpeed
)

type player struct {
	Actor
	legs    walk.Runner
	gun     weapon.Gun
	owned   []*weapon.Weapon
	degrees float64 // of the aim, as it was commanded
	running float64 // −1, 0 or 1

	checkpoint, lastCheckpoint physics.Vec // for the feet
	mendedAt                   int         // the clock when they last went back to it
	reachedFlag                bool        // in this tick
	lifeline                   lifeline
}

func (w *World) loadPlayer() (err error) {
	w.player.legs.Body, err = w.space.NewBody(walkerDef(physics.Vec{X: playerWidth, Y: playerHeight}, playerMass, playerLayer))
	return err
}

// placePlayer stands the player at a point, whole and at rest.
func (w *World) placePlayer(feet physics.Vec) {
	p, size := &w.player, physics.Vec{X: playerWidth, Y: playerHeight}
	body := p.legs.Body
	body.SetActive(false)
	w.check(body.Place(feet.Add(physics.Vec{Y: size.Y / 2}), 0))
	body.SetActive(true)
	p.legs = walk.Runner{Legs: w.newLegs(body, size), Handholds: stuckLayer}
	p.gun, p.lifeline = weapon.Gun{Weapon: p.gun.Weapon}, lifeline{ground: feet}
	p.Actor = newActor(Player, -1, Pose{Position: body.Position()}, size, playerHealth)
}

// controlPlayer turns a command into movement, an aim and a request to fire.
func (w *World) controlPlayer(c Command, pressed Input) {
	p := &w.player
	if w.outcome != Playing {
		c, pressed = Command{}, 0
	}
	in := c.Buttons
	if p.running = 0; in.Has(Left) != in.Has(Right) {
		if p.running = 1; in.Has(Left) {
			p.running = -1
		}
	}
	p.takeAim(c)
	if in.Has(Recall) {
		w.recall()
	}
	if pressed.Has(Next) {
		w.switchWeapon(1)
	}
	if pressed.Has(Prev) {
		w.switchWeapon(-1)
	}
	if in.Has(Fire) {
		p.gun.Request()
	}
	if !p.legs.Body.Active() {
		return // crushed, or at the bottom of a pit
	}

	jumped, err := p.legs.Control(walk.Controls{Run: p.running, Jump: in.Has(Jump), Down: in.Has(Down)})
	w.check(err)
	w.check(p.legs.Move())
	if jumped {
		w.report(Event{Kind: Jumped, At: p.Feet()})
	}
}

// takeAim turns the player to the side of the aim, or else the way that they run.
func (p *player) takeAim(c Command) {
	way, aimed := c.direction()
	if _, requested := p.gun.Pending(); p.Aiming && !aimed && requested > 0 && !c.Buttons.Has(Fire) {
		return // a throw that waits for the gun keeps the aim that it was asked for with
	}
	if p.Aiming, p.degrees = aimed, c.Aim; aimed && way.X != 0 {
		p.Facing = math.Copysign(1, way.X)
	} else if p.running != 0 {
		p.Facing = p.running
	}
	if p.Aim = way; !aimed {
		p.Aim = physics.Vec{X: p.Facing}
	}
}

// settlePlayer follows the physics step.
func (w *World) settlePlayer() {
	p := &w.player
	if !p.legs.Body.Active() {
		p.follow(nil)
		return
	}
	w.check(p.legs.Settle())
	if left, right := w.playerRoom(); w.confine(p.legs.Body, left+playerWidth/2, right-playerWidth/2) {
		p.legs.Velocity.X = 0
	}
	if p.legs.Grounded && !p.Grounded {
		w.report(Event{Kind: Landed, At: p.legs.Feet(), Amount: -p.Velocity.Y})
	}
	p.follow(p.legs.Body)
	if recoil := p.gun.Weapon.Recoil; p.SinceFired == 0 && recoil > 0 {
		p.legs.Recoil(p.Aim.Scale(-recoil))
	}
	p.Velocity, p.Grounded = p.legs.Velocity, p.legs.Grounded
	p.Invulnerable = p.SinceHurt < invulnerableTicks
	p.noteGround()
}

// playerRoom returns the sides that the player cannot pass.
func (w *World) playerRoom() (left, right float64) {
	if area, locked := w.Arena(); locked {
		return area.Min.X, area.Max.X
	}
	if w.road != nil {
		return 0, w.View().Max.X
	}
	return 0, w.level.Size.X
}

// confine keeps a body between two values of x, and reports whether it had to.
func (w *World) confine(body *physics.Body, left, right float64) bool {
	at := body.Position()
	x := max(min(at.X, right), left)
	if x != at.X {
		w.check(body.Place(physics.Vec{X: x, Y: at.Y}, 0))
	}
	return x != at.X
}
