package physics

import (
	"slices"

	"github.com/ByteArena/box2d"
)

// leavesIn lists the shapes of some layers that rays and projectiles can meet in or near
// area, in the order of their bodies. The slice is reused by the next search.
func (w *World) leavesIn(area Rect, layers Layers) []*box2d.B2FixtureProxy {
	leaves := slices.DeleteFunc(w.proxiesIn(area.Grow(skin), layers), isSensor)
	w.sortLeaves(leaves)
	return leaves
}

// proxiesIn lists the proxies of some layers that overlap area, projectiles apart.
//
// A search of box2d's tree passes everything in the area: a crowd of enemies on the way
// to the ground, or thousands of projectiles at one muzzle. Once searches have wasted as
// much time on that as an index takes to make, they go by the index. In a storm,
// when projectiles outnumber bodies, they always do.
// Either way they find the same proxies, but not in the same order.
func (w *World) proxiesIn(area Rect, layers Layers) []*box2d.B2FixtureProxy {
	found, passed := w.search.leaves[:0], 0
	keep := func(leaf *box2d.B2FixtureProxy) {
		if layerOf(leaf.Fixture)&layers != 0 && roleOf(leaf.Fixture) != projectile && area.Overlaps(w.proxyBox(leaf)) {
			found = append(found, leaf)
		} else {
			passed++
		}
	}
	storm := w.swept != nil && w.flying.count > w.solverBodyCount()
	if w.swept != nil && w.swept.index.ready(w, area, storm) {
		w.swept.index.visit(w, area.Grow(proxyMargin), layers, keep)
	} else {
		walk(w.tree(), area, keep)
	}
	w.search.leaves = found
	w.search.wasted += passed
	return found
}

// A bodyIndex finds the bodies of some layers in an area without box2d's tree, in the
// order of its list. It holds for one edition of the world.
type bodyIndex struct {
	bodies  []*box2d.B2Body
	grid    bitGrid // of the box round each one's proxies
	found   []int
	edition edition
	asked   Rect // round the searches of this edition
	made    bool
}

// indexingCost is how many proxies a search could pass in the time that it takes to
// enter a body in the index, and indexingStart how many for an empty index.
const indexingCost, indexingStart = 2, 64

// ready reports whether the index can serve a search, and builds it if that is worth while.
func (x *bodyIndex) ready(w *World, area Rect, storm bool) bool {
	if now := w.edition(); now != x.edition {
		x.edition = now
		x.asked = nowhere()
		x.made = false
		w.search.wasted = 0
	}
	if x.made {
		return true
	}
	x.asked = x.asked.Union(area)
	x.made = storm || w.search.wasted >= indexingStart+indexingCost*w.solverBodyCount()
	if x.made {
		x.build(w)
	}
	return x.made
}

func (x *bodyIndex) visit(w *World, area Rect, layers Layers, visit func(*box2d.B2FixtureProxy)) {
	x.found = x.grid.overlapping(x.found[:0], area, layers)
	for _, i := range x.found {
		if b := x.bodies[i]; isActive(b) && w.holds(b) {
			w.visitBody(b, area, visit)
		}
	}
}

// visitAll is visit for all layers, whether or not the index has been made.
func (x *bodyIndex) visitAll(w *World, area Rect, visit func(*box2d.B2FixtureProxy)) {
	if x.made && x.edition == w.edition() {
		x.visit(w, area, AllLayers, visit)
		return
	}
	for b := range w.solverBodies {
		w.visitBody(b, area, visit)
	}
}

func (x *bodyIndex) build(w *World) {
	x.bodies = x.bodies[:0]
	x.grid.clear()
	for b := range w.solverBodies {
		x.bodies = append(x.bodies, b)
		x.grid.add(w.boxRound(b), layersOf(b))
	}
	region := x.asked
	if w.flying.count > 0 {
		region = region.Union(w.swept.bounds)
	}
	x.grid.fill(region.Grow(maxTravel))
}

func (x *bodyIndex) reserve(bodies int) {
	x.bodies = withRoom(x.bodies, bodies)
	x.found = withRoom(x.found, bodies)
	x.grid.reserve(bodies)
}
