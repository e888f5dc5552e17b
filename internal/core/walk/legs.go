// Package walk moves characters over the ground: [Legs] for anything that walks,
// and [Runner] for the feel of the player's running and jumping.
//
// A walker's solid body ends at its knees. Below them, rays find the ground and
// hold the feet on it. So nothing snags on a seam, slides down a slope or is
// thrown off a crest, while box2d still decides about walls, ceilings and crates.
package walk

import (
	"math"

	"kniferunner/physics"
)

const (
	// StepHeight is the knee, in metres, below which a walker steps over things. It
	// keeps the body's corners clear of a 45° slope.
	StepHeight = 0.5
	// stoop is how far down, in metres, the feet follow the ground.
	stoop = 0.45
	// steepest is the least y of a normal that can be stood on: 50°.
	steepest = 0.64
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

	Velocity physics.Vec // relative to the ground while on it
	Grounded bool

	propped bool           // off its feet, but held up by its hull
	ground  physics.RayHit // while grounded
	carry   physics.Vec    // the ground's velocity in this tick
	from    physics.Vec    // the feet before the step
	settled physics.Vec    // the body's velocity after the step
}

// Feet returns the point that the walker stands on.
func (l *Legs) Feet() physics.Vec { return l.Body.Position().Sub(physics.Vec{Y: l.Size.Y / 2}) }

// Stand forgets all motion, and stands on the ground if it is near.
func (l *Legs) Stand() error {
	l.Velocity, l.carry, l.settled = physics.Vec{}, physics.Vec{}, l.Body.Velocity()
	l.from, l.Grounded = l.Feet(), true
	return l.Settle()
}

// Leap leaves the ground at an upward speed, on top of any that the ground has.
func (l *Legs) Leap(speed float64) {
	l.Velocity.Y = speed + max(0, l.carry.Y)
	l.Grounded = false
}

