package physics

// This file and internals_body.go hold every use of box2d's M_ fields. This one
// reaches into the world: its list of bodies and its tree of proxies.
//
// Two things in the port make bullets dear. Its step allocates slices as long as
// the list of bodies and solves each as an island of its own; and its tree query
// allocates at every node, and is run for every proxy that has moved. So bodies
// that the solver need not see are kept at the end of the list, which is cut off
// during a step, and proxies are moved and paired here before the step begins.

import (
	"iter"
	"math"
	"slices"

	"github.com/ByteArena/box2d"
)

// The shelf is the end of box2d's list of bodies: inactive bodies, and the swept
// engine's projectiles. box2d adds new bodies at the front, so it stays in one piece.
type shelf struct {
	first *box2d.B2Body
	count int
}

// stepSolver runs box2d's step with the shelf out of its sight.
func (w *World) stepSolver() {
	if first := w.shelf.first; first != nil {
		link := &w.b2.M_bodyList
		if first.M_prev != nil {
			link = &first.M_prev.M_next
		}
		*link = nil
		w.b2.M_bodyCount -= w.shelf.count
		defer func() {
			*link = first
			w.b2.M_bodyCount += w.shelf.count
		}()
	}
	w.b2.Step(Tick, w.iterations.velocity, w.iterations.position)
}

// solverBodies yields the bodies that are not on the shelf.
func (w *World) solverBodies(yield func(*box2d.B2Body) bool) {
	for b := w.b2.M_bodyList; b != w.shelf.first; b = b.M_next {
		if !yield(b) {
			return
		}
	}
}

// holds reports whether a body is in the world's list, and so not destroyed.
func (w *World) holds(b *box2d.B2Body) bool {
	return b.M_world == w.b2 && (w.b2.M_bodyList == b || b.M_prev != nil && b.M_prev.M_next == b)
}

func (w *World) shelve(b *box2d.B2Body) {
	w.unlink(b)
	var last *box2d.B2Body
	if w.shelf.first != nil {
		last = w.shelf.first.M_prev
	} else {
		for other := range w.solverBodies {
			last = other
		}
	}
	w.link(last, b, w.shelf.first)
	w.shelf = shelf{b, w.shelf.count + 1}
}

func (w *World) unshelve(b *box2d.B2Body) {
	if b == w.shelf.first {
		w.shelf.first = b.M_next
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

func (w *World) tree() *box2d.B2DynamicTree { return &w.b2.M_contactManager.M_broadPhase.M_tree }

// spare is the room kept in each list whose length does not follow the number of
// projectiles, so that a busier tick than any before it still allocates nothing.
const spare = 256

// reserve takes now the memory that box2d and this package would otherwise take
// in play, when everything built so far is active at once.
func (w *World) reserve() {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	if need := 2 * w.proxies; tree.M_nodeCapacity < need {
		var held []int // the tree grows only when it has no free node
		for tree.M_nodeCapacity < need {
			held = append(held, tree.AllocateNode())
		}
		for _, node := range slices.Backward(held) {
			tree.FreeNode(node)
		}
	}
	if broad.M_moveCapacity < spare {
		broad.M_moveBuffer = append(broad.M_moveBuffer, make([]int, spare)...)
		broad.M_moveCapacity += spare
	}
	w.hits = withRoom(w.hits, w.projectiles+spare)
	w.launched = withRoom(w.launched, w.projectiles)
	w.stuck = withRoom(w.stuck, w.projectiles)
	w.contacts = withRoom(w.contacts, spare)
	w.search.leaves = withRoom(w.search.leaves, spare)
	w.search.near = withRoom(w.search.near, spare)
	if s := w.swept; s != nil {
		s.targets.list = withRoom(s.targets.list, 2*spare)
		s.targets.groups = withRoom(s.targets.groups, 2*spare/wordBits)
	}
}

func withRoom[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s))) }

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

