package physics

import (
	"slices"

	"github.com/ByteArena/box2d"
)

// A Neighbour is a body near a point.
type Neighbour struct {
	Body     *Body
	Point    Vec // the part of it that is nearest
	Distance float64

	// Of the shape that the point is on.
	Middle  Vec
	Layer   Layers
	Ignores Layers
}

// Near returns the bodies of the given layers that reach within radius of
// centre, asleep or awake, nearest first. It does not see projectiles. The slice
// is reused by the next call.
func (w *World) Near(centre Vec, radius float64, layers Layers) []Neighbour {
	w.search.near = w.search.near[:0]
	w.search.count++
	w.visitNear(centre, radius, layers, func(n Neighbour) bool {
		w.search.near = append(w.search.near, n)
		return false
	})
	return w.search.near
}

// Nearest returns the first of [World.Near] that suits. It looks close by first, and measures the way
// only to what may be next. The function may cast rays, but not search for bodies or projectiles.
func (w *World) Nearest(centre Vec, radius float64, layers Layers, suits func(Neighbour) bool) (nearest Neighbour, found bool) {
	const closest, widening = 1.0 / 16, 3 // a share of the radius; times
	w.search.count++
	// In a crowd each search ends about as far off as the last. Where it begins changes no result.
	for within := max(closest*radius, 2*w.search.nearest); ; within *= widening {
		w.visitNear(centre, min(within, radius), layers, func(n Neighbour) bool {
			nearest = n
			found = suits(n)
			return found
		})
		if found {
			w.search.nearest = nearest.Distance
			return nearest, true
		}
		if !(within > 0 && within < radius) {
			return Neighbour{}, false
		}
	}
}

// visitNear visits, nearest first, the bodies that this search has not yet come upon, until it is told to stop.
func (w *World) visitNear(centre Vec, radius float64, layers Layers, stops func(Neighbour) bool) {
	if !inWorld(centre) || !(radius >= 0) {
		return
	}
	q := w.queueShapes(centre, radius, layers)
	for len(q) > 0 && q[0].distance <= radius {
		first := q[0]
		leaf := w.leafAt(first.node)
		if first.serial == unmeasured {
			q[0].distance = w.nearestPoint(leaf, centre).Sub(centre).Len()
			q[0].serial = w.BodyOf(bodyOfLeaf(leaf)).serial
			q.sink(0)
			continue
		}
		// Of one body's shapes that are as near as each other, the earliest stands for it.
		for q = q.pop(); len(q) > 0 && q[0].serial == first.serial && q[0].distance == first.distance; q = q.pop() {
			if other := w.leafAt(q[0].node); w.precedes(other, leaf) {
				leaf = other
			}
		}
		body := w.BodyOf(bodyOfLeaf(leaf))
		if body.searched == w.search.count {
			continue
		}
		body.searched = w.search.count
		filter := filterOf(leaf.Fixture)
		if stops(Neighbour{body, w.nearestPoint(leaf, centre), first.distance, fromAABB(leaf.Aabb).Centre(), Layers(filter.CategoryBits), ^Layers(filter.MaskBits)}) {
			return
		}
	}
}

func (w *World) queueShapes(centre Vec, radius float64, layers Layers) queue {
	q := w.search.queue[:0]
	w.visitShapes(Rect{centre, centre}.Grow(radius), sieve{layers: layers}, func(leaf *box2d.B2FixtureProxy) {
		if least := fromAABB(leaf.Aabb).Grow(skin).distanceTo(centre); least <= radius {
			q = append(q, turn{least, unmeasured, leaf.ProxyId})
		}
	})
	w.search.queue = q
	for i := range slices.Backward(q[:len(q)/2]) {
		q.sink(i)
	}
	return q
}

// nearestPoint returns the point of a shape that is nearest to p.
func (w *World) nearestPoint(leaf *box2d.B2FixtureProxy, p Vec) Vec {
	h := &w.search.encounter.first
	h.setLeaf(leaf)
	core := h.nearest(p)
	return core.Add(p.Sub(core).Limit(h.radius))
}

// A turn is a shape's place in a queue. Until it is measured, its distance is the least that it can be.
type turn struct {
	distance float64
	serial   int // of its body
	node     int // of its proxy
}

// unmeasured comes before every body's serial number.
const unmeasured = 0

func (t *turn) before(other *turn) bool {
	return t.distance < other.distance || t.distance == other.distance && t.serial < other.serial
}

// A queue is a binary heap. That of container/heap would allocate for each turn that it gave up.
type queue []turn

func (q queue) pop() queue {
	last := len(q) - 1
	q[0] = q[last]
	q[:last].sink(0)
	return q[:last]
}

func (q queue) sink(i int) {
	for child := 2*i + 1; child < len(q); child = 2*i + 1 {
		if child+1 < len(q) && q[child+1].before(&q[child]) {
			child++
		}
		if !q[child].before(&q[i]) {
			return
		}
		q[i], q[child] = q[child], q[i]
		i = child
	}
}
