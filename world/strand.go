package world

import (
	"math"

	"kniferunner/physics"
)

// A strand is how a rope hangs. One joint bears the load, so this only has to look
// right and be cut in the right place: it is a chain of points that pulls on nothing.
type strand struct {
	points, before []physics.Vec
	gap            float64        // m between neighbours
	ends           [2]physics.Vec // where it is tied
	held           [2]bool
	parted         int // the first point beyond the cut, or 0
	bounds         physics.Rect
}

func newStrand(length float64) strand {
	const spacing, fewest, most = 0.4, 4, 64 // m; links
	links := min(max(int(length/spacing), fewest), most)
	return strand{points: make([]physics.Vec, links+1), before: make([]physics.Vec, links+1), gap: length / float64(links)}
}

// lay mends the strand, and puts it at rest along a line.
func (s *strand) lay(line *Line, shift physics.Vec) {
	for i := range s.points {
		s.points[i] = line.at(float64(i) * s.gap).Add(shift)
	}
	copy(s.before, s.points)
	s.parted, s.ends, s.bounds = 0, [2]physics.Vec{s.points[0], s.points[len(s.points)-1]}, line.bounds().Shift(shift)
}

func (s *strand) whole() bool { return len(s.points) > 0 && s.parted == 0 }

// cut parts the link that ends at a point.
func (s *strand) cut(link int) { s.parted = link }

func (s *strand) pieces() [2]Strand {
	return [2]Strand{
		{Points: s.points[:s.parted], Before: s.before[:s.parted], Tied: [2]bool{s.held[0], false}},
		{Points: s.points[s.parted:], Before: s.before[s.parted:], Tied: [2]bool{s.held[0] && s.whole(), s.held[1]}},
	}
}

// swing moves the points through a tick.
func (s *strand) swing(space *physics.World) {
	const keep, passes = 0.97, 6 // share of its speed that a point keeps
	fall, last := physics.Vec{Y: -gravity * physics.Tick * physics.Tick}, len(s.points)-1
	for i, p := range s.points {
		s.points[i], s.before[i] = p.Add(p.Sub(s.before[i]).Scale(keep)).Add(fall), p
	}
	for range passes {
		for i := 1; i <= last; i++ {
			if way := s.points[i].Sub(s.points[i-1]); i != s.parted {
				excess := way.Sub(way.Limit(s.gap)).Scale(0.5)
				s.points[i-1], s.points[i] = s.points[i-1].Add(excess), s.points[i].Sub(excess)
			}
		}
		s.tether()
	}
	taut := s.whole() && s.held == [2]bool{true, true} && s.ends[1].Sub(s.ends[0]).Len() > s.gap*float64(last)-tautness
	s.bounds = physics.Rect{Min: s.points[0], Max: s.points[0]}
	for i := range s.points {
		p, tied := &s.points[i], i == 0 && s.held[0] || i == last && s.held[1]
		if taut {
			*p = s.ends[0].Lerp(s.ends[1], float64(i)/float64(last))
		} else if floor, met := space.Obstacle(s.before[i], *p, groundLayer); met && !tied && floor.Normal.Y > 0 {
			*p = s.before[i] // it lies on the ground
		}
		p.Y = max(p.Y, -pitDepth)
		s.bounds = s.bounds.Union(physics.Rect{Min: *p, Max: *p})
	}
}

// tautness is how near to its full length, in metres, a strand is straight.
const tautness = 0.02

// tether keeps each point within its reach of the ends that hold it, which a few
// passes over the links would not.
func (s *strand) tether() {
	last := len(s.points) - 1
	for i := range s.points {
		p := &s.points[i]
		if s.held[0] && (s.whole() || i < s.parted) {
			*p = s.ends[0].Add(p.Sub(s.ends[0]).Limit(float64(i) * s.gap))
		}
		if s.held[1] && i >= s.parted {
			*p = s.ends[1].Add(p.Sub(s.ends[1]).Limit(float64(last-i) * s.gap))
		}
	}
}

// crossing returns where a line comes within a blade's width of the strand, and the
// point at which that link ends.
func (s *strand) crossing(from, to physics.Vec) (at physics.Vec, link int, met bool) {
	const width = 0.15 // m
	way, nearest := to.Sub(from), math.Inf(1)
	side := func(p physics.Vec) float64 { return way.X*(p.Y-from.Y) - way.Y*(p.X-from.X) }
	for i := 1; i < len(s.points); i++ {
		a, b := s.points[i-1], s.points[i]
		if side(a)*side(b) < 0 {
			b = a.Lerp(b, side(a)/(side(a)-side(b)))
		}
		if distance := b.DistanceTo(from, to); distance < nearest {
			at, link, nearest = b, i, distance
		}
	}
	return at, link, nearest <= width
}
