package walk

import (
	"cmp"

	"kniferunner/physics"
)

// middle returns the centre of the hull over a pair of feet.
func (l *Legs) middle(feet physics.Vec) physics.Vec {
	return feet.Add(physics.Vec{Y: (StepHeight + l.Size.Y) / 2})
}

// Overrun reports whether the last step forced the hull through a wall, or a wall through
// the hull. The walker has then been put back where it began that step.
func (l *Legs) Overrun() bool { return l.overrun }

// keepOutOfWalls undoes such a step. box2d gives way when a walker is pressed between
// two things that cannot move for it, and now and then at a corner.
func (l *Legs) keepOutOfWalls() error {
	_, l.overrun = l.Space.Crossed(l.middle(l.from), l.middle(l.Feet()), l.Walls)
	if !l.overrun {
		return nil
	}
	return cmp.Or(l.placeFeet(l.from), l.Body.SetVelocity(physics.Vec{}))
}

// keepOutOfFloor lifts legs that a blow from above has beaten into a floor before they
// could land on it.
func (l *Legs) keepOutOfFloor() error {
	feet := l.Feet()
	if l.Grounded || feet.Y >= l.from.Y {
		return nil
	}
	floor, sunk := l.Space.Obstacle(l.middle(feet), feet, l.Walls)
	if sunk && floor.Normal.Y >= Steepest && floor.Point.Y <= l.from.Y+ledgeGrip && l.roomToRise(floor.Point.Y-feet.Y) {
		return l.placeFeet(floor.Point)
	}
	return nil
}

// Squeezed reports whether a wall is well inside the hull, or the feet are well inside
// a floor with no room to stand on it.
func (l *Legs) Squeezed() bool {
	const give = 0.2 // m
	centre := l.middle(l.Feet())
	if len(l.Space.Near(centre, 0, l.Walls)) > 0 { // A ray does not see the shape that it starts in.
		return true
	}
	across, up := l.Size.X/2-give, (l.Size.Y-StepHeight)/2-give
	for _, way := range [...]physics.Vec{{X: -across, Y: up}, {X: across, Y: up}, {X: -across}, {X: across}} {
		if _, met := l.Space.Obstacle(centre, centre.Add(way), l.Walls); met {
			return true
		}
	}
	// The feet also pass through a corner that a jump is still clearing.
	floor, sunk := l.Space.Obstacle(centre, centre.Add(physics.Vec{Y: -StepHeight - up}), l.Walls)
	return sunk && !l.roomToRise(floor.Point.Y-l.Feet().Y)
}

// roomToRise reports whether the head can go up by some metres and meet no wall.
func (l *Legs) roomToRise(rise float64) bool {
	const rounding = 1e-6 // m
	if rise <= rounding {
		return true
	}
	for _, across := range [...]float64{-0.5, 0, 0.5} {
		from := l.middle(l.Feet()).Add(physics.Vec{X: across * l.Size.X})
		head := physics.Vec{X: from.X, Y: l.Feet().Y + l.Size.Y + rise - rounding}
		if _, met := l.Space.Obstacle(from, head, l.Walls); met {
			return false
		}
	}
	return true
}

// findFooting returns the ground under the feet after a step, if there is room to stand
// on it. So nothing that rises can carry the head through a roof. Fixed ground that
// leaves too little room stops a walker as a wall would.
func (l *Legs) findFooting() (hit physics.RayHit, found bool, err error) {
	wasCramped := l.cramped
	hit, found = l.probeWithRoom()
	if !l.cramped || wasCramped || hit.OneWay || hit.Body.Mass() > 0 || hit.Body.Velocity() != (physics.Vec{}) {
		return hit, found, nil
	}
	err = l.placeFeet(physics.Vec{X: l.from.X, Y: l.Feet().Y})
	l.Velocity.X = 0
	hit, found = l.probeWithRoom()
	return hit, found, err
}

func (l *Legs) probeWithRoom() (hit physics.RayHit, found bool) {
	hit, found = l.probe(l.Feet(), l.from, physics.Tick)
	l.cramped = found && !l.roomToRise(hit.Point.Y-l.Feet().Y)
	return hit, found && !l.cramped
}
