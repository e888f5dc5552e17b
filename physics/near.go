package physics

import "slices"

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
	q := candidates(w.search.queue[:0])
	for _, leaf := range w.leavesIn(Rect{centre, centre}.Grow(radius), sieve{layers: layers}) {
		if least := fromAABB(leaf.Aabb).Grow(skin).distanceTo(centre); least <= radius {
			q = append(q, candidate{distance: least, rankedLeaf: rankedLeaf{leaf: leaf}})
		}
	}
	w.search.queue = q
	for i := range slices.Backward(q[:len(q)/2]) {
		q.sink(i)
	}
	for len(q) > 0 && q[0].distance <= radius {
		if q[0].body == nil {
			w.measure(&q[0], centre)
			q.sink(0)
			continue
		}
		if c := &q[0]; c.body.searched != w.search.count {
			c.body.searched = w.search.count
			if stops(c.neighbour()) {
				return
			}
		}
		q[0] = q[len(q)-1]
		q = q[:len(q)-1]
		q.sink(0)
	}
}

// A candidate is a shape that may be near. Until it is measured it has no body, and is at least its distance away.
type candidate struct {
	distance float64
	rankedLeaf
	body  *Body
	point Vec
}

func (w *World) measure(c *candidate, centre Vec) {
	h := &w.search.encounter.first
	h.setLeaf(c.leaf)
	core := h.nearest(centre)
	c.point = core.Add(centre.Sub(core).Limit(h.radius))
	c.distance = c.point.Sub(centre).Len()
	c.body = w.BodyOf(bodyOfLeaf(c.leaf))
	c.serial = c.body.serial
}

func (c *candidate) neighbour() Neighbour {
	filter := filterOf(c.leaf.Fixture)
	return Neighbour{c.body, c.point, c.distance, fromAABB(c.leaf.Aabb).Centre(), Layers(filter.CategoryBits), ^Layers(filter.MaskBits)}
}

func (c *candidate) before(other *candidate) bool {
	switch {
	case c.distance != other.distance:
		return c.distance < other.distance
	case c.body == nil || other.body == nil:
		return other.body != nil
	}
	return compareLeaves(c.rankedLeaf, other.rankedLeaf) < 0
}

// candidates are a binary heap. That of container/heap would allocate for each that it gave up.
type candidates []candidate

func (q candidates) sink(i int) {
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
