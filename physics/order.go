package physics

import (
	"cmp"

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

func (w *World) rank(leaf *box2d.B2FixtureProxy) rankedLeaf {
	b2 := bodyOfLeaf(leaf)
	if p := projectileOf(b2); p != nil {
		return rankedLeaf{p.serial, leaf}
	}
	return rankedLeaf{w.BodyOf(b2).serial, leaf}
}

func (w *World) precedes(a, b *box2d.B2FixtureProxy) bool {
	return compareLeaves(w.rank(a), w.rank(b)) < 0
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