// visitBodiesIn visits the proxies that overlap area, projectiles apart. In a
// storm the tree is nearly all projectiles, and thousands may overlap one muzzle:
// then it is quicker to ask each of the few other bodies.
func (w *World) visitBodiesIn(area Rect, visit func(*box2d.B2FixtureProxy)) {
	if w.swept != nil && w.swept.flying.count > w.b2.M_bodyCount-w.shelf.count {
		for b := range w.solverBodies {
			w.visitBody(b, area, visit)
		}
		return
	}
	walk(w.tree(), area, func(leaf *box2d.B2FixtureProxy) {
		if roleOf(leaf.Fixture) != projectile {
			visit(leaf)
		}
	})
}

// visitBody visits those of one body's proxies that overlap area.
func (w *World) visitBody(b *box2d.B2Body, area Rect, visit func(*box2d.B2FixtureProxy)) {
	if edges := w.edgesOf(b); edges != nil {
		walk(edges, area.Shift(positionOf(b).Scale(-1)), visit)
		return
	}
	nodes := w.tree().M_nodes
	for leaf := range leavesOf(b) {
		if area.Overlaps(fromAABB(nodes[leaf.ProxyId].Aabb)) {
			visit(leaf)
		}
	}
}

// walk searches a tree without allocating.
func walk[Leaf box2d.B2FixtureProxy | patchEdge](tree *box2d.B2DynamicTree, area Rect, visit func(*Leaf)) {
	if tree.M_root == box2d.B2_nullNode {
		return
	}
	var room [64]int // the tree is balanced, so this is deep enough for any that fits in memory
	for stack := append(room[:0], tree.M_root); len(stack) > 0; {
		node := &tree.M_nodes[stack[len(stack)-1]]
		stack = stack[:len(stack)-1]
		if !area.Overlaps(fromAABB(node.Aabb)) {
			continue
		}
		if node.Child1 != box2d.B2_nullNode {
			stack = append(stack, node.Child1, node.Child2)
		} else if leaf, ok := node.UserData.(*Leaf); ok {
			visit(leaf)
		}
	}
}

// leavesOf yields the proxies of an active body.
func leavesOf(b *box2d.B2Body) iter.Seq[*box2d.B2FixtureProxy] {
	return func(yield func(*box2d.B2FixtureProxy) bool) {
		for f := b.M_fixtureList; f != nil; f = f.M_next {
			for i := range f.M_proxyCount {
				if !yield(&f.M_proxies[i]) {
					return
				}
			}
		}
	}
}

func isSensor(leaf *box2d.B2FixtureProxy) bool { return leaf.Fixture.M_isSensor }

// An edgeIndex is a tree of one body's edges, in its own coordinates and with no
// projectiles in the way. It serves for as long as the body's fixtures are the same.
type edgeIndex struct {
	tree     box2d.B2DynamicTree
	first    *box2d.B2Fixture
	fixtures int
}

func indexEdges(b *box2d.B2Body) *edgeIndex {
	index := &edgeIndex{box2d.MakeB2DynamicTree(), b.M_fixtureList, b.M_fixtureCount}
	for leaf := range leavesOf(b) {
		index.tree.CreateProxy(leaf.Aabb, leaf)
	}
	return index
}

// edgesOf returns a body's index, if it has one that still holds.
func (w *World) edgesOf(b *box2d.B2Body) *box2d.B2DynamicTree {
	if f := b.M_fixtureList; f == nil || len(f.M_proxies) == 1 && b.M_fixtureCount <= 2 {
		return nil // too small to be worth a look in the map
	}
	if body := w.bodies[b]; body != nil && body.edges != nil && angleOf(b) == 0 &&
		body.edges.first == b.M_fixtureList && body.edges.fixtures == b.M_fixtureCount {
		return &body.edges.tree
	}
	return nil
}

// activateWithProxy is SetActive(true) for a body of one shape, with a chosen box
// for its proxy and no request for contacts. Hiding the tree's root for a moment
// saves inserting the proxy twice.
func (w *World) activateWithProxy(f *box2d.B2Fixture, box Rect) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	root, moves := tree.M_root, broad.M_moveCount
	tree.M_root = box2d.B2_nullNode
	f.M_body.SetActive(true)
	tree.M_root, broad.M_moveCount = root, moves
	w.insertProxy(firstLeaf(f), box)
}

