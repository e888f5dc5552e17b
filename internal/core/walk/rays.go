package walk

import "kniferunner/physics"

// probe finds the ground for feet that have come from a place, in which time the
// ground may have moved for some seconds. The middle of the soles decides if it
// can, so that the feet rest on a slope; otherwise the highest toe does.
func (l *Legs) probe(feet, from physics.Vec, elapsed float64) (best physics.RayHit, found bool) {
	best, found = l.toe(feet, from, elapsed)
	if found {
		return best, true
	}
	for out := toeGap; out < l.Size.X/2-toeGap/4; out += toeGap {
		for _, side := range [...]physics.Vec{{X: -out}, {X: out}} {
			if hit, ok := l.toe(feet.Add(side), from.Add(side), elapsed); ok && (!found || hit.Point.Y > best.Point.Y) {
				best = hit
				found = true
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
		if !ok || hit.Normal.Y < Steepest {
			break
		}
		// A one-way surface holds only feet that began the step above it.
		rise := hit.Body.VelocityAt(hit.Point).Y*elapsed - (feet.X-from.X)*hit.Normal.X/hit.Normal.Y
		if !hit.OneWay || !l.towed && hit.Point.Y-max(0, rise) <= from.Y+ledgeGrip && !l.passing.includes(hit) {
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
	return ok && !hit.OneWay && hit.Normal.Y < Steepest
}

// EdgeAhead reports whether the ground ends just ahead, on the side of facing.
func (l *Legs) EdgeAhead(facing float64) bool {
	reach := l.Size.X / 2
	toe := l.Feet().Add(physics.Vec{X: facing * reach})
	_, ok := l.Space.RayCast(toe.Add(physics.Vec{Y: reach + ledgeGrip}), toe.Sub(physics.Vec{Y: reach + stoop}), l.Footing)
	return !ok
}
