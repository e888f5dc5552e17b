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
	if w.game != nil {
		w.game.stepIn()
		defer w.game.stepOut()
	}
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
	w.stepBox2D()
}

// stepBox2D holds back the last part of box2d's step, continuous collision, and runs it
// apart. Sensors aside, that is the only part which needs the shared counters.
func (w *World) stepBox2D() {
	b2 := w.b2
	step := func() { b2.Step(Tick, w.iterations.velocity, w.iterations.position) }
	if !b2.M_continuousPhysics || w.maySense() {
		w.withGlobals(step)
		return
	}
	clears := b2.M_flags & box2d.B2World_Flags.E_clearForces
	b2.M_continuousPhysics, b2.M_flags = false, b2.M_flags&^clears
	step()
	b2.M_continuousPhysics, b2.M_flags = true, b2.M_flags|clears|box2d.B2World_Flags.E_locked
	w.withGlobals(func() { b2.SolveTOI(box2d.B2TimeStep{Dt: Tick, VelocityIterations: w.iterations.velocity}) })
	b2.M_flags &^= box2d.B2World_Flags.E_locked
	if clears != 0 {
		b2.ClearForces()
	}
}

// maySense reports whether any contact is a sensor's, or is yet to be made.
func (w *World) maySense() bool {
	if w.b2.M_flags&box2d.B2World_Flags.E_newFixture != 0 {
		return true
	}
	for c := w.b2.GetContactList(); c != nil; c = c.GetNext() {
		if c.GetFixtureA().M_isSensor || c.GetFixtureB().M_isSensor {
			return true
		}
	}
	return false
}

// solverBodies yields the bodies that are not on the shelf.
func (w *World) solverBodies(yield func(*box2d.B2Body) bool) {
	for b := w.b2.M_bodyList; b != nil && b != w.shelf.first; b = b.M_next { // nil while it is cut off
		if !yield(b) {
			return
		}
	}
}

func (w *World) solverBodyCount() int { return w.b2.M_bodyCount - w.shelf.count }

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

// wasMade tells a world from a zero B2World, whose tree is unusable.
func wasMade(b2 *box2d.B2World) bool {
	return b2.M_contactManager.M_broadPhase.M_tree.M_nodeCapacity > 0
}

func callbacksOf(b2 *box2d.B2World) callbacks {
	return callbacks{b2.M_contactManager.M_contactFilter, b2.M_contactManager.M_contactListener}
}

func (w *World) tree() *box2d.B2DynamicTree { return &w.b2.M_contactManager.M_broadPhase.M_tree }

// spare is the room kept in each list whose length does not follow the number of
// projectiles, so that a busier tick than any before it still allocates nothing.
const spare = 256

