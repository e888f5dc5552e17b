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
// much time on that as a directory takes to make, they go by the directory. In a storm,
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
	if w.swept != nil && w.swept.directory.pays(w, area, storm) {
		w.swept.directory.visit(w, area.Grow(proxyMargin), layers, keep)
	} else {
		walk(w.tree(), area, keep)
	}
	w.search.leaves, w.search.wasted = found, w.search.wasted+passed
	return found
}

// A directory finds the bodies of some layers in an area without box2d's tree, in the
// order of its list. It holds for one edition of the world.
type directory struct {
	bodies  []*box2d.B2Body
	sieve   sieve // of the box round each one's proxies
	found   []int
	edition edition
	asked   Rect // round the searches of this edition
	made    bool
}

// indexingCost is how many proxies a search could pass in the time that it takes to
// enter a body in the directory, and indexingStart how many for an empty directory.
const indexingCost, indexingStart = 2, 64

// pays reports whether the directory is ready for a search, and makes it if that is worth while.
func (d *directory) pays(w *World, area Rect, storm bool) bool {
	if now := w.edition(); now != d.edition {
		d.edition, d.asked, d.made, w.search.wasted = now, nowhere(), false, 0
	}
	if d.made {
		return true
	}
	d.asked = d.asked.Union(area)
	if d.made = storm || w.search.wasted >= indexingStart+indexingCost*w.solverBodyCount(); d.made {
		d.index(w)
	}
	return d.made
}

func (d *directory) visit(w *World, area Rect, layers Layers, visit func(*box2d.B2FixtureProxy)) {
	d.found = d.sieve.overlapping(d.found[:0], area, layers)
	for _, i := range d.found {
		if b := d.bodies[i]; isActive(b) && w.holds(b) {
			w.visitBody(b, area, visit)
		}
	}
}

// visitAll is visit for all layers, whether or not the directory has been made.
func (d *directory) visitAll(w *World, area Rect, visit func(*box2d.B2FixtureProxy)) {
	if d.made && d.edition == w.edition() {
		d.visit(w, area, AllLayers, visit)
		return
	}
	for b := range w.solverBodies {
		w.visitBody(b, area, visit)
	}
}

func (d *directory) index(w *World) {
	d.bodies = d.bodies[:0]
	d.sieve.clear()
	for b := range w.solverBodies {
		d.bodies = append(d.bodies, b)
		d.sieve.add(w.boxRound(b), layersOf(b))
	}
	region := d.asked
	if w.flying.count > 0 {
		region = region.Union(w.swept.flock)
	}
	d.sieve.fill(region.Grow(maxTravel))
}

func (d *directory) reserve(bodies int) {
	d.bodies, d.found = withRoom(d.bodies, bodies), withRoom(d.found, bodies)
	d.sieve.reserve(bodies)
}
