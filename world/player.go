package world

import (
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
	legs       walk.Runner
	gun        weapon.Gun
	owned      []*weapon.Weapon
	running    bool
	checkpoint physics.Vec // for the feet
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
	p.legs = walk.Runner{Legs: walk.Legs{Space: w.space, Body: body, Size: size, Footing: Footing}}
	p.gun = weapon.Gun{Weapon: p.gun.Weapon}
	p.Actor = newActor(Player, -1, Pose{Position: body.Position()}, size, playerHealth)
}

// controlPlayer turns the buttons into movement and a request to fire.
func (w *World) controlPlayer(in, pressed Input) {
	p := &w.player
	if w.outcome != Playing {
		in, pressed = 0, 0
	}
	controls := walk.Controls{Jump: in.Has(Jump), Down: in.Has(Down)}
	if p.running = in.Has(Left) != in.Has(Right); p.running {
		if p.Facing = 1; in.Has(Left) {
			p.Facing = -1
		}
		controls.Run, p.Aim = p.Facing, physics.Vec{X: p.Facing}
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

	jumped, err := p.legs.Control(controls)
	w.check(err)
	w.check(p.legs.Move())
	if jumped {
		w.report(Event{Kind: Jumped, At: p.Feet()})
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
		p.legs.Shove(p.Aim.Scale(-recoil))
	}
	p.Velocity, p.Grounded = p.legs.Velocity, p.legs.Grounded
	p.Invulnerable = p.SinceHurt < invulnerableTicks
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