// reserve takes now the memory that box2d and this package would otherwise take
// in play, when everything built so far is active at once.
func (w *World) reserve() {
	fillContactTable()
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	if need := 2 * w.proxies; w.game != nil {
		tree.M_nodes = slices.Grow(tree.M_nodes, 2*w.projectiles+2) // for withOwnNodes
	} else if tree.M_nodeCapacity < need {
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
		bodies := w.b2.M_bodyCount - w.projectiles
		s.targets.list = withRoom(s.targets.list, bodies+2*spare)
		s.targets.sieve.reserve(bodies + 2*spare)
		s.directory.reserve(bodies)
		s.near = withRoom(s.near, spare)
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

// bodyInsertions counts the proxies ever put into the tree, but for the swept engine's projectiles.
func (w *World) bodyInsertions() int { return w.tree().M_insertionCount - w.ownInsertions }

// boxRound returns a box that holds a body's proxies. That of large ground is everywhere.
func (w *World) boxRound(b *box2d.B2Body) Rect {
	if w.edgesOf(b) != nil {
		return everywhere()
	}
	box, nodes := nowhere(), w.tree().M_nodes
	for leaf := range leavesOf(b) {
		box = box.Union(fromAABB(nodes[leaf.ProxyId].Aabb))
	}
	return box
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
	walkFrom(tree.M_nodes, tree.M_root, &area, visit)
}

func walkFrom[Leaf box2d.B2FixtureProxy | patchEdge](nodes []box2d.B2TreeNode, i int, area *Rect, visit func(*Leaf)) {
	for ; i != box2d.B2_nullNode && area.Overlaps(fromAABB(nodes[i].Aabb)); i = nodes[i].Child1 {
		if node := &nodes[i]; node.Child1 != box2d.B2_nullNode {
			walkFrom(nodes, node.Child2, area, visit)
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

// withOwnNodes runs f, which puts one projectile into the tree or takes it out. In an
// adopted world it does so with a list of free nodes that the game's bodies never draw
// on: box2d orders contacts by their nodes' numbers, and so would solve them differently.
func (w *World) withOwnNodes(f func()) {
	if w.game == nil {
		f()
		return
	}
	tree, own := w.tree(), w.game.freeNode
	for own == box2d.B2_nullNode || tree.M_nodes[own].Next == box2d.B2_nullNode { // a leaf needs a parent too
		tree.M_nodes = append(tree.M_nodes, box2d.B2TreeNode{Next: own, Height: -1})
		own = tree.M_nodeCapacity
		tree.M_nodeCapacity++
		tree.M_nodeCount++ // box2d counts as used all that are not on its list
	}
	free, count := tree.M_freeList, tree.M_nodeCount
	tree.M_freeList = own
	f()
	w.game.freeNode, tree.M_freeList, tree.M_nodeCount = tree.M_freeList, free, count
}

// activateApart is SetActive(true) for a body of one shape, with no request for contacts.
// It returns the node of its proxy, which is yet to be put into the tree.
func (w *World) activateApart(f *box2d.B2Fixture) (leaf int) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	root, moves := tree.M_root, broad.M_moveCount
	tree.M_root = box2d.B2_nullNode
	f.M_body.SetActive(true)
	w.ownInsertions++
	tree.M_root, broad.M_moveCount = root, moves
	return firstLeaf(f).ProxyId
}

// deactivateApart is SetActive(false) for such a body, once its proxy is out of the tree.
func (w *World) deactivateApart(f *box2d.B2Fixture) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	root, moves := tree.M_root, broad.M_moveCount
	tree.M_root, broad.M_moveCount = firstLeaf(f).ProxyId, 0 // it is not among the moves
	f.M_body.SetActive(false)
	tree.M_root, broad.M_moveCount = root, moves
}

// insertProxy puts a leaf into its best place in the tree, with a chosen box.
func (w *World) insertProxy(leaf int, box Rect) {
	w.tree().M_nodes[leaf].Aabb = toAABB(box)
	w.tree().InsertLeaf(leaf)
}

// The next three are cheaper than box2d's own, because they leave the tree above a leaf
// as it is, but for boxes that must grow. box2d shrinks those boxes again, and counts
// their heights anew, whenever it inserts or removes a leaf beneath them.

// slideProxy gives a leaf another box, and makes those above it hold at least above.
func (w *World) slideProxy(leaf int, box, above Rect) {
	nodes := w.tree().M_nodes
	nodes[leaf].Aabb = toAABB(box)
	for i := nodes[leaf].Parent; i != box2d.B2_nullNode && !fromAABB(nodes[i].Aabb).holds(above); i = nodes[i].Parent {
		nodes[i].Aabb = toAABB(fromAABB(nodes[i].Aabb).Union(above))
	}
}

// insertBeside makes a leaf the sibling of another. It is yet to be slid to its box.
func (w *World) insertBeside(leaf, sibling int) {
	parent := w.tree().AllocateNode()
	w.replaceNode(sibling, parent)
	nodes := w.tree().M_nodes
	node := &nodes[parent]
	node.Aabb, node.Child1, node.Child2, node.Height = nodes[sibling].Aabb, leaf, sibling, 1
	nodes[leaf].Parent, nodes[sibling].Parent = parent, parent
}

// cutOut takes a leaf out of a tree that has others.
func (w *World) cutOut(leaf int) {
	nodes := w.tree().M_nodes
	parent := nodes[leaf].Parent
	w.replaceNode(parent, nodes[parent].Child1+nodes[parent].Child2-leaf)
	w.tree().FreeNode(parent)
}

func (w *World) boxAbove(leaf int) Rect {
	nodes := w.tree().M_nodes
	return fromAABB(nodes[nodes[leaf].Parent].Aabb)
}

func (w *World) replaceNode(old, next int) {
	tree := w.tree()
	parent := tree.M_nodes[old].Parent
	tree.M_nodes[next].Parent = parent
	switch {
	case parent == box2d.B2_nullNode:
		tree.M_root = next
	case tree.M_nodes[parent].Child1 == old:
		tree.M_nodes[parent].Child1 = next
	default:
		tree.M_nodes[parent].Child2 = next
	}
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
				w.tree().RemoveLeaf(leaf.ProxyId)
				w.insertProxy(leaf.ProxyId, now.Union(now.Shift(move.Scale(ticks))).Grow(spread))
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
