package physics

import (
	"slices"

	"kniferunner/internal/room"
)

const bands = 64 // on each axis

// A bitGrid finds which of a list of boxes pass a sieve and overlap another, in the list's order.
// It tells them apart best within its region, and lumps together all that lies beyond each edge of that.
type bitGrid struct {
	boxes   []Rect
	reaches []reach // of each box
	origin  Vec
	scale   Vec           // bands a metre
	fine    []group       // one to each 64 boxes
	coarse  []group       // one to each 64 of those
	taken   [bands]uint64 // For each band of y, it has the bands of x that any box has reached into since the last survey.
}

// A sieve says which shapes a search is after.
type sieve struct {
	layers  Layers
	terrain bool // It may leave out all but terrain.
}

// A group indexes up to 64 boxes, a bit to each.
type group struct {
	x, y    axis
	layers  Layers     // that any of them has been on
	on      [16]uint64 // those on each layer
	terrain uint64
}

// An axis cuts a region into bands. For each it has the set of boxes that
// begin in or before it, and the set of those that end in or after it.
type axis struct{ begun, ending [bands]uint64 }

// A reach is where a box lies, as its first and last band on each axis.
type reach struct{ x0, x1, y0, y1 uint8 }

// within returns the boxes that pass a sieve and reach into the same bands as another.
func (g *group) within(r reach, s sieve) uint64 {
	boxes := g.x.ending[r.x0%bands] & g.x.begun[r.x1%bands] & g.y.ending[r.y0%bands] & g.y.begun[r.y1%bands]
	if s.terrain {
		boxes &= g.terrain
	}
	if boxes == 0 || g.layers&^s.layers == 0 {
		return boxes
	}
	var kept uint64
	for left := uint64(s.layers & g.layers); left != 0; left &= left - 1 {
		kept |= g.on[lowest(left)%len(g.on)]
	}
	return boxes & kept
}

func bitOf(place int) uint64 { return 1 << (uint(place) % wordBits) }

// mark lets a box through the sieves for its layers. It is never taken off one, which only offers a search more.
func (g *group) mark(place int, kind sieve) {
	g.layers |= kind.layers
	for left := uint64(kind.layers); left != 0; left &= left - 1 {
		g.on[lowest(left)%len(g.on)] |= bitOf(place)
	}
	if kind.terrain {
		g.terrain |= bitOf(place)
	}
}

// stretch makes a box reach at least from one band to another.
func (a *axis) stretch(bit uint64, first, last uint8) {
	for i := int(first); i < bands && a.begun[i]&bit == 0; i++ {
		a.begun[i] |= bit
	}
	for i := int(last); i >= 0 && a.ending[i]&bit == 0; i-- {
		a.ending[i] |= bit
	}
}

// shrink makes it reach no farther.
func (a *axis) shrink(bit uint64, first, last uint8) {
	for i := int(first) - 1; i >= 0 && a.begun[i]&bit != 0; i-- {
		a.begun[i] &^= bit
	}
	for i := int(last) + 1; i < bands && a.ending[i]&bit != 0; i++ {
		a.ending[i] &^= bit
	}
}

func (g *bitGrid) reserve(boxes int) {
	g.boxes = room.For(g.boxes, boxes)
	g.reaches = room.For(g.reaches, boxes)
	g.fine = room.For(g.fine, groupsFor(boxes))
	g.coarse = room.For(g.coarse, groupsFor(groupsFor(boxes)))
}

func groupsFor(n int) int { return (n + wordBits - 1) / wordBits }

// reset empties the grid, and gives it a region.
func (g *bitGrid) reset(region Rect) {
	const inner = bands - 2
	size := region.Size()
	g.scale = Vec{inner / size.X, inner / size.Y}
	g.origin = region.Min.Sub(size.Scale(1.0 / inner))
	g.boxes = g.boxes[:0]
	g.reaches = g.reaches[:0]
	g.fine = g.fine[:0]
	g.coarse = g.coarse[:0]
	clear(g.taken[:])
}

