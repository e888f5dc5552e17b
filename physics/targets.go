package physics

import "github.com/ByteArena/box2d"

// A target is one shape, or one edge of a chain, that a projectile may hit in
// this tick.
type target struct {
	leaf  *box2d.B2FixtureProxy
	start box2d.B2Transform
	path  box2d.B2Sweep
}

// targets is an index of what can be hit, made anew in each tick for the region
// where projectiles fly. As projectiles are not in it, they never look at each other.
type targets struct {
	list   []target
	grid   bitGrid // of the box round everywhere that each was during the tick
	region Rect
}

// gather lists the shapes that may enter region, before the solver moves them.
func (t *targets) gather(w *World, region Rect) {
	t.list = t.list[:0]
	t.region = region
	t.grid.clear()
	w.swept.index.visitAll(w, region.Grow(maxTravel), func(leaf *box2d.B2FixtureProxy) {
		if b2 := bodyOfLeaf(leaf); !isSensor(leaf) {
			t.list = append(t.list, target{leaf, transformOf(b2), restingPath(b2)})
			t.grid.add(fromAABB(leaf.Aabb), layerOf(leaf.Fixture))
		}
	})
}

// index completes each target's path, now that the solver has moved it, and
// fills the grid.
func (t *targets) index() {
	for i := range t.list {
		target, box := &t.list[i], &t.grid.boxes[i]
		b2 := bodyOfLeaf(target.leaf)
		target.path.C = box2d.B2Vec2(centreOf(b2))
		target.path.A = angleOf(b2)
		*box = box.Union(fromAABB(target.leaf.Aabb)).Grow(skin)
	}
	t.grid.fill(t.region)
}
