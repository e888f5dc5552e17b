package physics

// The internals files hold every use of box2d's M_ fields. This one reaches into the
// world: its list of bodies and its search for contacts.
//
// Two things in the port make bullets dear. Its step allocates slices as long as
// the list of bodies and solves each as an island of its own; and its tree query
// allocates at every node, and is run for every proxy that has moved. So bodies
// that the solver need not see are kept at the end of the list, which a step never
// reaches, and proxies are moved and paired here before the step begins.

import (
	"math"
	"slices"

	"github.com/ByteArena/box2d"
)

// The shelf is the end of box2d's list of bodies: inactive bodies, and then the swept
// engine's projectiles. box2d adds new bodies at the front, so it stays in one piece.
type shelf struct {
	first       *box2d.B2Body
	projectiles *box2d.B2Body // This is the first of those, or nil.
	count       int
}

// solverBodies yields the bodies that are not on the shelf.
func (w *World) solverBodies(yield func(*box2d.B2Body) bool) {
	for b := w.b2.M_bodyList; b != nil && b != w.shelf.first; b = b.M_next { // nil while it is cut off
		if !yield(b) {
			return
		}
	}
}

// newerThan returns the body before another in box2d's list.
func newerThan(b *box2d.B2Body) *box2d.B2Body { return b.M_prev }

func (w *World) solverBodyCount() int { return w.b2.M_bodyCount - w.shelf.count }

// mostSolverBodies returns how many the solver would see if all were active.
func (w *World) mostSolverBodies() int {
	if w.swept != nil {
		return w.b2.M_bodyCount - w.projectiles
	}
	return w.b2.M_bodyCount
}

// holds reports whether a body is in the world's list, and so not destroyed.
func (w *World) holds(b *box2d.B2Body) bool {
	return b.M_world == w.b2 && (w.b2.M_bodyList == b || b.M_prev != nil && b.M_prev.M_next == b)
}

func (w *World) shelve(b *box2d.B2Body) {
	w.moveBefore(b, w.shelf.first)
	w.shelf.first = b
	w.shelf.count++
}

func (w *World) shelveProjectile(b *box2d.B2Body) {
	w.moveBefore(b, w.shelf.projectiles)
	if w.shelf.first == w.shelf.projectiles {
		w.shelf.first = b
	}
	w.shelf.projectiles = b
	w.shelf.count++
}

// moveBefore moves a body in box2d's list. If next is nil, it goes to the end.
func (w *World) moveBefore(b, next *box2d.B2Body) {
	w.unlink(b)
	var last *box2d.B2Body
	if next != nil {
		last = next.M_prev
	} else {
		for other := w.b2.M_bodyList; other != nil; other = other.M_next {
			last = other
		}
	}
	w.link(last, b, next)
}

func (w *World) unshelve(b *box2d.B2Body) {
	if b == w.shelf.first {
		w.shelf.first = b.M_next
	}
	if b == w.shelf.projectiles {
		w.shelf.projectiles = b.M_next
	}
	w.shelf.count--
	w.unlink(b)
	w.link(nil, b, w.b2.M_bodyList)
}

func (w *World) link(prev, b, next *box2d.B2Body) {
	w.join(prev, b)
	w.join(b, next)
}

func (w *World) unlink(b *box2d.B2Body) { w.join(b.M_prev, b.M_next) }

func (w *World) join(prev, next *box2d.B2Body) {
	w.roster.first = nil
	if prev != nil {
		prev.M_next = next
	} else {
		w.b2.M_bodyList = next
	}
	if next != nil {
		next.M_prev = prev
	}
}

// askForContacts makes the next step look for new contacts before it moves
// anything. SetActive and SetTransform do not, so a reused bullet would miss a
// point-blank shot that a new one scores.
func (w *World) askForContacts() { w.b2.M_flags |= box2d.B2World_Flags.E_newFixture }

// wasMade tells a world from a zero B2World, whose tree is unusable.
func wasMade(b2 *box2d.B2World) bool {
	return b2.M_contactManager.M_broadPhase.M_tree.M_nodeCapacity > 0
}

func callbacksOf(b2 *box2d.B2World) callbacks {
	return callbacks{b2.M_contactManager.M_contactFilter, b2.M_contactManager.M_contactListener}
}

// reserveInBox2D takes the memory that box2d would take in play, with so many projectiles.
func (w *World) reserveInBox2D(projectiles int) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	if w.game != nil {
		tree.M_nodes = slices.Grow(tree.M_nodes, 2*projectiles+2) // for withOwnNodes
	} else {
		w.growTree(2 * (w.proxies + projectiles))
	}
	if broad.M_moveCapacity < spare {
		broad.M_moveBuffer = append(broad.M_moveBuffer, make([]int, spare)...)
		broad.M_moveCapacity += spare
	}
}

