package physics

import (
	"cmp"
	"slices"

	"github.com/ByteArena/box2d"
)

// A pair is two shapes whose proxies overlap. The first is the earlier in order.
type pair struct{ first, second rankedLeaf }

// pairing is the scratch memory of the search for new contacts.
type pairing struct {
	pairs []pair    // These await their contacts.
	known []pairKey // These are the contacts that one body has already, sorted.

	// work counts the proxies and contacts that have been looked at, for tests.
	work int
}

// A pairKey is the numbers of two proxies, the lower first.
type pairKey [2]int

func keyOf(a, b *box2d.B2FixtureProxy) pairKey {
	return pairKey{min(a.ProxyId, b.ProxyId), max(a.ProxyId, b.ProxyId)}
}

func compareKeys(a, b pairKey) int {
	if a[0] != b[0] {
		return cmp.Compare(a[0], b[0])
	}
	return cmp.Compare(a[1], b[1])
}

// noteMovedPairs notes the pairs of each proxy that has moved.
//
// Every contact has a dynamic body. So where many other bodies overlap, as platforms may,
// a search from each would find all the rest in vain. Once searches have wasted as much as
// it costs to search from every dynamic body, they go that way. Both ways find the same pairs.
func (w *World) noteMovedPairs() {
	allowed := spare + pairsEach*w.solverBodyCount()
	for moved := range w.movedProxies {
		if allowed < 0 && !isDynamic(bodyOfLeaf(moved)) {
			continue
		}
		w.visitOverlaps(moved, func(other *box2d.B2FixtureProxy) {
			if other != moved && !eitherIsDynamic(moved, other) {
				allowed--
			}
			w.notePair(moved, other)
		})
	}
	if allowed < 0 {
		w.notePairsFromDynamicBodies()
	}
}

// notePairsFromDynamicBodies notes each pair of a dynamic body and a moved one that is not dynamic.
func (w *World) notePairsFromDynamicBodies() {
	moved := w.moves()
	slices.Sort(moved)
	for b := range w.solverBodies {
		if !isDynamic(b) {
			continue
		}
		for leaf := range leavesOf(b) {
			w.visitOverlaps(leaf, func(other *box2d.B2FixtureProxy) {
				if _, hasMoved := slices.BinarySearch(moved, other.ProxyId); hasMoved && !isDynamic(bodyOfLeaf(other)) {
					w.notePair(leaf, other)
				}
			})
		}
	}
}

func eitherIsDynamic(a, b *box2d.B2FixtureProxy) bool {
	return isDynamic(bodyOfLeaf(a)) || isDynamic(bodyOfLeaf(b))
}

// visitOverlaps visits at least all the proxies with which one could have a contact.
func (w *World) visitOverlaps(leaf *box2d.B2FixtureProxy, visit func(*box2d.B2FixtureProxy)) {
	switch {
	case w.swept == nil: // Projectiles have contacts too, and visitProxies leaves them out.
		walk(w.tree(), w.proxyBox(leaf), visit)
	case roleOf(leaf.Fixture) != hitBox:
		box := w.proxyBox(leaf)
		w.visitProxies(box, sieve{layers: mayMeet(leaf.Fixture)}, func(other *box2d.B2FixtureProxy) {
			if box.Overlaps(w.proxyBox(other)) {
				visit(other)
			}
		})
	}
}

// notePair keeps two shapes for makeContacts, if they could collide.
func (w *World) notePair(a, b *box2d.B2FixtureProxy) {
	w.pairing.work++
	if bodyOfLeaf(a) == bodyOfLeaf(b) || !eitherIsDynamic(a, b) || !w.mayCollide(a.Fixture, b.Fixture) {
		return
	}
	p := pair{w.rank(a), w.rank(b)}
	if p.first.serial > p.second.serial {
		p.first, p.second = p.second, p.first
	}
	w.pairing.pairs = append(w.pairing.pairs, p)
}

// makeContacts gives box2d the noted pairs, the last first, as it puts each new contact at
// the head of its lists. It passes over those that have a contact already.
func (w *World) makeContacts() {
	pairs := w.pairing.pairs
	slices.SortFunc(pairs, func(a, b pair) int {
		if order := compareLeaves(a.first, b.first); order != 0 {
			return order
		}
		return compareLeaves(a.second, b.second)
	})
	pairs = slices.Compact(pairs)
	for len(pairs) > 0 {
		start := len(pairs) - 1
		for start > 0 && pairs[start-1].first.serial == pairs[start].first.serial {
			start--
		}
		w.makeContactsOfBody(pairs[start:])
		pairs = pairs[:start]
	}
	w.pairing.pairs = w.pairing.pairs[:0]
}

// makeContactsOfBody makes the contacts of pairs that all have the same first body.
//
// box2d tells whether a pair is new by going through all the contacts of its second body,
// and a body can have thousands. So it is given only the new pairs. For a few, each is
// looked for from whichever body has fewer contacts. For more, the first body's are listed once.
func (w *World) makeContactsOfBody(pairs []pair) {
	const few = 8
	if len(pairs) <= few {
		for _, p := range slices.Backward(pairs) {
			if !w.haveContact(p.first.leaf, p.second.leaf) {
				w.addNewPair(p.first.leaf, p.second.leaf)
			}
		}
		return
	}
	known := appendContactKeys(w.pairing.known[:0], bodyOfLeaf(pairs[0].first.leaf))
	slices.SortFunc(known, compareKeys)
	w.pairing.known = known
	w.pairing.work += len(known)
	for _, p := range slices.Backward(pairs) {
		_, exists := slices.BinarySearchFunc(known, keyOf(p.first.leaf, p.second.leaf), compareKeys)
		if !exists {
			w.addNewPair(p.first.leaf, p.second.leaf)
		}
	}
}
