package physics

import (
	"slices"

	"github.com/ByteArena/box2d"
)

const (
	bands    = 64 // on each axis
	wordBits = 64
)

// A target is one shape, or one edge of a chain, that a projectile may hit in
// this tick.
type target struct {
	box   Rect // round everywhere that it was during the tick
	leaf  *box2d.B2FixtureProxy
	start box2d.B2Transform
	path  box2d.B2Sweep
}

// targets is an index of what can be hit, made anew in each tick for the region
// where projectiles fly. As projectiles are not in it, they never look at each other.
//
// The region is cut into bands along each axis. For each band there is the set
// of targets that begin in or before it, and of those that end in or after it.
// What may overlap a box is then the intersection of four sets of bits.
type targets struct {
	list   []target
	region Rect
	scale  Vec // bands a metre
	words  int // in one set
	sets   []uint64
}

// The four tables in targets.sets.
const (
	beginX = iota * bands
	endX
	beginY
	endY
	setCount
)

// gather lists the shapes that may enter region, before the solver moves them.
func (t *targets) gather(w *World, region Rect) {
	t.list, t.region = t.list[:0], region
	for b2 := range w.solverBodies {
		body, _ := ownerOf(b2)
		leaves := w.search.leaves[:0]
		if body != nil && body.edges != nil && angleOf(b2) == 0 {
			leaves = appendLeaves(leaves, body.edges, region.Shift(positionOf(b2).Scale(-1)), false)
		} else {
			leaves = appendBodyLeaves(leaves, b2)
		}
		for _, leaf := range leaves {
			if box := fromAABB(leaf.Aabb); box.Grow(maxTravel).Overlaps(region) {
				t.list = append(t.list, target{box, leaf, transformOf(b2), restingPath(b2)})
			}
		}
		w.search.leaves = leaves
	}
}

// index completes each target's path, now that the solver has moved it, and
// fills the sets.
func (t *targets) index() {
	size := t.region.Size()
	t.scale = Vec{bands / size.X, bands / size.Y}
	t.words = (len(t.list) + wordBits - 1) / wordBits
	t.sets = slices.Grow(t.sets[:0], setCount*t.words)[:setCount*t.words]
	clear(t.sets)

	for i := range t.list {
		target := &t.list[i]
		end := restingPath(target.leaf.Fixture.GetBody())
		target.path.C, target.path.A = end.C, end.A
		target.box = target.box.Union(fromAABB(target.leaf.Aabb)).Grow(skin)

		x0, y0 := t.band(target.box.Min)
		x1, y1 := t.band(target.box.Max)
		for _, set := range [...]int{beginX + x0, endX + x1, beginY + y0, endY + y1} {
			t.set(set)[i/wordBits] |= 1 << (i % wordBits)
		}
	}
	for _, axis := range [...][2]int{{beginX, endX}, {beginY, endY}} {
		begun, ending := t.sets[axis[0]*t.words:][:bands*t.words], t.sets[axis[1]*t.words:][:bands*t.words]
		for i, last := t.words, len(ending)-1; i < len(begun); i++ {
			begun[i] |= begun[i-t.words]
			ending[last-i] |= ending[last-i+t.words]
		}
	}
}

// bandsOf returns the four sets whose common members may overlap box.
func (t *targets) bandsOf(box Rect) (left, right, bottom, top []uint64) {
	x0, y0 := t.band(box.Min)
	x1, y1 := t.band(box.Max)
	return t.set(endX + x0), t.set(beginX + x1), t.set(endY + y0), t.set(beginY + y1)
}

func (t *targets) band(p Vec) (x, y int) {
	x, y = int((p.X-t.region.Min.X)*t.scale.X), int((p.Y-t.region.Min.Y)*t.scale.Y)
	return min(max(x, 0), bands-1), min(max(y, 0), bands-1)
}

func (t *targets) set(i int) []uint64 { return t.sets[i*t.words:][:t.words] }