// moveProxiesAhead makes each moving body's proxies cover where it is about to
// go, so that box2d's step finds nothing to move and runs no query. A body that a
// collision throws farther than foreseen is still caught by box2d itself, as are the
// pooled engine's projectiles.
func (w *World) moveProxiesAhead() {
	const (
		ticks  = 6    // that a new box should last; a longer one makes idle contacts
		jostle = 0.04 // m that the solver may add to the foreseen move
		spread = 0.15 // m round a new box
	)
	broad := &w.b2.M_contactManager.M_broadPhase
	for i := range w.movers {
		b := w.movers[i].body
		if !isAwake(b) {
			continue
		}
		move := velocityOf(b).Scale(Tick).Limit(maxTravel)
		for leaf := range leavesOf(b) {
			now := fromAABB(leaf.Aabb)
			now = now.Grow(min(math.Abs(b.M_angularVelocity)*Tick, 1) * now.Size().Len())
			if !fromAABB(broad.GetFatAABB(leaf.ProxyId)).holds(now.Union(now.Shift(move)).Grow(jostle)) {
				w.moveProxy(leaf.ProxyId, now.Union(now.Shift(move.Scale(ticks))).Grow(spread))
				broad.BufferMove(leaf.ProxyId)
			}
		}
	}
}

// pairMovedProxies makes the contacts of the proxies that have moved. It does the work
// of box2d's FindNewContacts with a search that allocates nothing.
func (w *World) pairMovedProxies() {
	broad := &w.b2.M_contactManager.M_broadPhase
	for moved := range w.movedProxies {
		// This numbers a body made directly in box2d before any search can meet it.
		w.rank(moved)
	}
	if w.swept != nil {
		w.swept.index.catchUp(w)
	}
	w.noteMovedPairs()
	if w.swept != nil {
		w.swept.index.moves = 0
	}
	broad.M_moveCount = 0
	broad.M_pairCount = 0
	w.makeContacts()
	w.b2.M_flags &^= box2d.B2World_Flags.E_newFixture
}

func (w *World) movedProxies(yield func(*box2d.B2FixtureProxy) bool) {
	for _, id := range w.moves() {
		if id != box2d.E_nullProxy && !yield(w.leafAt(id)) {
			return
		}
	}
}

// takeFoundPairs notes the pairs that box2d is in the middle of adding, and leaves it none.
// It reports whether there were any.
func (w *World) takeFoundPairs() bool {
	broad := &w.b2.M_contactManager.M_broadPhase
	found := broad.M_pairBuffer[:broad.M_pairCount]
	broad.M_pairCount = 0
	for _, p := range found {
		w.notePair(w.leafAt(p.ProxyIdA), w.leafAt(p.ProxyIdB))
	}
	return len(found) > 0
}

// addNewPair makes the contact of a pair that is known to have none. It hides the second
// body's contacts meanwhile, so that box2d does not search them.
func (w *World) addNewPair(a, b *box2d.B2FixtureProxy) {
	body := bodyOfLeaf(b)
	older := body.M_contactList
	body.M_contactList = nil
	w.b2.M_contactManager.AddPair(a, b)
	switch added := body.M_contactList; {
	case added == nil:
		body.M_contactList = older
	case older != nil:
		added.Next = older
		older.Prev = added
	}
}

// haveContact goes through both bodies' contacts in step, as the shorter list is enough.
func (w *World) haveContact(a, b *box2d.B2FixtureProxy) bool {
	bodyB, key := bodyOfLeaf(b), keyOf(a, b)
	ofA, ofB := bodyOfLeaf(a).M_contactList, bodyB.M_contactList
	for ofA != nil && ofB != nil {
		w.pairing.work++
		if ofA.Other == bodyB && contactKey(ofA.Contact) == key || ofB.Other == bodyOfLeaf(a) && contactKey(ofB.Contact) == key {
			return true
		}
		ofA = ofA.Next
		ofB = ofB.Next
	}
	return false
}

// appendContactKeys appends a key for each of a body's contacts.
func appendContactKeys(keys []pairKey, b *box2d.B2Body) []pairKey {
	for edge := b.M_contactList; edge != nil; edge = edge.Next {
		keys = append(keys, contactKey(edge.Contact))
	}
	return keys
}

func contactKey(c box2d.B2ContactInterface) pairKey {
	return keyOf(&c.GetFixtureA().M_proxies[c.GetChildIndexA()], &c.GetFixtureB().M_proxies[c.GetChildIndexB()])
}
