package physics

import "slices"

const bands = 64 // on each axis

// A sieve finds which of a list of boxes are on some layers and overlap another, in the
// list's order. It is so quick to fill that it is made anew whenever they move.
type sieve struct {
	boxes  []Rect
	layers []Layers // of each box
	origin Vec
	scale  Vec     // bands a metre
	fine   []group // one to each 64 boxes
	coarse []group // one to each 64 of those
}

// A group indexes up to 64 boxes, a bit to each.
type group struct {
	x, y   axis
	layers Layers     // that any of them is on
	on     [16]uint64 // those on each layer
}

// An axis cuts a region into bands. For each it has the set of boxes that
// begin in or before it, and the set of those that end in or after it.
type axis struct{ begun, ending [bands]uint64 }

// A reach is where a box lies, as its first and last band on each axis.
type reach struct{ x0, x1, y0, y1 uint }

// within returns the boxes that reach into the same bands as another.
func (g *group) within(r reach) uint64 {
	return g.x.ending[r.x0%bands] & g.x.begun[r.x1%bands] & g.y.ending[r.y0%bands] & g.y.begun[r.y1%bands]
}

// among returns those of the boxes that are on any of some layers.
func (g *group) among(boxes uint64, layers Layers) (kept uint64) {
	if g.layers&^layers == 0 {
		return boxes
	}
	for left := uint64(layers & g.layers); left != 0; left &= left - 1 {
		kept |= g.on[lowest(left)%len(g.on)]
	}
	return boxes & kept
}

func (g *group) add(place int, r reach, layers Layers) {
	bit := uint64(1) << (place % wordBits)
	g.layers |= layers
	for left := uint64(layers); left != 0; left &= left - 1 {
		g.on[lowest(left)%len(g.on)] |= bit
	}
	g.x.begun[r.x0] |= bit
	g.x.ending[r.x1] |= bit
	g.y.begun[r.y0] |= bit
	g.y.ending[r.y1] |= bit
}

// spread completes the sets, once every box has been added.
func (a *axis) spread() {
	for i := 1; i < bands; i++ {
		a.begun[i] |= a.begun[i-1]
		a.ending[bands-1-i] |= a.ending[bands-i]
	}
}

func (s *sieve) reserve(boxes int) {
	s.boxes, s.layers = withRoom(s.boxes, boxes), withRoom(s.layers, boxes)
	s.fine = withRoom(s.fine, groupsFor(boxes))
	s.coarse = withRoom(s.coarse, groupsFor(groupsFor(boxes)))
}

func (s *sieve) clear() { s.boxes, s.layers = s.boxes[:0], s.layers[:0] }

func (s *sieve) add(box Rect, layers Layers) {
	s.boxes, s.layers = append(s.boxes, box), append(s.layers, layers)
}

func groupsFor(n int) int { return max(1, (n+wordBits-1)/wordBits) }

// fill indexes the boxes. It tells them apart best within region, and lumps together
// all that lies beyond each edge of it.
func (s *sieve) fill(region Rect) {
	const inner = bands - 2
	size := region.Size()
	s.scale = Vec{inner / size.X, inner / size.Y}
	s.origin = region.Min.Sub(size.Scale(1.0 / inner))
	s.fine = emptied(s.fine, groupsFor(len(s.boxes)))
	s.coarse = emptied(s.coarse, groupsFor(len(s.fine)))
	for i, box := range s.boxes {
		r := s.reachOf(box)
		s.fine[i/wordBits].add(i, r, s.layers[i])
		s.coarse[i/wordBits/wordBits].add(i/wordBits, r, s.layers[i])
	}
	for _, groups := range [...][]group{s.fine, s.coarse} {
		for i := range groups {
			groups[i].x.spread()
			groups[i].y.spread()
		}
	}
}

func emptied(groups []group, n int) []group {
	groups = slices.Grow(groups[:0], n)[:n]
	clear(groups)
	return groups
}

func (s *sieve) reachOf(box Rect) reach {
	band := func(offset float64) uint { return uint(int(lesser(greater(offset, 0), bands-1))) }
	low, high := box.Min.Sub(s.origin), box.Max.Sub(s.origin)
	return reach{band(low.X * s.scale.X), band(high.X * s.scale.X), band(low.Y * s.scale.Y), band(high.Y * s.scale.Y)}
}

// overlapping appends the places in the list of the boxes on some layers that overlap area.
func (s *sieve) overlapping(found []int, area Rect, layers Layers) []int {
	r := s.reachOf(area)
	for i := range s.coarse {
		for groups := s.coarse[i].among(s.coarse[i].within(r), layers); groups != 0; groups &= groups - 1 {
			j := i*wordBits + lowest(groups)
			for near := s.fine[j].among(s.fine[j].within(r), layers); near != 0; near &= near - 1 {
				if k := j*wordBits + lowest(near); s.boxes[k].Overlaps(area) {
					found = append(found, k)
				}
			}
		}
	}
	return found
}

// mayOverlap is a test with no call in it, for an area within the region. When it says
// no, no box overlaps.
func (s *sieve) mayOverlap(left, right, bottom, top float64) bool {
	return len(s.fine) > 1 || s.fine[0].within(reach{
		uint(int((left - s.origin.X) * s.scale.X)), uint(int((right - s.origin.X) * s.scale.X)),
		uint(int((bottom - s.origin.Y) * s.scale.Y)), uint(int((top - s.origin.Y) * s.scale.Y)),
	}) != 0
}
