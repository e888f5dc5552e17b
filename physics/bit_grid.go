package physics

import "slices"

const bands = 64 // on each axis

// A bitGrid finds which of a list of boxes are on some layers and overlap another, in the
// list's order. It is so quick to fill that it is made anew whenever they move.
type bitGrid struct {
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

func (g *bitGrid) reserve(boxes int) {
	g.boxes = withRoom(g.boxes, boxes)
	g.layers = withRoom(g.layers, boxes)
	g.fine = withRoom(g.fine, groupsFor(boxes))
	g.coarse = withRoom(g.coarse, groupsFor(groupsFor(boxes)))
}

func (g *bitGrid) clear() {
	g.boxes = g.boxes[:0]
	g.layers = g.layers[:0]
}

func (g *bitGrid) add(box Rect, layers Layers) {
	g.boxes = append(g.boxes, box)
	g.layers = append(g.layers, layers)
}

func groupsFor(n int) int { return max(1, (n+wordBits-1)/wordBits) }

// fill indexes the boxes. It tells them apart best within region, and lumps together
// all that lies beyond each edge of it.
func (g *bitGrid) fill(region Rect) {
	const inner = bands - 2
	size := region.Size()
	g.scale = Vec{inner / size.X, inner / size.Y}
	g.origin = region.Min.Sub(size.Scale(1.0 / inner))
	g.fine = emptied(g.fine, groupsFor(len(g.boxes)))
	g.coarse = emptied(g.coarse, groupsFor(len(g.fine)))
	for i, box := range g.boxes {
		r := g.reachOf(box)
		g.fine[i/wordBits].add(i, r, g.layers[i])
		g.coarse[i/wordBits/wordBits].add(i/wordBits, r, g.layers[i])
	}
	for _, groups := range [...][]group{g.fine, g.coarse} {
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

func (g *bitGrid) reachOf(box Rect) reach {
	band := func(offset float64) uint { return uint(int(lesser(greater(offset, 0), bands-1))) }
	low, high := box.Min.Sub(g.origin), box.Max.Sub(g.origin)
	return reach{band(low.X * g.scale.X), band(high.X * g.scale.X), band(low.Y * g.scale.Y), band(high.Y * g.scale.Y)}
}

// overlapping appends the places in the list of the boxes on some layers that overlap area.
func (g *bitGrid) overlapping(found []int, area Rect, layers Layers) []int {
	r := g.reachOf(area)
	for i := range g.coarse {
		for groups := g.coarse[i].among(g.coarse[i].within(r), layers); groups != 0; groups &= groups - 1 {
			j := i*wordBits + lowest(groups)
			for near := g.fine[j].among(g.fine[j].within(r), layers); near != 0; near &= near - 1 {
				if k := j*wordBits + lowest(near); g.boxes[k].Overlaps(area) {
					found = append(found, k)
				}
			}
		}
	}
	return found
}

// mayOverlap is a test with no call in it, for an area within the region. When it says
// no, no box overlaps.
func (g *bitGrid) mayOverlap(left, right, bottom, top float64) bool {
	return len(g.fine) > 1 || g.fine[0].within(reach{
		uint(int((left - g.origin.X) * g.scale.X)), uint(int((right - g.origin.X) * g.scale.X)),
		uint(int((bottom - g.origin.Y) * g.scale.Y)), uint(int((top - g.origin.Y) * g.scale.Y)),
	}) != 0
}
