package rigging

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// A strand is how a rope hangs. One joint bears the load, so this only has to look right and be
// cut in the right place: it is a chain of points that pulls on nothing. It is plain data.
//
// A cut, where a method is given one, is the first point beyond it. It is 0 for a whole rope.
type strand struct {
	points, before []physics.Vec
	gap            float64        // Neighbours are this many metres apart.
	ends           [2]physics.Vec // It is tied at these places.
	held           [2]bool
	bounds         physics.Rect
}

func newStrand(length float64) strand {
	const spacing, fewest, most = 0.4, 4, 64 // m; links
	links := min(max(int(length/spacing), fewest), most)
	return strand{points: make([]physics.Vec, links+1), before: make([]physics.Vec, links+1), gap: length / float64(links)}
}

// lay puts the strand at rest along a line.
func (s *strand) lay(line *def.Line, shift physics.Vec) {
	for i := range s.points {
		s.points[i] = line.At(float64(i) * s.gap).Add(shift)
	}
	copy(s.before, s.points)
	s.ends = [2]physics.Vec{s.points[0], s.points[len(s.points)-1]}
	s.bounds = line.Bounds().Shift(shift)
}

func (s *strand) pieces(cut int) [2]def.Strand {
	return [2]def.Strand{
		{Points: s.points[:cut], Before: s.before[:cut], Tied: [2]bool{s.held[0], false}},
		{Points: s.points[cut:], Before: s.before[cut:], Tied: [2]bool{s.held[0] && cut == 0, s.held[1]}},
	}
}

// swing moves the points through a tick.
func (s *strand) swing(space *physics.World, cut int) {
	const keep, passes = 0.97, 6 // A point keeps that share of its speed.
	fall := physics.Vec{Y: -def.Gravity * physics.Tick * physics.Tick}
	for i, p := range s.points {
		s.points[i] = p.Add(p.Sub(s.before[i]).Scale(keep)).Add(fall)
		s.before[i] = p
	}
	for range passes {
		s.pullLinks(cut)
		s.tether(cut)
	}
	s.settle(space, cut)
}

func (s *strand) pullLinks(cut int) {
	for i := 1; i < len(s.points); i++ {
		if i == cut {
			continue
		}
		way := s.points[i].Sub(s.points[i-1])
		excess := way.Sub(way.Limit(s.gap)).Scale(0.5)
		s.points[i-1] = s.points[i-1].Add(excess)
		s.points[i] = s.points[i].Sub(excess)
	}
}

// tether keeps each point within its reach of the ends that hold it, which a few passes over the
// links would not.
func (s *strand) tether(cut int) {
	last := len(s.points) - 1
	for i := range s.points {
		p := &s.points[i]
		if s.held[0] && (cut == 0 || i < cut) {
			*p = s.ends[0].Add(p.Sub(s.ends[0]).Limit(float64(i) * s.gap))
		}
		if s.held[1] && i >= cut {
			*p = s.ends[1].Add(p.Sub(s.ends[1]).Limit(float64(last-i) * s.gap))
		}
	}
}

// settle straightens a taut strand, and lets a slack one lie on the ground.
func (s *strand) settle(space *physics.World, cut int) {
	const slack = 0.02 // A strand within this many metres of its full length is taut.
	last := len(s.points) - 1
	taut := cut == 0 && s.held == [2]bool{true, true} && s.ends[1].Sub(s.ends[0]).Len() > s.gap*float64(last)-slack
	s.bounds = physics.Rect{Min: s.points[0], Max: s.points[0]}
	for i := range s.points {
		p := &s.points[i]
		tied := i == 0 && s.held[0] || i == last && s.held[1]
		if taut {
			*p = s.ends[0].Lerp(s.ends[1], float64(i)/float64(last))
		} else if floor, met := space.Obstacle(s.before[i], *p, def.GroundLayer); met && !tied && floor.Normal.Y > 0 {
			*p = s.before[i]
		}
		p.Y = max(p.Y, -def.PitDepth)
		s.bounds = s.bounds.Union(physics.Rect{Min: *p, Max: *p})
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
			at = b
			link = i
			nearest = distance
		}
	}
	return at, link, nearest <= width
}
