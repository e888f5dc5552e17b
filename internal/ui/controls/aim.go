package controls

import (
	"image"
	"math"

	"kniferunner/world"
)

// An aim is a direction to throw in. The zero aim is none, which throws level.
type aim struct {
	taken   bool
	degrees float64 // anticlockwise from the right; whole and under 360, to keep replays small
}

// aimAlong returns the aim along a line on the screen, where y is down.
func aimAlong(x, y float64) aim {
	const turn = 360
	return aim{true, math.Mod(math.Round(math.Atan2(-y, x)*turn/(2*math.Pi))+turn, turn)}
}

// thumbAim is aimAlong for a thumb, which needs help to hold a line level or upright.
func thumbAim(x, y float64) aim {
	const snap = 0.09 // the tangent of 5°
	switch {
	case math.Abs(y) < snap*math.Abs(x):
		y = 0
	case math.Abs(x) < snap*math.Abs(y):
		x = 0
	}
	return aimAlong(x, y)
}

// aimButtons is a set of things that buttons say about the aim.
type aimButtons uint8

const (
	standing  aimButtons = 1 << iota // the directions aim, and do not move the player
	upwards                          // at any time
	downwards                        // at any time
	upArrow                          // Up or its like, which aims while standing and else may jump
	plainJump                        // a jump button that never aims
)

func (b aimButtons) has(buttons aimButtons) bool { return b&buttons != 0 }

// updateAim keeps an Up that was pressed in order to aim from jumping, for as long as
// it is held. A jump that it began earlier is not cut short.
func (c *Controls) updateAim(r *reading) {
	if r.fresh.aim.has(upArrow) || !r.held.aim.has(upArrow) {
		c.upAims = r.fresh.aim.has(upArrow) && r.held.aim.has(standing)
	}
	if c.upAims && !r.held.aim.has(plainJump) {
		r.held.play &^= world.Jump
	}
	if c.upAims && !r.fresh.aim.has(plainJump) {
		r.fresh.play &^= world.Jump
	}
	c.aimHeld = r.held.aim
	c.thumb = r.thumb
}

// A Hero is what aiming needs to know of the player's figure.
type Hero struct {
	ToMouse  image.Point // from its middle to [Controls.Reticle], in pixels of any size
	Facing   float64     // −1 for left, 1 for right
	Grounded bool
}

// Command returns [Controls.Input] with the aim. There is none unless the player asks
// for one: running, jumping and dropping leave a throw level, and so does a mouse that
// has not been clicked.
func (c *Controls) Command(hero Hero) world.Command {
	in, a := c.input, c.thumb
	switch {
	case c.mouse.aims():
		a = aimAlong(float64(hero.ToMouse.X), float64(hero.ToMouse.Y))
	case !a.taken && c.aimHeld.has(standing|upwards|downwards):
		a = c.eightWays(hero.Facing)
	}
	if c.aimHeld.has(standing) {
		in &^= world.Down
		if hero.Grounded { // a jump can still be steered
			in &^= sideways
		}
	}
	return world.Command{Buttons: in, Aimed: a.taken, Aim: a.degrees}
}

// eightWays returns the aim of the directions that are held.
func (c *Controls) eightWays(facing float64) aim {
	held, in := c.aimHeld, c.input
	up := held.has(upwards) || held.has(standing) && held.has(upArrow)
	down := held.has(downwards) || held.has(standing) && in.Has(world.Down)
	x, y := crossOf(up, in.Has(world.Right), down, in.Has(world.Left))
	if x == 0 && y == 0 {
		x = facing
	}
	return aimAlong(x, y)
}
