package physics

import (
	"cmp"
	"slices"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/room"
)

// A shapeIndex finds the shapes of a region without box2d's tree, in which a search passes
// everything in its area: a crowd of enemies on the way to the ground, or thousands of projectiles
// at one muzzle. As projectiles are not in the index, they never look at each other.
//
// It lasts from tick to tick. box2d lists each proxy that is made, moved or given another filter,
// and the index follows that list, so what rests costs it nothing. No result depends on whether
// there is an index, or on its order.
type shapeIndex struct {
	shapes []indexedShape
	grid   bitGrid // It has a box for each, which holds its proxy's.
	places []int32 // For each node of box2d's tree, it has 1 more than the place of its shape, or 0.
	found  []int
	region Rect // Every proxy that overlaps it is in the index.
	focus  Rect // The grid tells shapes apart within this.
	limit  int  // With this many shapes it is made anew, to be rid of those that are gone.
	moves  int  // It has followed so many of box2d's list.

	asked  Rect // It is round the searches since the last step.
	wasted int  // Searches have passed over about this many proxies in the tree of late.
}

// An indexedShape is a shape, or one edge of a chain.
type indexedShape struct {
	leaf    *box2d.B2FixtureProxy
	node    int
	mover   *mover // It tells where the body began the step movedIn.
	movedIn int
}

const (
	// The region has this margin, in metres, so that it lasts while projectiles and searches wander.
	indexMargin = 4
	// In a crowd of projectiles it has this much more.
	crowdMargin = 16
	// The index is made anew once it has gained so many shapes.
	indexGrowth = 2 * wordBits
	// surveyTicks is how often its grid forgets where shapes have been.
	surveyTicks = 8
	// indexingCost is how many proxies a search could pass in the time that it takes to
	// enter a body in the index, and indexingStart how many for an empty index.
	indexingCost, indexingStart = 8, 64
)

// exists is false once box2d has destroyed the proxy, of which it tells nobody.
func (s *indexedShape) exists() bool { return s.leaf.ProxyId == s.node }

// passed is a closer test than the proxy's box allows, of whether the shape may have been in an area during a step.
func (s *indexedShape) passed(area Rect, step int) bool {
	return fromAABB(s.leaf.Aabb).Grow(skin).Overlaps(area) || s.movedIn == step && s.mover.cutShort()
}

// describe gives a target the shape's way through a step.
func (s *indexedShape) describe(t *target, step int) {
	b2 := bodyOfLeaf(s.leaf)
	t.leaf = s.leaf
	t.start = transformOf(b2)
	t.path = restingPath(b2)
	if s.movedIn == step {
		t.start = s.mover.start
		t.path.C0 = box2d.B2Vec2(s.mover.centre)
		t.path.A0 = s.mover.angle
	}
}

func (x *shapeIndex) reserve(shapes, nodes int) {
	shapes += indexGrowth
	x.shapes = room.For(x.shapes, shapes)
	x.found = room.For(x.found, shapes)
	x.grid.reserve(shapes)
	x.places = room.For(x.places, nodes)
}

// forget leaves the index with no region, until it is next made.
func (x *shapeIndex) forget() {
	x.region = nowhere()
	x.asked = nowhere()
	x.wasted = 0
}

func (x *shapeIndex) made() bool { return x.region != nowhere() }

// build makes the index for what has been asked, and for an area where most searches will be.
func (x *shapeIndex) build(w *World, area Rect) {
	for i := range x.shapes {
		x.places[x.shapes[i].node] = 0
	}
	x.shapes = x.shapes[:0]
	x.focus = area.Grow(indexMargin)
	x.region = x.focus.Union(x.asked.Grow(indexMargin))
	if w.swept.crowded() { // Then one search of the tree costs as much as making the index.
		x.region = x.region.Grow(crowdMargin)
	}
	x.wasted = 0
	x.grid.reset(x.focus)
	for b := range w.solverBodies {
		w.visitBody(b, x.region, func(leaf *box2d.B2FixtureProxy) { x.enter(w, leaf) })
	}
	x.limit = len(x.shapes) + indexGrowth
	x.moves = len(w.moves())
}

// enter brings a shape's entry up to date, and returns its place. One that has none is given one if it is in the region.
func (x *shapeIndex) enter(w *World, leaf *box2d.B2FixtureProxy) (place int, ok bool) {
	box := w.proxyBox(leaf)
	place, ok = x.placeOf(leaf)
	if !ok {
		if !box.Overlaps(x.region) {
			return 0, false
		}
		place = x.add(leaf)
	}
	x.grid.mark(place, w.kindOf(leaf))
	x.grid.move(place, box)
	return place, true
}

