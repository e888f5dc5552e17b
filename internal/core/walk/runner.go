package walk

import (
	"math"

	"kniferunner/physics"
)

// The player's size, in metres.
const (
	RunnerWidth  = 0.8
	RunnerHeight = 1.6
)

// How the player runs and jumps.
const (
	RunSpeed   = 10.0 // m/s
	runUpTime  = 0.09 // s to top speed
	runGrip    = RunSpeed / runUpTime
	airControl = 0.65 // share of that grip in the air
	reelGrip   = 30.0 // m/s² while reeling from a shove

	// The jump follows from the height and the time wanted.
	JumpHeight  = 3.3  // m: three tiles, with room to spare
	jumpTime    = 0.36 // s to the apex
	jumpGravity = 2 * JumpHeight / (jumpTime * jumpTime)
	JumpSpeed   = jumpGravity * jumpTime

	releaseGravity = 3.0  // times as strong on the way up once the button is let go
	apexGravity    = 0.5  // times as strong near the apex while it is held
	apexSpeed      = 2.5  // m/s within which the apex is near
	fallSpeed      = 22.0 // m/s at most

	GraceTicks  = 6 // after leaving a ledge in which a jump still counts
	bufferTicks = 6 // before landing in which a jump is remembered

	nudgeReach = 0.5      // m of a corner that the head is moved past
	nudgeStep  = 1.0 / 16 // m
	dropSpeed  = 2.0      // m/s with which a drop through a platform begins
)

// Controls are the buttons that concern movement.
type Controls struct {
	Run  float64 // −1, 0 or 1
	Jump bool
	Down bool
}

// A Runner is legs under a person's control.
type Runner struct {
	Legs

	grace, buffer int // ticks left
	reeling       int // ticks left
	held          bool
	rising        bool // in a jump that letting go would cut short
}

// Shove adds a velocity that the runner needs a moment to master.
func (r *Runner) Shove(v physics.Vec) {
	r.Velocity.X += v.X
	r.reeling = int(math.Abs(v.X) / reelGrip / physics.Tick)
	if v.Y > 0 {
		r.Leap(v.Y)
		r.rising, r.grace = false, 0
	}
}

// Control applies one tick's buttons, in the order that things happen, and
// reports whether a jump began. Move comes next.
func (r *Runner) Control(c Controls) (jumped bool, err error) {
	r.remember(c)
	r.run(c)
	if !r.Grounded {
		r.fall(c)
	}
	if r.buffer > 0 && r.grace > 0 {
		r.buffer, r.grace = 0, 0
		if c.Down && r.Grounded && r.ground.OneWay {
			return false, r.drop()
		}
		r.Leap(JumpSpeed)
		r.rising, jumped = true, true
	}
	if r.Velocity.Y > 0 {
		err = r.nudge(c)
	}
	return jumped, err
}

func (r *Runner) remember(c Controls) {
	r.grace, r.buffer = max(0, r.grace-1), max(0, r.buffer-1)
	if r.Grounded || r.propped {
		r.grace = GraceTicks + 1
	}
	if c.Jump && !r.held {
		r.buffer = bufferTicks + 1
	}
	r.held = c.Jump
}

func (r *Runner) run(c Controls) {
	grip := runGrip
	if !r.Grounded {
		grip *= airControl
	}
	if r.reeling > 0 {
		r.reeling--
		grip = reelGrip
	}
	r.Velocity.X = Approach(r.Velocity.X, c.Run*RunSpeed, grip*physics.Tick)
}

func (r *Runner) fall(c Controls) {
	gravity := jumpGravity
	r.rising = r.rising && r.Velocity.Y > 0
	switch {
	case r.rising && !c.Jump:
		gravity *= releaseGravity
	case c.Jump && math.Abs(r.Velocity.Y) < apexSpeed:
		gravity *= apexGravity
	}
	r.Velocity.Y = max(r.Velocity.Y-gravity*physics.Tick, -fallSpeed)
}

// drop sinks the feet just out of the platform's grip. Nothing about the platform
// changes, so all else stays on it, and the next one down holds as ever.
func (r *Runner) drop() error {
	r.Grounded, r.Velocity.Y = false, min(0, r.carry.Y)-dropSpeed
	return r.Body.Place(r.Body.Position().Sub(physics.Vec{Y: 2 * ledgeGrip}), 0)
}

// nudge moves a head that is about to clip a corner past it, unless that would be
// against the way that the runner is heading.
func (r *Runner) nudge(c Controls) error {
	const clearance = 0.03 // m, for box2d's skin
	if r.headroom(0) {
		return nil
	}
	for out := nudgeStep; out <= nudgeReach; out += nudgeStep {
		for _, side := range [...]float64{-1, 1} {
			if shift := side * (out + clearance); c.Run*side >= 0 && r.headroom(side*out) && r.elbowRoom(shift) {
				return r.Body.Place(r.Body.Position().Add(physics.Vec{X: shift}), 0)
			}
		}
	}
	return nil
}

// headroom reports whether the head, moved sideways by shift, can rise for a tick.
func (r *Runner) headroom(shift float64) bool {
	rise := physics.Vec{Y: r.Velocity.Y*physics.Tick + ledgeGrip}
	for _, across := range [...]float64{-0.5, 0, 0.5} {
		head := r.Body.Position().Add(physics.Vec{X: shift + across*r.Size.X, Y: r.Size.Y / 2})
		if r.blocked(head, rise) {
			return false
		}
	}
	return true
}

// elbowRoom reports whether the hull can move sideways by shift.
func (r *Runner) elbowRoom(shift float64) bool {
	way := physics.Vec{X: shift + math.Copysign(r.Size.X/2, shift)}
	return !r.blocked(r.Feet().Add(physics.Vec{Y: StepHeight}), way) && !r.blocked(r.Feet().Add(physics.Vec{Y: r.Size.Y}), way)
}

func (r *Runner) blocked(from, way physics.Vec) bool {
	hit, ok := r.Space.RayCast(from, from.Add(way), r.Footing)
	return ok && !hit.OneWay
}
