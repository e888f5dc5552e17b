// Package assist makes the game easier for a player who asks for that.
//
// The assists work on commands, before the world or a recording hears them, so an
// assisted run is replayed like any other. Only the speed and rewinding are left to the window.
package assist

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// MostSlowdown is the greatest [Assists.Slowdown].
const MostSlowdown = 50

// Assists are the player's choices. The zero value is none.
type Assists struct {
	Slowdown int  `json:"slowdown_percent"` // of the game's speed that is taken off
	NoDamage bool `json:"no_damage"`
	HeldFire bool `json:"held_fire"` // the game holds the throw button
	Aim      bool `json:"aim"`       // throws are turned to what is there to hit
	Rewind   bool `json:"rewind"`    // time can be run backwards
}

// Any reports whether any assist is on.
func (a Assists) Any() bool { return a != Assists{} }

// Apply returns the player's command with the assists' part added.
func (a Assists) Apply(c world.Command, w *world.World) world.Command {
	if a.NoDamage {
		c.Buttons |= world.NoDamage
	}
	pressed := c.Buttons.Has(world.Fire)
	if !(a.HeldFire && w.Charge() < 1 || a.Aim && pressed) { // a full charge is let go
		return c
	}
	t := throwOf(c, w)
	if a.Aim && t.mayTurn(c) {
		turned, ok := t.turned(c.Aimed, pressed)
		if !ok && pressed {
			turned, ok = t.towardsWood(c.Aimed)
		}
		if ok {
			t.way = turned
			c.Aimed = true
			c.Aim = AimAlong(turned)
		}
	}
	if !pressed && !t.waits(c) && !t.meddles() {
		c.Buttons |= world.Fire
	}
	return c
}

const degrees = 180 / math.Pi // in a radian

// A throw is the one that a command would make.
type throw struct {
	world     *world.World
	from, way physics.Vec
	anchored  bool // There is something to dash to.
}

func throwOf(c world.Command, w *world.World) throw {
	p := w.Player()
	t := throw{world: w, from: p.Position, way: physics.Vec{X: p.Facing}}
	_, t.anchored = w.Anchor()
	switch left, right := c.Buttons.Has(world.Left), c.Buttons.Has(world.Right); {
	case c.Aimed:
		t.way = physics.Heading(c.Aim / degrees)
	case left && !right:
		t.way.X = -1
	case right && !left:
		t.way.X = 1
	}
	return t
}