// add returns the place of one more box, which is found nowhere until it is moved.
func (g *bitGrid) add() (place int) {
	g.boxes = append(g.boxes, Rect{})
	g.reaches = append(g.reaches, reach{})
	g.fine = lengthened(g.fine, groupsFor(len(g.boxes)))
	g.coarse = lengthened(g.coarse, groupsFor(len(g.fine)))
	return len(g.boxes) - 1
}

func lengthened(groups []group, n int) []group {
	if len(groups) < n {
		groups = slices.Grow(groups, 1)[:n]
		groups[n-1] = group{}
	}
	return groups
}

func (g *bitGrid) mark(place int, kind sieve) {
	g.fine[place/wordBits].mark(place, kind)
	g.coarse[place/wordBits/wordBits].mark(place/wordBits, kind)
}

// move gives a box another extent. The coarse groups only ever grow.
func (g *bitGrid) move(place int, box Rect) {
	r := g.reachOf(box)
	g.boxes[place] = box
	g.reaches[place] = r
	g.take(r)
	fine, coarse := &g.fine[place/wordBits], &g.coarse[place/wordBits/wordBits]
	fine.x.stretch(bitOf(place), r.x0, r.x1)
	fine.y.stretch(bitOf(place), r.y0, r.y1)
	fine.x.shrink(bitOf(place), r.x0, r.x1)
	fine.y.shrink(bitOf(place), r.y0, r.y1)
	coarse.x.stretch(bitOf(place/wordBits), r.x0, r.x1)
	coarse.y.stretch(bitOf(place/wordBits), r.y0, r.y1)
}

func (g *bitGrid) reachOf(box Rect) reach {
	band := func(offset float64) uint8 { return uint8(int(lesser(greater(offset, 0), bands-1))) }
	low, high := box.Min.Sub(g.origin), box.Max.Sub(g.origin)
	return reach{band(low.X * g.scale.X), band(high.X * g.scale.X), band(low.Y * g.scale.Y), band(high.Y * g.scale.Y)}
}

// overlapping appends the places in the list of the boxes that pass a sieve and overlap area.
func (g *bitGrid) overlapping(found []int, area Rect, s sieve) []int {
	r := g.reachOf(area)
	for i := range g.coarse {
		for groups := g.coarse[i].within(r, s); groups != 0; groups &= groups - 1 {
			j := i*wordBits + lowest(groups)
			for near := g.fine[j].within(r, s); near != 0; near &= near - 1 {
				if k := j*wordBits + lowest(near); g.boxes[k].Overlaps(area) {
					found = append(found, k)
				}
			}
		}
	}
	return found
}

// survey frees the bands that boxes have left.
func (g *bitGrid) survey() {
	clear(g.taken[:])
	for _, r := range g.reaches {
		g.take(r)
	}
}

func (g *bitGrid) take(r reach) {
	across := bandsFrom(uint(r.x0), uint(r.x1))
	for y := r.y0; y <= r.y1; y++ {
		g.taken[y%bands] |= across
	}
}

func bandsFrom(first, last uint) uint64 { return 2<<(last%bands) - 1<<(first%bands) }

// mayOverlap is a quick test for an area within the region. When it says no, no box overlaps.
func (g *bitGrid) mayOverlap(left, right, bottom, top float64) bool {
	low, high := uint(int((bottom-g.origin.Y)*g.scale.Y)), uint(int((top-g.origin.Y)*g.scale.Y))
	taken := g.taken[low%bands] | g.taken[high%bands]
	for y := low + 1; y < high; y++ {
		taken |= g.taken[y%bands]
	}
	return taken&bandsFrom(uint(int((left-g.origin.X)*g.scale.X)), uint(int((right-g.origin.X)*g.scale.X))) != 0
}