// moveProxy gives a proxy a chosen box, with no request for contacts.
func (w *World) moveProxy(leaf *box2d.B2FixtureProxy, box Rect) {
	w.tree().RemoveLeaf(leaf.ProxyId)
	w.insertProxy(leaf, box)
}

// slideProxy is a cheaper moveProxy. The proxy keeps its place in the tree, and
// the boxes above it grow as far as they must. box2d shrinks them again whenever
// it inserts or removes a leaf beneath them.
func (w *World) slideProxy(leaf *box2d.B2FixtureProxy, box Rect) {
	nodes := w.tree().M_nodes
	nodes[leaf.ProxyId].Aabb = toAABB(box)
	for i := nodes[leaf.ProxyId].Parent; i != box2d.B2_nullNode && !fromAABB(nodes[i].Aabb).holds(box); i = nodes[i].Parent {
		nodes[i].Aabb = toAABB(fromAABB(nodes[i].Aabb).Union(box))
	}
}

func (w *World) insertProxy(leaf *box2d.B2FixtureProxy, box Rect) {
	w.tree().M_nodes[leaf.ProxyId].Aabb = toAABB(box)
	w.tree().InsertLeaf(leaf.ProxyId)
}

// moveProxiesAhead makes each moving body's proxies cover where it is about to
// go, so that box2d's step finds nothing to move and runs no query. A body that a
// collision throws farther than foreseen is still caught by box2d itself.
func (w *World) moveProxiesAhead() {
	const (
		ticks  = 6    // that a new box should last; a longer one makes idle contacts
		jostle = 0.04 // m that the solver may add to the foreseen move
		spread = 0.15 // m round a new box
	)
	broad := &w.b2.M_contactManager.M_broadPhase
	for b := range w.solverBodies {
		if b.M_type == box2d.B2BodyType.B2_staticBody || b.M_flags&box2d.B2Body_Flags.E_awakeFlag == 0 {
			continue
		}
		move := velocityOf(b).Scale(Tick).Limit(maxTravel)
		for leaf := range leavesOf(b) {
			now := fromAABB(leaf.Aabb)
			now = now.Grow(min(math.Abs(b.M_angularVelocity)*Tick, 1) * now.Size().Len())
			if !fromAABB(broad.GetFatAABB(leaf.ProxyId)).holds(now.Union(now.Shift(move)).Grow(jostle)) {
				w.moveProxy(leaf, now.Union(now.Shift(move.Scale(ticks))).Grow(spread))
				broad.BufferMove(leaf.ProxyId)
			}
		}
	}
}

// pairMovedProxies does the work of box2d's FindNewContacts for the swept engine,
// with a search that allocates nothing. box2d still decides on each pair, and
// makes the contacts.
func (w *World) pairMovedProxies() {
	manager := &w.b2.M_contactManager
	broad := &manager.M_broadPhase
	for _, id := range broad.M_moveBuffer[:broad.M_moveCount] {
		if id == box2d.E_nullProxy {
			continue
		}
		moved, ok := broad.GetUserData(id).(*box2d.B2FixtureProxy)
		if !ok || roleOf(moved.Fixture) == hitBox {
			continue
		}
		w.visitBodiesIn(fromAABB(broad.GetFatAABB(id)), func(other *box2d.B2FixtureProxy) {
			if other.ProxyId < id {
				manager.AddPair(other, moved)
			} else {
				manager.AddPair(moved, other)
			}
		})
	}
	broad.M_moveCount = 0
	w.b2.M_flags &^= box2d.B2World_Flags.E_newFixture
}

func fromAABB(box box2d.B2AABB) Rect { return Rect{Vec(box.LowerBound), Vec(box.UpperBound)} }

func toAABB(box Rect) box2d.B2AABB {
	return box2d.B2AABB{LowerBound: box2d.B2Vec2(box.Min), UpperBound: box2d.B2Vec2(box.Max)}
}
