package physics

// The internals files hold every use of box2d's M_ fields. This one reaches into its tree
// of proxies, to search it without allocating and to move projectiles' leaves cheaply.

import (
	"iter"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/room"
)

func (w *World) tree() *box2d.B2DynamicTree { return &w.b2.M_contactManager.M_broadPhase.M_tree }

// moves returns the nodes of the proxies that have been made, moved or given another filter since
// contacts were last looked for. Those that have been destroyed since are null.
func (w *World) moves() []int {
	broad := &w.b2.M_contactManager.M_broadPhase
	return broad.M_moveBuffer[:broad.M_moveCount]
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

// proxyBox returns the box that a shape has in the tree.
func (w *World) proxyBox(leaf *box2d.B2FixtureProxy) Rect {
	return fromAABB(w.tree().M_nodes[leaf.ProxyId].Aabb)
}

func (w *World) leafAt(node int) *box2d.B2FixtureProxy {
	leaf, _ := w.tree().M_nodes[node].UserData.(*box2d.B2FixtureProxy)
	return leaf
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
	w.game.freeNode = tree.M_freeList
	tree.M_freeList = free
	tree.M_nodeCount = count
}

// activateApart is SetActive(true) for a body of one shape, with no request for contacts.
// It returns the node of its proxy, which is yet to be put into the tree.
func (w *World) activateApart(f *box2d.B2Fixture) (leaf int) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	root, moves := tree.M_root, broad.M_moveCount
	tree.M_root = box2d.B2_nullNode
	f.M_body.SetActive(true)
	tree.M_root = root
	broad.M_moveCount = moves
	return firstLeaf(f).ProxyId
}

// deactivateApart is SetActive(false) for such a body, once its proxy is out of the tree.
func (w *World) deactivateApart(f *box2d.B2Fixture) {
	tree, broad := w.tree(), &w.b2.M_contactManager.M_broadPhase
	root, moves := tree.M_root, broad.M_moveCount
	tree.M_root = firstLeaf(f).ProxyId
	broad.M_moveCount = 0 // it is not among the moves
	f.M_body.SetActive(false)
	tree.M_root = root
	broad.M_moveCount = moves
}

// growTree gives the tree at least so many nodes, where box2d would double it. The new ones go to
// the end of its list of free nodes, so that those in use stay together.
func (w *World) growTree(nodes int) {
	tree := w.tree()
	if tree.M_nodeCapacity >= nodes {
		return
	}
	const headroom = 4 * spare // so that the next few bodies do not have a storm's nodes copied again
	tree.M_nodes = room.For(tree.M_nodes[:tree.M_nodeCapacity], nodes+min(nodes, headroom))
	tree.M_nodes = tree.M_nodes[:cap(tree.M_nodes)]
	link := &tree.M_freeList
	for *link != box2d.B2_nullNode {
		link = &tree.M_nodes[*link].Next
	}
	for i := tree.M_nodeCapacity; i < len(tree.M_nodes); i++ {
		*link = i
		tree.M_nodes[i] = box2d.B2TreeNode{Next: box2d.B2_nullNode, Height: -1}
		link = &tree.M_nodes[i].Next
	}
	tree.M_nodeCapacity = len(tree.M_nodes)
}

func (w *World) nodeCapacity() int { return cap(w.tree().M_nodes) }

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
	node.Aabb = nodes[sibling].Aabb
	node.Child1 = leaf
	node.Child2 = sibling
	node.Height = 1
	nodes[leaf].Parent = parent
	nodes[sibling].Parent = parent
}

// cutOut takes a leaf out of a tree that has others.
func (w *World) cutOut(leaf int) {
	nodes := w.tree().M_nodes
	parent := nodes[leaf].Parent
	w.replaceNode(parent, nodes[parent].Child1+nodes[parent].Child2-leaf)
	w.tree().FreeNode(parent)
}

// leafBox returns the box of any number that is a leaf's.
func (w *World) leafBox(node int) (box Rect, isLeaf bool) {
	nodes := w.tree().M_nodes
	if node >= len(nodes) || nodes[node].Height != 0 {
		return box, false
	}
	return fromAABB(nodes[node].Aabb), true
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

func fromAABB(box box2d.B2AABB) Rect { return Rect{Vec(box.LowerBound), Vec(box.UpperBound)} }

func toAABB(box Rect) box2d.B2AABB {
	return box2d.B2AABB{LowerBound: box2d.B2Vec2(box.Min), UpperBound: box2d.B2Vec2(box.Max)}
}

// fetchForParking reads the memory that parking some projectiles will need, and returns a sum of it.
// In loops as short as these the processor waits for many reads at once, and in Park for each in turn.
func (w *World) fetchForParking(projectiles []*Projectile) (sum int) {
	nodes := w.tree().M_nodes
	for _, p := range projectiles {
		if p.world == w && p.flying {
			b, leaf := p.b2, &nodes[p.leaf]
			sum += leaf.Parent + leaf.Height + int(leaf.Aabb.LowerBound.X) + firstLeaf(p.fixture).ProxyId + int(p.fixture.M_filter.MaskBits)
			sum += b.M_islandIndex + int(b.M_linearVelocity.X+b.M_torque+b.M_sleepTime) + b.M_fixtureCount
		}
	}
	for _, p := range projectiles {
		if p.world == w && p.flying {
			parent := &nodes[max(0, nodes[p.leaf].Parent)]
			sum += nodes[max(0, parent.Child1)].Parent + nodes[max(0, parent.Child2)].Parent + nodes[max(0, parent.Parent)].Child1
		}
	}
	return sum
}
