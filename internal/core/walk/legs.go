// Package walk moves characters over the ground: [Legs] for anything that walks,
// and [Runner] for the feel of the player's running and jumping.
//
// A walker's solid body ends at its knees. Below them, rays find the ground and
// hold the feet on it. So nothing snags on a seam, slides down a slope or is
// thrown off a crest, while box2d still decides about walls, ceilings and crates.
package walk

import (
	"math"

	"kniferunner/internal/core/hash"
	"kniferunner/physics"
)

const (
	// StepHeight is the knee, in metres, below which a walker steps over things. It
	// keeps the body's corners clear of a 45° slope.
	StepHeight = 0.5
	// stoop is how far down, in metres, the feet follow the ground.
	stoop = 0.45
	// Steepest is the least y of a normal that can be stood on: 50°.
	Steepest = 0.64
	// SteepestRise is the metres that such a slope rises in a metre, rounded up.
	SteepestRise = 1.21
	// ledgeGrip is how far above the feet, in metres, a one-way surface still holds them.
	ledgeGrip = 0.05
	// toeGap is the spacing of the rays across the soles, in metres: less than the thinnest wall.
	toeGap = 0.0875
	// liftOff is the upward kick, in m/s, that takes a walker off the ground.
	liftOff = 3
	// topSpeed bounds any pile of kicks, in m/s.
	topSpeed = 45
)

// Hull returns the solid part of a walker of the given size, centred on its middle.
func Hull(size physics.Vec) physics.Shape {
	return physics.Box(size.X, size.Y-StepHeight).At(physics.Vec{Y: StepHeight / 2})
}

// Legs carry a weightless, upright, frictionless dynamic body. Call Move before
// each physics step and Settle after it.
type Legs struct {
	Space   *physics.World
	Body    *physics.Body
	Size    physics.Vec
	Footing physics.Layers // what can be stood on
	Walls   physics.Layers // terrain that the hull is never inside

	Velocity physics.Vec // relative to the ground while on it
	Grounded bool

	propped  bool    // off its feet, but held up by its hull
	slope    float64 // the side, −1 or 1, on which it slides down a face too steep to walk
	soaring  float64 // m/s upwards that the ground has given it, less what gravity has taken
	thrown   bool    // it has just left the ground at that speed
	cramped  bool    // its feet are in ground that it has no room to stand on
	overrun  bool
	towed    bool // Something else decides its velocity, and one-way surfaces do not hold it.
	launched bool // It has a speed from being towed, which may be above the usual limit.
	passing  passage
	ground   physics.RayHit // while grounded
	carry    physics.Vec    // the ground's velocity in this tick
	from     physics.Vec    // the feet before the step
	settled  physics.Vec    // the body's velocity after the step
}

// Feet returns the point that the walker stands on.
func (l *Legs) Feet() physics.Vec { return l.Body.Position().Sub(physics.Vec{Y: l.Size.Y / 2}) }

// Ground returns what the walker stands on, or nil in the air.
func (l *Legs) Ground() *physics.Body {
	if !l.Grounded {
		return nil
	}
	return l.ground.Body
}

// Stand forgets all motion, and stands on the ground if it is near.
func (l *Legs) Stand() error {
	l.Velocity = physics.Vec{}
	l.carry = physics.Vec{}
	l.settled = l.Body.Velocity()
	l.from = l.Feet()
	l.Grounded = true
	l.soaring = 0
	l.passing = passage{}
	l.cramped = false
	l.overrun = false
	return l.land()
}

// Leap leaves the ground at an upward speed, on top of any that the ground has.
func (l *Legs) Leap(speed float64) {
	l.Velocity.Y = speed + max(0, l.carry.Y)
	l.Grounded = false
	l.soaring = 0
}

// Throw leaves the ground at a velocity that the walker has no say in.
func (l *Legs) Throw(v physics.Vec) {
	l.Velocity = v
	l.Grounded = false
	l.towed = false
	l.thrown = true
	l.soaring = v.Y
}

// HoldOn keeps the ground from throwing the walker in the coming step, however sharply
// it stops rising. Call it after Move.
func (l *Legs) HoldOn() {
	if l.Grounded {
		l.soaring = 0
	}
}

