package walk

import (
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

// The built-in player's size, in metres.
const (
	RunnerWidth  = 0.8
	RunnerHeight = 1.6
)

// How the built-in player runs and jumps.
const (
	RunSpeed      = 10.0 // m/s
	runUpTime     = 0.09 // s to top speed
	runGrip       = RunSpeed / runUpTime
	airControl    = 0.65 // share of that grip in the air
	knockbackGrip = 30.0 // m/s² during a knockback

	// The jump follows from the height and the time wanted.
	JumpHeight  = 3.3  // m: three tiles, with room to spare
	jumpTime    = 0.36 // s to the apex
	jumpGravity = 2 * JumpHeight / (jumpTime * jumpTime)
	JumpSpeed   = jumpGravity * jumpTime

	// Gravity is what a runner falls by, in m/s².
	Gravity = jumpGravity

	releaseGravity = 3.0  // times as strong on the way up once the button is let go
	apexGravity    = 0.5  // times as strong near the apex while it is held
	apexSpeed      = 2.5  // m/s within which the apex is near
	fallSpeed      = 22.0 // m/s at most

	CoyoteTicks = 6 // after leaving a ledge in which a jump still counts
	bufferTicks = 6 // before landing in which a jump is remembered

	nudgeReach = 0.5      // m that the head is moved past corners in one jump
	nudgeStep  = 1.0 / 16 // m
	dropSpeed  = 2.0      // m/s with which a drop through a platform begins
)

// Controls are the buttons that concern movement.
type Controls struct {
	Run  float64 // −1, 0 or 1
	Jump bool
	Down bool

	Drag  float64 // It runs slower by this share.
	Drift float64 // It is carried sideways at these m/s.
}

// A Gait is how much a runner gains on the built-in player, as a share of that one's speeds. So the
// zero Gait is the built-in player's.
type Gait struct{ runGain, jumpGain float64 }

// GaitOf returns that of a runner who runs at some m/s, and jumps some metres high.
func GaitOf(speed, height float64) Gait {
	return Gait{runGain: speed/RunSpeed - 1, jumpGain: math.Sqrt(height/JumpHeight) - 1}
}

// RunSpeed returns the top speed, in m/s.
func (g Gait) RunSpeed() float64 { return RunSpeed * (1 + g.runGain) }

// JumpSpeed returns that with which a jump begins.
func (g Gait) JumpSpeed() float64 { return JumpSpeed * (1 + g.jumpGain) }

// JumpHeight returns that of a whole jump, in metres.
func (g Gait) JumpHeight() float64 { return JumpHeight * (1 + g.jumpGain) * (1 + g.jumpGain) }

// Reach returns how many times as far as the built-in player's a leap goes.
func (g Gait) Reach() float64 { return (1 + g.runGain) * (1 + g.jumpGain) }

// A Runner is legs under a person's control.
type Runner struct {
	Legs
	Gait
	Handholds physics.Layers // ledges that it pulls itself up on to

	coyoteTicks, jumpBufferTicks int     // ticks left
	knockbackTicks               int     // ticks left
	floatTicks                   int     // ticks left
	nudged                       float64 // m since it last stood
	held                         bool
	rising                       bool // in a jump that letting go would cut short
	mayPull                      bool // in a jump that has had no pull up
	momentum                     momentum
}

// Shove adds a velocity that the runner needs a moment to master.
func (r *Runner) Shove(v physics.Vec) {
	if v != (physics.Vec{}) {
		r.towed = false
		r.momentum = momentum{}
	}
	r.Velocity.X += v.X
	r.knockbackTicks = knockbackTicksFor(v.X)
	if v.Y > 0 {
		r.Leap(v.Y)
		r.rising = false
		r.coyoteTicks = 0
	}
}

// Recoil is a shove that adds to a jump or a fall, and does not replace it.
func (r *Runner) Recoil(v physics.Vec) {
	if r.towed {
		return
	}
	if !r.Grounded {
		r.Velocity.Y += v.Y
		v.Y = 0
	}
	r.Shove(v)
}

func knockbackTicksFor(speed float64) int { return int(math.Abs(speed) / knockbackGrip / physics.Tick) }

// Control applies one tick's buttons, in the order that things happen, and
// reports whether a jump or a pull up began. Move comes next.
func (r *Runner) Control(c Controls) (jumped bool, err error) {
	r.remember(c)
	if r.towed {
		return false, nil
	}
	if !r.coast(c) {
		r.run(c)
	}
	if !r.Grounded {
		r.fall(c)
	}
	if r.jumpBufferTicks > 0 && r.coyoteTicks > 0 {
		r.jumpBufferTicks = 0
		r.coyoteTicks = 0
		if c.Down && r.Grounded && r.ground.OneWay {
			return false, r.drop()
		}
		r.Leap(r.JumpSpeed())
		r.rising = true
		r.mayPull = true
		jumped = true
	}
	jumped = jumped || r.pullUp(c)
	if r.Velocity.Y > 0 {
		err = r.nudge(c)
	}
	return jumped, err
}

func (r *Runner) remember(c Controls) {
	r.coyoteTicks = max(0, r.coyoteTicks-1)
	r.jumpBufferTicks = max(0, r.jumpBufferTicks-1)
	r.floatTicks = max(0, r.floatTicks-1)
	if r.Grounded || r.propped {
		r.coyoteTicks = CoyoteTicks + 1
		r.nudged = 0
		r.mayPull = false
		r.floatTicks = 0
	}
	if r.thrown { // a jump now would only slow it
		r.coyoteTicks = 0
		r.rising = false
		r.knockbackTicks = knockbackTicksFor(r.Velocity.X)
	}
	if c.Jump && !r.held {
		r.jumpBufferTicks = bufferTicks + 1
	}
	r.held = c.Jump
}

func (r *Runner) run(c Controls) {
	grip := runGrip * (1 + max(r.runGain, 0))
	if !r.Grounded {
		grip *= airControl
	}
	if r.knockbackTicks > 0 {
		r.knockbackTicks--
		grip = knockbackGrip
	}
	if r.slope != 0 && c.Run != -r.slope { // it slides, and pushing would hold it there
		return
	}
	r.Velocity.X = Approach(r.Velocity.X, c.Run*r.RunSpeed()*(1-c.Drag)+c.Drift, grip*physics.Tick)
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
	fastest := fallSpeed
	if r.floatTicks > 0 && !c.Down {
		fastest = floatSpeed
	}
	r.Velocity.Y = max(r.Velocity.Y-gravity*physics.Tick, -fastest)
}

// drop sinks the feet just out of the platform's grip. Nothing about the platform
// changes, so all else stays on it, and the next one down holds as ever.
func (r *Runner) drop() error {
	r.Grounded = false
	r.Velocity.Y = min(0, r.carry.Y) - dropSpeed
	r.passing = newPassage(r.ground, r.Feet())
	return r.Body.Place(r.Body.Position().Sub(physics.Vec{Y: 2 * ledgeGrip}), 0)
}

// nudge moves a head that is about to clip a corner past it, unless that would be
// against the way that the runner is heading.
func (r *Runner) nudge(c Controls) error {
	const clearance = 0.03 // m, for box2d's skin
	roof, met := r.roof(0)
	if !met {
		return nil
	}
	most := nudgeReach - r.nudged - clearance
	if roof.Normal.X != 0 { // box2d may yet ease the head off a slope
		most -= clearance
	}
	for step := nudgeStep; most > 0 && step < most+nudgeStep; step += nudgeStep {
		for _, side := range [...]float64{-1, 1} {
			out := min(step, most)
			shift := side * (out + clearance)
			if _, met := r.roof(side * out); c.Run*side >= 0 && !met && r.elbowRoom(shift) {
				r.nudged += out + clearance
				return r.Body.Place(r.Body.Position().Add(physics.Vec{X: shift}), 0)
			}
		}
	}
	if roof.Normal.X != 0 && roof.Body.Mass() == 0 { // stop short, or the slope would throw it aside
		gap := roof.Point.Y - r.Feet().Y - r.Size.Y - clearance/-roof.Normal.Y
		r.Velocity.Y = min(r.Velocity.Y, max(0, gap)/physics.Tick)
	}
	return nil
}

// roof returns the lowest thing that the head, moved sideways by shift, would meet
// in rising for a tick.
func (r *Runner) roof(shift float64) (lowest physics.RayHit, met bool) {
	rise := physics.Vec{Y: r.Velocity.Y*physics.Tick + ledgeGrip}
	for _, across := range [...]float64{-0.5, 0, 0.5} {
		head := r.Body.Position().Add(physics.Vec{X: shift + across*r.Size.X, Y: r.Size.Y / 2})
		if hit, ok := r.Space.RayCast(head, head.Add(rise), r.Footing); ok && !hit.OneWay && (!met || hit.Point.Y < lowest.Point.Y) {
			lowest = hit
			met = true
		}
	}
	return lowest, met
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

// Hash adds what the runner remembers to a sum.
func (r *Runner) Hash(h *hash.Sum) {
	r.Legs.Hash(h)
	h.Floats(float64(r.coyoteTicks), float64(r.jumpBufferTicks), float64(r.knockbackTicks), float64(r.floatTicks), r.nudged)
	h.Bools(r.held, r.rising, r.mayPull)
	h.Word(hash.Of(&r.momentum))
}
