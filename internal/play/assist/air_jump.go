package assist

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// These times are in ticks. The first three are a little longer than the rules' own.
const (
	coyoteTicks  = 8  // A jump still counts for this long after running off an edge.
	jumpOutTicks = 14 // It flies on for this long after a dash.
	landingTicks = 8  // It is kept for a landing that comes this soon.
	waitTicks    = 18 // A press with no use waits this long for an anchor.
)

// An AirJump turns a jump that would do nothing into a dash, for a player who has no dash button.
// The zero value is ready to use.
type AirJump struct {
	held   bool // Jump was, in the tick before.
	taken  bool // That press has become a dash.
	useful int  // A jump would still do something for this many ticks.
	wait   int  // A press that did nothing may still become a dash for this many.
}

// Apply returns the command for a world's next step. It must be given every one.
func (j *AirJump) Apply(c world.Command, w *world.World) world.Command {
	j.follow(w)
	held := c.Buttons.Has(world.Jump)
	pressed := held && !j.held
	j.held = held
	j.taken = j.taken && held
	j.wait = max(j.wait-1, 0)
	if pressed {
		j.wait = waitTicks
	}
	if j.wait > 0 && (j.useful > 0 || landsSoon(w)) {
		j.wait = 0
	}
	if j.wait > 0 && anchorIsAhead(w) {
		j.wait = 0
		j.taken = held
		c.Buttons |= world.Dash
	}
	if j.taken {
		c.Buttons &^= world.Jump
	}
	return c
}

// follow works out from the latest step for how long a jump is of use.
func (j *AirJump) follow(w *world.World) {
	j.useful = max(j.useful-1, 0)
	for _, e := range w.Events() {
		if e.Kind == world.Jumped {
			j.useful = 0
		}
	}
	switch p := w.Player(); {
	case p.Dashing || p.Hanging:
		j.useful = jumpOutTicks
	case p.Grounded:
		j.useful = max(j.useful, coyoteTicks)
	}
}

// landsSoon reports whether the player is about to come down on something.
func landsSoon(w *world.World) bool {
	const time, gravity = landingTicks * physics.Tick, 50 // s; m/s², which is about the most that pulls a falling player
	p := w.Player()
	fall := p.Velocity.Scale(time).Sub(physics.Vec{Y: gravity * time * time / 2})
	if fall.Y >= 0 {
		return false
	}
	swept := physics.RectAt(p.Feet().Add(fall.Scale(0.5)), physics.Vec{X: math.Abs(fall.X), Y: -fall.Y}).Grow(p.Size.X)
	for b := range w.Bullets().AllStuck {
		if b.Body().IsLedge() && swept.Contains(b.Position()) {
			return true
		}
	}
	for _, side := range [...]float64{-0.5, 0, 0.5} {
		foot := p.Feet().Add(physics.Vec{X: side * p.Size.X})
		for _, way := range [...]physics.Vec{fall, {Y: fall.Y}} { // A wall may stop the sideways part.
			if hit, met := w.Physics().RayCast(foot, foot.Add(way), world.Footing); met && hit.Normal.Y > 0.5 {
				return true
			}
		}
	}
	return false
}

// anchorIsAhead reports whether the highlighted anchor is one that a jump could be meant for. A
// climber's knives are not: they are near, or far below the feet for how far away they are.
func anchorIsAhead(w *world.World) bool {
	const near, steepest = 3.0, 0.6 // m; metres down for each one along
	anchor, found := w.Anchor()
	to := anchor.Position.Sub(w.Player().Feet())
	return found && (anchor.Enemy || to.Len() > near && -to.Y < steepest*math.Abs(to.X))
}