// Move sets the body's velocity for the coming step.
func (l *Legs) Move() error {
	if kick := l.Body.Velocity().Sub(l.settled); kick != (physics.Vec{}) { // from knockback
		l.Velocity = l.Velocity.Add(kick)
		l.Grounded = l.Grounded && kick.Y < liftOff
	}
	if !l.Rushing() {
		l.Velocity = l.Velocity.Limit(max(topSpeed, l.soaring))
	}
	l.Body.SetFast(l.Rushing())
	l.from = l.Feet()
	l.carry = physics.Vec{}
	v := l.Velocity
	next := l.from.Add(physics.Vec{X: v.X * physics.Tick})
	l.passing.follow(l)

	if l.Grounded {
		l.Velocity.Y = 0
		v.Y = 0
		l.carry = l.ground.Body.VelocityAt(l.ground.Point)
		l.soaring = max(l.carry.Y, l.soaring-jumpGravity*physics.Tick)
		if ahead, ok := l.probe(next, l.from, 0); ok && l.roomToRise(ahead.Point.Y-l.from.Y) {
			v.Y = (ahead.Point.Y - l.from.Y) / physics.Tick
		}
		if l.ground.Body.Mass() > 0 { // lean on seesaws and bridges
			weight := l.Space.Gravity().Scale(l.Body.Mass() * physics.Tick)
			if err := l.ground.Body.Push(weight, l.ground.Point); err != nil {
				return err
			}
		}
	} else if below, ok := l.toe(next, l.from, 0); ok && v.Y < 0 {
		// Land exactly, or the hull would strike a slope first and glance off.
		v.Y = max(v.Y, min(0, (below.Point.Y-l.from.Y)/physics.Tick+below.Body.VelocityAt(below.Point).Y))
	}
	return l.Body.SetVelocity(v.Add(l.carry).Limit(physics.MaxSpeed))
}

// Settle takes in what the step did to the body, and puts the feet on the ground.
func (l *Legs) Settle() error {
	if err := l.keepOutOfWalls(); err != nil {
		return err
	}
	if err := l.land(); err != nil {
		return err
	}
	return l.keepOutOfFloor()
}

func (l *Legs) placeFeet(feet physics.Vec) error {
	return l.Body.Place(physics.Vec{X: feet.X, Y: feet.Y + l.Size.Y/2}, 0)
}

func (l *Legs) land() error {
	const touching = 1e-3 // m
	wanted := l.Velocity
	l.settled = l.Body.Velocity()
	l.Velocity.X = l.settled.X - l.carry.X

	hit, found, err := l.findFooting()
	if err != nil {
		return err
	}
	feet := l.Feet()
	if found && !l.Grounded {
		closing := wanted.Sub(hit.Body.VelocityAt(hit.Point)).Dot(hit.Normal) <= 0
		found = closing && hit.Point.Y >= feet.Y-touching
	}
	l.propped = false
	l.slope = 0
	// Ground that stops, or tips away, leaves the walker going as it was.
	l.thrown = l.Grounded && l.soaring > liftOff && (!found || hit.Body.VelocityAt(hit.Point).Y < l.soaring-liftOff)
	switch {
	case l.thrown:
		l.Grounded = false
		l.Velocity = physics.Vec{X: l.settled.X, Y: l.soaring}
	case found:
		if !l.Grounded {
			l.soaring = 0
		}
		l.Grounded = true
		l.ground = hit
		l.Velocity.Y = 0
		l.passing = passage{}
		if math.Abs(hit.Point.Y-feet.Y) > 1e-9 {
			return l.placeFeet(physics.Vec{X: feet.X, Y: hit.Point.Y})
		}
	case l.Grounded: // it walked off an edge
		l.Grounded = false
		l.Velocity.Y = min(0, l.carry.Y)
	default: // a ceiling or a steep slope may have slowed it, but never lifts it
		l.Velocity.Y = min(l.settled.Y, max(wanted.Y, 0))
		l.propped = wanted.Y < 0 && l.feelSupport() && l.settled.Y > -touching
	}
	return nil
}

// feelSupport reports whether the hull rests on something that could be stood on,
// or is wedged from both sides. One steep face alone is a slope to slide down.
func (l *Legs) feelSupport() bool {
	const (
		level = 0.02 // the x of a normal below which a face pushes to neither side
		sheer = 0.3  // the y of a normal below which nothing could hang on a face anyway
	)
	var left, right, floor bool
	for _, normal := range l.Body.Touches {
		left = left || normal.X > level
		right = right || normal.X < -level
		floor = floor || normal.Y >= Steepest
		if normal.Y > sheer {
			l.slope = math.Copysign(1, -normal.X)
		}
	}
	if floor || left && right {
		l.slope = 0
	}
	return floor || left && right
}

// Approach returns value moved towards goal by at most step.
func Approach(value, goal, step float64) float64 { return value + min(max(goal-value, -step), step) }

// Hash adds what the legs remember to a sum.
func (l *Legs) Hash(h *hash.Sum) {
	h.Vecs(l.Velocity, l.passing.point, l.ground.Point, l.ground.Normal, l.carry, l.from, l.settled)
	h.Floats(l.slope, l.soaring, l.passing.beside)
	h.Bools(l.Grounded, l.propped, l.thrown, l.cramped, l.overrun, l.towed, l.launched)
	h.Bodies(l.ground.Body, l.passing.body)
}
