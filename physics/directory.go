package physics

import "github.com/ByteArena/box2d"

// leavesIn lists the shapes that rays and projectiles can meet in or near area.
// The slice is reused by the next search.
func (w *World) leavesIn(area Rect) []*box2d.B2FixtureProxy {
	leaves := w.search.leaves[:0]
	w.visitBodiesIn(area.Grow(skin), func(leaf *box2d.B2FixtureProxy) {
		if !isSensor(leaf) {
			leaves = append(leaves, leaf)
		}
	})
	w.search.leaves = leaves
	return leaves
}

// visitBodiesIn visits the proxies that overlap area, projectiles apart. In a storm the
// tree is nearly all projectiles, and thousands may overlap one muzzle: then it is
// quicker to go by the directory of the other bodies.
func (w *World) visitBodiesIn(area Rect, visit func(*box2d.B2FixtureProxy)) {
	if w.swept != nil && w.flying.count > w.solverBodyCount() {
		w.swept.directory.visit(w, area, visit)
		return
	}
	walk(w.tree(), area, func(leaf *box2d.B2FixtureProxy) {
		if roleOf(leaf.Fixture) != projectile {
			visit(leaf)
		}
	})
}

// A directory finds the bodies in an area without box2d's tree, in the order of its list.
// It holds until a body's proxy is next inserted into that tree.
type directory struct {
	bodies  []*box2d.B2Body
	sieve   sieve // of the box round each one's proxies
	found   []int
	edition int // the world's count of those insertions
	asked   int // times in this edition
}

// worthIndexing is how many searches cost as much as making the directory. Until there
// have been so many, each asks every body.
const worthIndexing = 3

func (d *directory) visit(w *World, area Rect, visit func(*box2d.B2FixtureProxy)) {
	if edition := w.bodyInsertions(); edition != d.edition {
		d.edition, d.asked = edition, 0
	}
	switch d.asked++; {
	case d.asked < worthIndexing:
		for b := range w.solverBodies {
			w.visitBody(b, area, visit)
		}
		return
	case d.asked == worthIndexing:
		d.index(w)
	}
	d.found = d.sieve.overlapping(d.found[:0], area)
	for _, i := range d.found {
		if b := d.bodies[i]; isActive(b) && w.holds(b) {
			w.visitBody(b, area, visit)
		}
	}
}

func (d *directory) index(w *World) {
	d.bodies, d.sieve.boxes = d.bodies[:0], d.sieve.boxes[:0]
	for b := range w.solverBodies {
		d.bodies, d.sieve.boxes = append(d.bodies, b), append(d.sieve.boxes, w.boxRound(b))
	}
	d.sieve.fill(w.swept.flock.Grow(maxTravel))
}

func (d *directory) reserve(bodies int) {
	d.bodies, d.found = withRoom(d.bodies, bodies), withRoom(d.found, bodies)
	d.sieve.reserve(bodies)
}