// Move sets the body's velocity for the coming step.
func (l *Legs) Move() error {
	if kick := l.Body.Velocity().Sub(l.settled); kick != (physics.Vec{}) { // from knockback
		l.Velocity = l.Velocity.Add(kick)
		l.Grounded = l.Grounded && kick.Y < liftOff
	}
	l.Velocity = l.Velocity.Limit(topSpeed)
	l.from, l.carry = l.Feet(), physics.Vec{}
	v := l.Velocity
	next := l.from.Add(physics.Vec{X: v.X * physics.Tick})

	if l.Grounded {
		l.Velocity.Y, v.Y = 0, 0
		l.carry = l.ground.Body.VelocityAt(l.ground.Point)
		if ahead, ok := l.probe(next, l.from, 0); ok {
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
	const touching = 1e-3 // m
	feet, wanted := l.Feet(), l.Velocity
	l.settled = l.Body.Velocity()
	l.Velocity.X = l.settled.X - l.carry.X

	hit, found := l.probe(feet, l.from, physics.Tick)
	if found && !l.Grounded {
		closing := wanted.Sub(hit.Body.VelocityAt(hit.Point)).Dot(hit.Normal) <= 0
		found = closing && hit.Point.Y >= feet.Y-touching
	}
	// A loose crate may fly up under the feet, and must not carry the head through a roof.
	found = found && (hit.Body.Mass() == 0 || l.roomToRise(hit.Point.Y-feet.Y))
	switch {
	case found:
		l.Grounded, l.propped, l.ground, l.Velocity.Y = true, false, hit, 0
		if math.Abs(hit.Point.Y-feet.Y) > 1e-9 {
			return l.Body.Place(physics.Vec{X: feet.X, Y: hit.Point.Y + l.Size.Y/2}, 0)
		}
	case l.Grounded: // it walked off an edge
		l.Grounded, l.Velocity.Y = false, min(0, l.carry.Y)
	default: // a ceiling or a steep slope may have slowed it, but never lifts it
		l.Velocity.Y = min(l.settled.Y, max(wanted.Y, 0))
		l.propped = wanted.Y < 0 && l.settled.Y > -touching
	}
	return nil
}

// roomToRise reports whether the head can go up by some metres and meet no terrain.
func (l *Legs) roomToRise(rise float64) bool {
	for _, across := range [...]float64{-0.5, 0, 0.5} {
		from := l.Body.Position().Add(physics.Vec{X: across * l.Size.X})
		if _, met := l.Space.Obstacle(from, from.Add(physics.Vec{Y: l.Size.Y/2 + rise}), l.Footing); met && rise > 0 {
			return false
		}
	}
	return true
}

// probe finds the ground for feet that have come from a place, in which time the
// ground may have moved for some seconds. The middle of the soles decides if it
// can, so that the feet rest on a slope; otherwise the highest toe does.
func (l *Legs) probe(feet, from physics.Vec, elapsed float64) (best physics.RayHit, found bool) {
	if best, found = l.toe(feet, from, elapsed); found {
		return best, true
	}
	for out := toeGap; out < l.Size.X/2-toeGap/4; out += toeGap {
		for _, side := range [...]physics.Vec{{X: -out}, {X: out}} {
			if hit, ok := l.toe(feet.Add(side), from.Add(side), elapsed); ok && (!found || hit.Point.Y > best.Point.Y) {
				best, found = hit, true
			}
		}
	}
	return best, found
}

// toe casts one ray, from the knee to a stoop below the feet.
func (l *Legs) toe(feet, from physics.Vec, elapsed float64) (physics.RayHit, bool) {
	const past = 1e-3 // m, to get beyond a surface that is ignored
	top, bottom := physics.Vec{X: feet.X, Y: max(feet.Y, from.Y) + StepHeight + ledgeGrip}, physics.Vec{X: feet.X, Y: feet.Y - stoop}
	for top.Y > bottom.Y {
		hit, ok := l.Space.RayCast(top, bottom, l.Footing)
		if !ok || hit.Normal.Y < steepest {
			break
		}
		// A one-way surface holds only feet that began the step above it.
		rise := hit.Body.VelocityAt(hit.Point).Y*elapsed - (feet.X-from.X)*hit.Normal.X/hit.Normal.Y
		if !hit.OneWay || hit.Point.Y-max(0, rise) <= from.Y+ledgeGrip {
			return hit, true
		}
		top.Y = hit.Point.Y - past
	}
	return physics.RayHit{}, false
}

// WallAhead reports whether something solid stands just ahead, on the side of facing.
func (l *Legs) WallAhead(facing float64) bool {
	const nose = 0.15 // m
	from := l.Feet().Add(physics.Vec{Y: (StepHeight + l.Size.Y) / 2})
	hit, ok := l.Space.RayCast(from, from.Add(physics.Vec{X: facing * (l.Size.X/2 + nose)}), l.Footing)
	return ok && !hit.OneWay && hit.Normal.Y < steepest
}

// EdgeAhead reports whether the ground ends just ahead, on the side of facing.
func (l *Legs) EdgeAhead(facing float64) bool {
	reach := l.Size.X / 2
	toe := l.Feet().Add(physics.Vec{X: facing * reach})
	_, ok := l.Space.RayCast(toe.Add(physics.Vec{Y: reach + ledgeGrip}), toe.Sub(physics.Vec{Y: reach + stoop}), l.Footing)
	return !ok
}

// Squeezed reports whether terrain has been forced well into the hull, or its
// middle right through fixed ground in the last step. box2d can do neither by itself, but
// gives way when a platform presses a walker against the ground.
func (l *Legs) Squeezed() bool {
	const give = 0.2 // m
	middle := physics.Vec{Y: (StepHeight + l.Size.Y) / 2}
	centre := l.Feet().Add(middle)
	across, up := l.Size.X/2-give, (l.Size.Y-StepHeight)/2-give
	for _, way := range [...]physics.Vec{{X: -across, Y: up}, {X: across, Y: up}, {X: -across}, {X: across}, {Y: -StepHeight - up}} {
		if _, met := l.Space.Obstacle(centre, centre.Add(way), l.Footing); met {
			return true
		}
	}
	passed, met := l.Space.Obstacle(l.from.Add(middle), centre, l.Footing)
	return met && passed.Body.Velocity() == physics.Vec{}
}

// Approach returns value moved towards goal by at most step.
func Approach(value, goal, step float64) float64 { return value + min(max(goal-value, -step), step) }