func (x *shapeIndex) placeOf(leaf *box2d.B2FixtureProxy) (place int, ok bool) {
	if leaf.ProxyId >= len(x.places) {
		return 0, false
	}
	place = int(x.places[leaf.ProxyId]) - 1
	return place, place >= 0 && x.shapes[place].leaf == leaf
}

func (x *shapeIndex) add(leaf *box2d.B2FixtureProxy) (place int) {
	node := leaf.ProxyId
	if node >= len(x.places) {
		x.places = slices.Grow(x.places, node+1-len(x.places))[:node+1]
	}
	if last := x.places[node]; last > 0 {
		x.shapes[last-1].leaf = &noLeaf // That shape may be given this node again.
	}
	x.shapes = append(x.shapes, indexedShape{leaf: leaf, node: node})
	x.found = room.For(x.found, len(x.shapes))
	x.places[node] = int32(len(x.shapes))
	return x.grid.add()
}

var noLeaf = box2d.B2FixtureProxy{ProxyId: box2d.E_nullProxy}

// kindOf returns the narrowest sieve that a shape must pass.
func (w *World) kindOf(leaf *box2d.B2FixtureProxy) sieve {
	body := w.bodies[bodyOfLeaf(leaf)]
	mayBeTerrain := body == nil || body.guest || body.terrain // A guest may be made static at any time, unseen.
	return sieve{sieveLayers(leaf), mayBeTerrain}
}

// sieveLayers returns the layers by which a shape is found. They are never none, as a shape on no
// layer still collides with those of its group.
func sieveLayers(leaf *box2d.B2FixtureProxy) Layers {
	return cmp.Or(Layers(rawFilter(leaf.Fixture).CategoryBits), FirstLayer)
}

// catchUp follows box2d's list of moves to its end.
func (x *shapeIndex) catchUp(w *World) {
	for moves := w.moves(); x.moves < len(moves) && x.made(); x.moves++ {
		if node := moves[x.moves]; node != box2d.E_nullProxy {
			x.enter(w, w.leafAt(node))
		}
		if len(x.shapes) >= x.limit {
			x.build(w, x.focus.Grow(-indexMargin))
			return
		}
	}
}

// prepare readies the index, after box2d's step, for projectiles that stay within an area.
func (x *shapeIndex) prepare(w *World, area Rect) {
	const wasteful = 2          // times the size that would do
	area = area.Grow(maxTravel) // A shape that passed through the area ends within this.
	size, enough := x.focus.Size(), area.Grow(indexMargin).Size()
	if !x.made() || !x.focus.holds(area) || len(x.shapes) >= x.limit || size.X > wasteful*enough.X || size.Y > wasteful*enough.Y {
		x.build(w, area)
	}
	x.followMovers(w)
	if w.steps%surveyTicks == 0 {
		x.grid.survey()
	}
}

// rest ends a step in which no projectile flew. The index is kept only if searches have used it.
func (x *shapeIndex) rest(w *World) {
	if x.made() && x.asked.Overlaps(x.region) && len(x.shapes) < x.limit {
		x.followMovers(w)
	} else {
		x.forget()
	}
}

// followMovers notes where the bodies that have moved in the step began it, and makes the box of each
// of their shapes hold its whole way. box2d may have moved their proxies and cleared its list again.
func (x *shapeIndex) followMovers(w *World) {
	for i := range w.movers {
		if m := &w.movers[i]; m.moved() {
			for leaf := range leavesOf(m.body) {
				x.follow(w, m, leaf)
			}
		}
	}
	x.asked = nowhere()
	x.wasted -= x.wasted / 8
}

func (x *shapeIndex) follow(w *World, m *mover, leaf *box2d.B2FixtureProxy) {
	place, ok := x.placeOf(leaf)
	if !ok {
		if place, ok = x.enter(w, leaf); !ok {
			return
		}
	}
	x.shapes[place].mover = m
	x.shapes[place].movedIn = w.steps
	box := w.proxyBox(leaf)
	if m.cutShort() {
		box = box.Union(boxAt(leaf, m.start, &w.search.box))
	}
	if box != x.grid.boxes[place] {
		x.grid.move(place, box)
	}
}

// serves reports whether the index can serve a search, and makes it if searches have wasted as
// much time in the tree as that takes.
func (x *shapeIndex) serves(w *World, area Rect) bool {
	if w.game != nil && w.game.stepping {
		return false
	}
	if !x.asked.holds(area) {
		x.asked = x.asked.Union(area)
	}
	if x.moves < len(w.moves()) {
		x.catchUp(w)
	}
	if x.region.holds(area) {
		return true
	}
	if x.wasted < indexingStart+indexingCost*w.solverBodyCount() {
		return false
	}
	if w.flying.count > 0 {
		x.build(w, w.swept.airspace().Grow(maxTravel))
	} else {
		x.build(w, x.asked)
	}
	return true
}
