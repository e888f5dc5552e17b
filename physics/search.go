package physics

import "github.com/ByteArena/box2d"

// search is the scratch memory of queries. box2d takes these by pointer through
// interfaces, which would move a local variable to the heap on every call.
type search struct {
	queue     queue
	near      []Neighbour
	nodes     []nodeSet
	ray       box2d.B2RayCastOutput
	box       box2d.B2AABB
	encounter encounter
	nearest   float64 // The last search for the nearest found it this far off.
	count     int     // It numbers the searches that must not find one thing twice.
}

// visitProxies visits at least the proxies that pass a sieve and overlap area, projectiles apart,
// in no fixed order. The function must not search again.
func (w *World) visitProxies(area Rect, s sieve, visit func(*box2d.B2FixtureProxy)) {
	if w.swept != nil && w.swept.index.serves(w, area) {
		x := &w.swept.index
		for _, place := range x.grid.overlapping(x.found[:0], area, s) {
			if shape := &x.shapes[place]; shape.exists() {
				visit(shape.leaf)
			}
		}
		return
	}
	passed := 0
	walk(w.tree(), area, func(leaf *box2d.B2FixtureProxy) {
		if sieveLayers(leaf)&s.layers != 0 && roleOf(leaf.Fixture) != projectile {
			visit(leaf)
		} else {
			passed++
		}
	})
	if w.swept != nil {
		w.swept.index.wasted += passed
	}
}

// visitShapes is visitProxies for just those that rays and projectiles can meet in or near area.
func (w *World) visitShapes(area Rect, s sieve, visit func(*box2d.B2FixtureProxy)) {
	area = area.Grow(skin)
	w.visitProxies(area, s, func(leaf *box2d.B2FixtureProxy) {
		if area.Overlaps(fromAABB(leaf.Aabb)) && !isSensor(leaf) && layerOf(leaf.Fixture)&s.layers != 0 {
			visit(leaf)
		}
	})
}
