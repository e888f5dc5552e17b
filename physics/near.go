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
	w.search.count++
	for _, within := range [...]float64{radius / 4, radius} {
		w.visitNear(centre, within, layers, func(n Neighbour) bool {
			nearest = n
			found = suits(n)
			return found
		})
		if found {
			return nearest, true
		}
	}
	return Neighbour{}, false
}

// visitNear visits, nearest first, the bodies that this search has not yet come upon, until it is told to stop.
func (w *World) visitNear(centre Vec, radius float64, layers Layers, stops func(Neighbour) bool) {
	if !inWorld(centre) || !(radius >= 0) {
		return
	}
	found, q := w.search.candidates[:0], w.search.queue[:0]
	for _, leaf := range w.leavesIn(Rect{centre, centre}.Grow(radius), sieve{layers: layers}) {
		if least := fromAABB(leaf.Aabb).Grow(skin).distanceTo(centre); least <= radius {
			q = append(q, turn{least, len(found)})
			found = append(found, candidate{leaf: leaf})
		}
	}
	w.search.candidates = found
	w.search.queue = q
	for i := range slices.Backward(q[:len(q)/2]) {
		q.sink(i, found)
	}
	for len(q) > 0 && q[0].distance <= radius {
		c := &found[q[0].candidate]
		if c.body == nil {
			q[0].distance = w.measure(c, centre)
			q.sink(0, found)
			continue
		}
		if c.body.searched != w.search.count {
			c.body.searched = w.search.count
			if stops(c.neighbour(q[0].distance)) {
				return
			}
		}
		q[0] = q[len(q)-1]
		q = q[:len(q)-1]
		q.sink(0, found)
	}
}

// A candidate is a shape that may be near. It has no body until it is measured.
type candidate struct {
	leaf  *box2d.B2FixtureProxy
	body  *Body
	point Vec
}

func (w *World) measure(c *candidate, centre Vec) (distance float64) {
	h := &w.search.encounter.first
	h.setLeaf(c.leaf)
	core := h.nearest(centre)
	c.point = core.Add(centre.Sub(core).Limit(h.radius))
	c.body = w.BodyOf(bodyOfLeaf(c.leaf))
	return c.point.Sub(centre).Len()
}

func (c *candidate) neighbour(distance float64) Neighbour {
	filter := filterOf(c.leaf.Fixture)
	return Neighbour{c.body, c.point, distance, fromAABB(c.leaf.Aabb).Centre(), Layers(filter.CategoryBits), ^Layers(filter.MaskBits)}
}

// before breaks a tie between two that are as far.
func (c *candidate) before(other *candidate) bool {
	if c.body == nil || other.body == nil {
		return other.body != nil
	}
	return compareLeaves(rankedLeaf{c.body.serial, c.leaf}, rankedLeaf{other.body.serial, other.leaf}) < 0
}

// A turn is a candidate's place in a queue. Until that is measured, its distance is the least that it can be.
type turn struct {
	distance  float64
	candidate int
}

func (t turn) before(other turn, all []candidate) bool {
	return t.distance < other.distance || t.distance == other.distance && all[t.candidate].before(&all[other.candidate])
}

// A queue is a binary heap. That of container/heap would allocate for each turn that it gave up.
type queue []turn

func (q queue) sink(i int, all []candidate) {
	for child := 2*i + 1; child < len(q); child = 2*i + 1 {
		if child+1 < len(q) && q[child+1].before(q[child], all) {
			child++
		}
		if !q[child].before(q[i], all) {
			return
		}
		q[i], q[child] = q[child], q[i]
		i = child
	}
}
