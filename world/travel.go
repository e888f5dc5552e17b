package world

import (
	"cmp"
	"math"
	"slices"
	"time"

	"kniferunner/physics"
)

const (
	defaultPeriod = 4 * time.Second // for a round trip by dx and dy
	defaultPace   = 3.0             // m/s along a path, on average
)

// A route is how a thing follows a path.
type route struct {
	line   *Line
	length float64
	start  float64 // m along it at which the thing begins
}

// takePath starts a thing from the nearest point of its path. One that was drawn far
// from the path is moved onto it.
func (b *blueprint) takePath() {
	const beside = 1 // m
	line := b.thing.Path
	if line == nil || !slices.Contains(b.kind.properties, &pathProperty) {
		return
	}
	b.route = &route{line, line.length(), line.nearest(b.area.Centre())}
	start := line.at(b.route.start)
	if !b.area.Grow(beside).Contains(start) {
		b.area = physics.RectAt(start, b.area.Size())
	}
	box := line.bounds()
	b.sweep = b.area.Shift(box.Min.Sub(start)).Union(b.area.Shift(box.Max.Sub(start)))
	b.moves = b.kind.gait == fixed // the others go by their own power
}

// travelled returns how far a thing is from its home after some round trips. It slows
// towards each end.
func (b *blueprint) travelled(trips float64) physics.Vec {
	swing := func(radians float64) float64 { return (1 - math.Cos(radians)) / 2 }
	r := b.route
	if r == nil {
		return b.thing.Travel.Scale(swing(2 * math.Pi * trips))
	}
	metres := r.length * swing(2*math.Pi*trips+math.Acos(max(1-2*r.start/r.length, -1)))
	if r.line.Closed {
		metres = math.Mod(r.start+r.length*trips, r.length)
	}
	return r.line.at(metres).Sub(r.line.at(r.start))
}

// period returns the seconds of a round trip.
func (b *blueprint) period() float64 {
	switch r := b.route; {
	case r == nil || b.thing.Period > 0:
		return cmp.Or(b.thing.Period, defaultPeriod).Seconds()
	case r.line.Closed:
		return r.length / defaultPace
	default:
		return 2 * r.length / defaultPace
	}
}

// followPath makes an enemy want to be where its path has got to.
func (w *World) followPath(e *entity) {
	const eagerness, still = 6, 0.1 // m/s for each metre to go; m/s
	m := &e.mind
	m.Velocity, m.Leap = w.placeOf(e.spawn).Sub(e.Position).Scale(eagerness), 0
	if e.kind.gait == walks && math.Abs(m.Velocity.X) > still {
		m.Facing = math.Copysign(1, m.Velocity.X)
	}
}
