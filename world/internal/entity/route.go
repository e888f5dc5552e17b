package entity

import (
	"math"
	"time"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

const (
	defaultPeriod = 4 * time.Second // A round trip by dx and dy takes this long.
	defaultPace   = 3.0             // A path is followed at this many m/s, on average.
)

// A Route is how a thing travels.
type Route struct {
	GoesSideways bool

	line   *def.Line
	length float64
	start  float64 // The thing begins this many metres along the line.
	period float64 // A round trip takes this many seconds.
}

// takeRoute gives a thing the route of its Path, or else of its Travel.
func (d *Definition) takeRoute() {
	t := d.Thing
	switch {
	case t.Path != nil && d.Kind.Takes(&def.PathProperty):
		d.takePath(t.Path)
	case t.Travel.Len() > 0 && d.Is().Travels:
		line := &def.Line{Points: []physics.Vec{{}, t.Travel}}
		d.Route = &Route{line: line, length: line.Length(), period: defaultPeriod.Seconds()}
	default:
		return
	}
	r := d.Route
	if t.Period > 0 {
		r.period = t.Period.Seconds()
	}
	start, box := r.line.At(r.start), r.line.Bounds()
	r.GoesSideways = box.Size().X > 0
	d.Sweep = d.StartArea.Shift(box.Min.Sub(start)).Union(d.StartArea.Shift(box.Max.Sub(start)))
	d.Carried = d.Kind.MoveMode == def.Still
}

// takePath starts a thing from the nearest point of its path. One that was drawn far from the path
// is moved on to it.
func (d *Definition) takePath(line *def.Line) {
	const beside = 1 // m
	r := &Route{line: line, length: line.Length(), start: line.Nearest(d.StartArea.Centre())}
	r.period = r.length / defaultPace
	if !line.Closed {
		r.period *= 2
	}
	if start := line.At(r.start); !d.StartArea.Grow(beside).Contains(start) {
		d.StartArea = physics.RectAt(start, d.StartArea.Size())
	}
	d.Route = r
}

// offset returns how far a thing is from its home after some seconds. On an open line it slows
// towards each end.
func (r *Route) offset(seconds float64) physics.Vec {
	trips := seconds / r.period
	phase := 2*math.Pi*trips + math.Acos(max(1-2*r.start/r.length, -1))
	metres := r.length * ((1 - math.Cos(phase)) / 2)
	if r.line.Closed {
		metres = math.Mod(r.start+r.length*trips, r.length)
	}
	return r.line.At(metres).Sub(r.line.At(r.start))
}

// TopSpeedX returns a bound on how fast the route carries a thing sideways, in m/s.
func (r *Route) TopSpeedX() float64 {
	speed := r.length / r.period
	if !r.line.Closed {
		speed *= math.Pi
	}
	share := 0.0
	for from, to := range r.line.Edges {
		share = max(share, math.Abs(to.Sub(from).Unit().X))
	}
	return speed * share
}

// RoutePosition returns where a travelling thing should be. That follows from a clock alone, so
// it is in the right place whenever it comes into play. One that can be stopped, or that others
// lean on, has a clock of its own.
func (e *Entity) RoutePosition(clock int) physics.Vec {
	if e.When != nil || e.Machine != nil || e.Is().Enemy {
		clock = e.ActedTicks
	}
	return e.Home().Add(e.Route.offset((float64(clock) - e.LostTicks) * physics.Tick))
}
