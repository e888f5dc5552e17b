package walk

import (
	"math"

	"kniferunner/physics"
)

const (
	momentumDrag = 8.0 // m/s²
	// A wall takes no momentum for this many ticks, so that a jump which clears it flies on.
	cornerTicks = 14
	// The ground takes none for this many, so that a prompt jump keeps it.
	landingTicks = 8
)

// After a bounce the runner sinks slowly, and so has time to line up a level throw.
const (
	bounceShare = 0.85 // of a jump's speed
	floatSpeed  = 6.0  // m/s at most
	floatTicks  = 66
)

// Momentum is a sideways speed that a runner keeps after being towed.
type momentum struct {
	speed       float64 // It is in m/s to the right, or 0.
	cornerTicks int     // These are left.
	groundTicks int     // It has been on the ground for this long.
}

// Tow moves the runner at a velocity, whatever its buttons and gravity say. Call it before
// Control in each tick, until [Runner.Launch]. A shove or a throw also ends it.
func (r *Runner) Tow(v physics.Vec) {
	r.Launch(physics.Vec{})
	r.Velocity = v
	r.towed = true
}

// Launch leaves the runner in the air at a velocity, and lets it keep the sideways part.
func (r *Runner) Launch(v physics.Vec) {
	r.Velocity = v
	r.Grounded = false
	r.towed = false
	r.launched = v != physics.Vec{}
	r.propped = false
	r.thrown = false
	r.soaring = 0
	r.rising = false
	r.mayPull = true
	r.coyoteTicks = 0
	r.jumpBufferTicks = 0
	r.knockbackTicks = 0
	r.floatTicks = 0
	r.momentum = momentum{speed: v.X, cornerTicks: cornerTicks}
}

// JumpOut is a launch for a press of the jump button, which rises at least as fast as a jump.
// If it is no faster, letting go cuts it short as usual.
func (r *Runner) JumpOut(v physics.Vec) {
	r.Launch(physics.Vec{X: v.X, Y: max(v.Y, r.JumpSpeed())})
	r.rising = v.Y <= r.JumpSpeed()
	r.held = true
}

// Bounce is a launch upwards, and sideways at some m/s.
func (r *Runner) Bounce(sideways float64) {
	r.Launch(physics.Vec{X: sideways, Y: bounceShare * r.JumpSpeed()})
	r.floatTicks = floatTicks
}

// Towed reports whether the walker is being towed.
func (l *Legs) Towed() bool { return l.towed }

// Rushing reports whether it is, or is still flying on from that.
func (l *Legs) Rushing() bool { return l.towed || l.launched }

// Wedged reports whether the walker is being driven in between the ground and a low roof. The
// legs never give way, so at speed the hull would be forced into the roof.
func (l *Legs) Wedged() bool {
	const overhead = -0.3 // A normal with a lower y is a roof's.
	for _, normal := range l.Body.Touches {
		if l.Grounded && normal.Y < overhead && normal.X*l.Velocity.X < 0 {
			return true
		}
	}
	return false
}

// coast takes the place of running while there is momentum, and reports whether there is.
// Holding the other way gives it up.
func (r *Runner) coast(c Controls) bool {
	m := &r.momentum
	if m.speed != 0 && r.Wedged() {
		m.speed = 0
		r.Velocity.X = 0
	}
	if m.cornerTicks > 0 {
		m.cornerTicks--
	} else if math.Abs(r.Velocity.X) < math.Abs(m.speed) {
		m.speed = r.Velocity.X
	}
	m.speed = Approach(m.speed, 0, momentumDrag*physics.Tick)
	m.groundTicks++
	if !r.Grounded {
		m.groundTicks = 0
	}
	outrun := math.Abs(m.speed) <= r.RunSpeed() && (c.Run != 0 || r.Grounded)
	if m.speed == 0 || outrun || c.Run*m.speed < 0 || m.groundTicks > landingTicks || r.thrown {
		*m = momentum{}
		r.launched = r.launched && r.Velocity.Y > 0
		return false
	}
	r.Velocity.X = m.speed
	return true
}
