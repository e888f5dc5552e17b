package world

import (
	"math"
	"slices"
	"time"

	"kniferunner/physics"
)

const (
	defaultPeriod = 4 * time.Second // for a round trip by dx and dy
	defaultPace   = 3.0             // m/s along a path, on average
)

// A route is how a thing travels.
type route struct {
	line   *Line
	length float64
	start  float64 // m along it at which the thing begins
	period float64 // s for a round trip

	goesSideways bool
}

// takeRoute gives a thing the route of its Path, or else of its Travel.
func (b *blueprint) takeRoute() {
	t := b.thing
	switch {
	case t.Path != nil && slices.Contains(b.kind.properties, &pathProperty):
		b.takePath(t.Path)
	case t.Travel.Len() > 0 && b.kind.traits.Travels:
		line := &Line{Points: []physics.Vec{{}, t.Travel}}
		b.route = &route{line: line, length: line.length(), period: defaultPeriod.Seconds()}
	default:
		return
	}
	r := b.route
	if t.Period > 0 {
		r.period = t.Period.Seconds()
	}
	start, box := r.line.at(r.start), r.line.bounds()
	r.goesSideways = box.Size().X > 0
	b.sweep = b.area.Shift(box.Min.Sub(start)).Union(b.area.Shift(box.Max.Sub(start)))
	b.moves = b.kind.gait == fixed // The others go by their own power.
}

// takePath starts a thing from the nearest point of its path. One that was drawn far
// from the path is moved onto it.
func (b *blueprint) takePath(line *Line) {
	const beside = 1 // m
	r := &route{line: line, length: line.length(), start: line.nearest(b.area.Centre())}
	r.period = r.length / defaultPace
	if !line.Closed {
		r.period *= 2
	}
	if start := line.at(r.start); !b.area.Grow(beside).Contains(start) {
		b.area = physics.RectAt(start, b.area.Size())
	}
	b.route = r
}

// offset returns how far a thing is from its home after some seconds. On an open line
// it slows towards each end.
func (r *route) offset(seconds float64) physics.Vec {
	trips := seconds / r.period
	phase := 2*math.Pi*trips + math.Acos(max(1-2*r.start/r.length, -1))
	metres := r.length * ((1 - math.Cos(phase)) / 2)
	if r.line.Closed {
		metres = math.Mod(r.start+r.length*trips, r.length)
	}
	return r.line.at(metres).Sub(r.line.at(r.start))
}

// topSpeedX returns a bound on how fast the route carries a thing sideways, in m/s.
func (r *route) topSpeedX() float64 {
	speed := r.length / r.period
	if !r.line.Closed {
		speed *= math.Pi
	}
	share := 0.0
	for from, to := range r.line.edges {
		share = max(share, math.Abs(to.Sub(from).Unit().X))
	}
	return speed * share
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
