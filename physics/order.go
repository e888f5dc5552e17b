package physics

import (
	"cmp"
	"slices"

	"github.com/ByteArena/box2d"
)

// The order of shapes decides ties between them, and the order of contacts decides how a
// stack settles. box2d takes both from its tree, whose shape follows every projectile and
// every choice made for speed. Here they follow from the bodies alone.

// A rankedLeaf is a shape, or an edge of a chain, with its body's serial number.
type rankedLeaf struct {
	serial int
	leaf   *box2d.B2FixtureProxy
}

// A pair is two shapes whose proxies overlap. The first is the earlier in order.
type pair struct{ first, second rankedLeaf }

func (w *World) rank(leaf *box2d.B2FixtureProxy) rankedLeaf {
	b2 := bodyOfLeaf(leaf)
	if p := projectileOf(b2); p != nil {
		return rankedLeaf{p.serial, leaf}
	}
	return rankedLeaf{w.BodyOf(b2).serial, leaf}
}

// compareLeaves puts older bodies first, and one body's shapes from left to right.
func compareLeaves(a, b rankedLeaf) int {
	if a.serial != b.serial {
		return cmp.Compare(a.serial, b.serial)
	}
	boxA, boxB := fromAABB(a.leaf.Aabb), fromAABB(b.leaf.Aabb)
	if boxA != boxB {
		return cmp.Or(compareVecs(boxA.Min, boxB.Min), compareVecs(boxA.Max, boxB.Max))
	}
	if a.leaf.Fixture != b.leaf.Fixture {
		return cmp.Compare(olderFixtures(a.leaf.Fixture), olderFixtures(b.leaf.Fixture))
	}
	return cmp.Compare(a.leaf.ChildIndex, b.leaf.ChildIndex)
}

func compareVecs(a, b Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }

// olderFixtures counts those that a body had before this one.
func olderFixtures(f *box2d.B2Fixture) (n int) {
	for older := f.GetNext(); older != nil; older = older.GetNext() {
		n++
	}
	return n
}

func (w *World) sortLeaves(leaves []*box2d.B2FixtureProxy) {
	if len(leaves) < 2 {
		return
	}
	ranked := w.search.ranked[:0]
	for _, leaf := range leaves {
		ranked = append(ranked, w.rank(leaf))
	}
	slices.SortFunc(ranked, compareLeaves)
	for i := range ranked {
		leaves[i] = ranked[i].leaf
	}
	w.search.ranked = ranked
}

// notePairsOf notes all that a proxy overlaps.
func (w *World) notePairsOf(moved *box2d.B2FixtureProxy) {
	switch {
	case w.swept == nil: // Projectiles have contacts too, and proxiesIn leaves them out.
		walk(w.tree(), w.proxyBox(moved), func(other *box2d.B2FixtureProxy) { w.notePair(moved, other) })
	case roleOf(moved.Fixture) != hitBox:
		for _, other := range w.proxiesIn(w.proxyBox(moved), mayMeet(moved.Fixture)) {
			w.notePair(moved, other)
		}
	}
}

// notePair keeps two shapes for makeContacts, if they could collide.
func (w *World) notePair(a, b *box2d.B2FixtureProxy) {
	if bodyOfLeaf(a) == bodyOfLeaf(b) || !w.mayCollide(a.Fixture, b.Fixture) {
		return
	}
	p := pair{w.rank(a), w.rank(b)}
	if p.first.serial > p.second.serial {
		p.first, p.second = p.second, p.first
	}
	w.pairs = append(w.pairs, p)
}

// makeContacts gives box2d the noted pairs, the last first, as it puts each new contact at
// the head of its lists. It passes over those that have a contact already.
func (w *World) makeContacts() {
	slices.SortFunc(w.pairs, func(a, b pair) int {
		if order := compareLeaves(a.first, b.first); order != 0 {
			return order
		}
		return compareLeaves(a.second, b.second)
	})
	for _, p := range slices.Backward(slices.Compact(w.pairs)) {
		w.addPair(p.first.leaf, p.second.leaf)
	}
	w.pairs = w.pairs[:0]
}
