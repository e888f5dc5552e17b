package physics

// The internals files hold every use of box2d's M_ fields. This one copies its tree of proxies
// into a snapshot, and back. The tree has room for every parked projectile, so only the nodes that
// are in use are copied. The free ones may then be in another order, on which no result depends.

import (
	"math/bits"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/room"
	"kniferunner/internal/snapshot"
)

// A nodeSet has a bit for each of 64 nodes.
type nodeSet uint64

// runs visits each unbroken run of the set, whose lowest bit stands for the node first.
func (set nodeSet) runs(first int, visit func(start, end int)) {
	for left := uint64(set); left != 0; {
		start := lowest(left)
		length := bits.TrailingZeros64(^(left >> start))
		visit(first+start, first+start+length)
		left &= left + 1<<start // The carry runs through the run, and clears it.
	}
}

func (w *World) saveTree(s *Snapshot) {
	tree := w.tree()
	if w.game != nil {
		// An adopted world orders contacts by their nodes' numbers, so the free ones matter too.
		snapshot.Value(s, tree)
		snapshot.Slice(s, &tree.M_nodes)
		snapshot.Value(s, &w.game.freeNode)
		snapshot.Value(s, &w.swept.neighbours)
		return
	}
	snapshot.Value(s, &tree.M_root)
	sets, nodes := snapshot.ListOf[nodeSet](s), snapshot.ListOf[box2d.B2TreeNode](s)
	sets.Items = append(sets.Items, w.usedNodes()...)
	for i, set := range sets.Items {
		set.runs(i*wordBits, func(start, end int) { nodes.Items = append(nodes.Items, tree.M_nodes[start:end]...) })
	}
}

func (w *World) restoreTree(s *Snapshot) {
	if w.game != nil {
		return
	}
	tree := w.tree()
	wanted, nodes := snapshot.ListOf[nodeSet](s).Items, snapshot.ListOf[box2d.B2TreeNode](s).Items
	for i, used := range w.usedNodes() {
		if i < len(wanted) {
			used &^= wanted[i]
		}
		for ; used != 0; used &= used - 1 {
			tree.FreeNode(i*wordBits + lowest(uint64(used)))
		}
	}
	for link := &tree.M_freeList; tree.M_nodeCount < len(nodes); {
		if i := *link; i/wordBits < len(wanted) && wanted[i/wordBits]&(1<<(i%wordBits)) != 0 {
			*link = tree.M_nodes[i].Next
			tree.M_nodeCount++
		} else {
			link = &tree.M_nodes[i].Next
		}
	}
	for i, set := range wanted {
		set.runs(i*wordBits, func(start, end int) { nodes = nodes[copy(tree.M_nodes[start:end], nodes):] })
	}
}

// usedNodes returns those that are in the tree, as far as the last. The slice is reused.
func (w *World) usedNodes() []nodeSet {
	tree := w.tree()
	words := (tree.M_nodeCapacity + wordBits - 1) / wordBits
	w.search.nodes = room.For(w.search.nodes[:0], words)[:words]
	sets := w.search.nodes
	clear(sets)
	const sparse = 8 // If fewer than one node in so many is used, it is quicker to go down from the root.
	if tree.M_nodeCount*sparse < tree.M_nodeCapacity {
		markFrom(tree.M_nodes, tree.M_root, sets)
	} else {
		markInOrder(tree.M_nodes, tree.M_nodeCount, sets)
	}
	for len(sets) > 0 && sets[len(sets)-1] == 0 {
		sets = sets[:len(sets)-1]
	}
	return sets
}

func markFrom(nodes []box2d.B2TreeNode, i int, sets []nodeSet) {
	for ; i != box2d.B2_nullNode; i = nodes[i].Child1 {
		sets[i/wordBits] |= 1 << (i % wordBits)
		if nodes[i].Child1 != box2d.B2_nullNode {
			markFrom(nodes, nodes[i].Child2, sets)
		}
	}
}

func markInOrder(nodes []box2d.B2TreeNode, count int, sets []nodeSet) {
	for i := uint(0); count > 0; i++ {
		if nodes[i].Height >= 0 {
			sets[i/wordBits] |= 1 << (i % wordBits)
			count--
		}
	}
}
