package physics

import "github.com/ByteArena/box2d"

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
type targets struct {
	list   []target
	groups []group // one to each 64 of the list
	region Rect
	scale  Vec // bands a metre
}

// A group indexes up to 64 targets, a bit to each.
type group struct{ x, y axis }

// An axis cuts the region into bands. For each it has the set of targets that
// begin in or before it, and the set of those that end in or after it.
type axis struct{ begun, ending [bands]uint64 }

// within returns the targets that reach into the bands from first to last.
func (a *axis) within(first, last uint) uint64 { return a.ending[first%bands] & a.begun[last%bands] }

func (a *axis) add(bit uint64, first, last uint) {
	a.begun[first] |= bit
	a.ending[last] |= bit
}

// spread completes the sets, once every target has been added.
func (a *axis) spread() {
	for i := 1; i < bands; i++ {
		a.begun[i] |= a.begun[i-1]
		a.ending[bands-1-i] |= a.ending[bands-i]
	}
}

// gather lists the shapes that may enter region, before the solver moves them.
func (t *targets) gather(w *World, region Rect) {
	t.list, t.region = t.list[:0], region
	for b2 := range w.solverBodies {
		w.visitBody(b2, region.Grow(maxTravel), func(leaf *box2d.B2FixtureProxy) {
			if !isSensor(leaf) {
				t.list = append(t.list, target{fromAABB(leaf.Aabb), leaf, transformOf(b2), restingPath(b2)})
			}
		})
	}
}

// index completes each target's path, now that the solver has moved it, and
// fills the sets.
func (t *targets) index() {
	size := t.region.Size()
	t.scale = Vec{bands / size.X, bands / size.Y}
	t.groups = t.groups[:0]
	for i := range t.list {
		target := &t.list[i]
		end := restingPath(target.leaf.Fixture.GetBody())
		target.path.C, target.path.A = end.C, end.A
		target.box = target.box.Union(fromAABB(target.leaf.Aabb)).Grow(skin)

		if i%wordBits == 0 {
			t.groups = append(t.groups, group{})
		}
		x0, y0 := t.band(target.box.Min)
		x1, y1 := t.band(target.box.Max)
		t.groups[i/wordBits].x.add(1<<(i%wordBits), x0, x1)
		t.groups[i/wordBits].y.add(1<<(i%wordBits), y0, y1)
	}
	for i := range t.groups {
		t.groups[i].x.spread()
		t.groups[i].y.spread()
	}
}

func (t *targets) band(p Vec) (x, y uint) {
	i, j := int((p.X-t.region.Min.X)*t.scale.X), int((p.Y-t.region.Min.Y)*t.scale.Y)
	return uint(min(max(i, 0), bands-1)), uint(min(max(j, 0), bands-1))
}
