// Package signal has the named states that some things set and others obey, and the groups that
// things are tied into by name. A group turns on the signal of its name when it is destroyed.
package signal

import (
	"kniferunner/internal/core/hash"
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
	"kniferunner/world/internal/def"
)

// An ID names a signal on its board. The zero ID is one that is never on.
type ID int

// A Node is what a board needs to know of a thing.
type Node struct {
	Thing *def.Thing
	Sweep physics.Rect // The thing covers this as it travels.
	Sets  []string     // It turns these on, besides what [def.Thing.Sets] gives.
}

// A Board is the signals and groups that some things share: all of a level's, or those of one
// copy of an endless level's piece.
type Board struct {
	nodes   []Node
	ids     map[string]ID
	signals []signal // It is indexed by ID.
	groups  []*Group // They are in the level's order.

	holders  []int  // It counts, by ID, the things that have each signal on.
	reported []bool // It says, by ID, which were on at the last call of Changes.
	arena    ID     // The wave of this signal's group has the player locked in.
}

type signal struct {
	name    string
	group   *Group // It is nil if none has the signal's name.
	set     bool   // There is something to turn it on.
	obeyed  bool   // Something that players see waits for it.
	awaited bool   // That or a hint waits for it.
}

// A Condition is what a thing's When asks. A nil one always holds.
type Condition []Term

// A Term says that a signal must be on, or must be off.
type Term struct {
	Signal ID
	On     bool
}

// NewBoard returns the board of some things, with every signal off.
func NewBoard(nodes []Node) *Board {
	b := &Board{nodes: nodes, ids: map[string]ID{}, signals: make([]signal, 1)}
	for i := range nodes {
		b.add(&nodes[i])
	}
	b.holders = make([]int, len(b.signals))
	b.reported = make([]bool, len(b.signals))
	return b
}

func (b *Board) add(n *Node) {
	t := n.Thing
	if name := def.Fold(t.Group); name != "" {
		b.join(n, name)
	}
	for _, name := range append([]string{t.Sets()}, n.Sets...) {
		if name != "" {
			b.declare(name).set = true
		}
	}
	for name := range t.Obeys {
		s := b.declare(name)
		s.awaited = true
		s.obeyed = s.obeyed || !t.Class.Traits().Advises
	}
	if g := b.GroupOf(t); g != nil && t.Class == def.Wave {
		g.When = b.ConditionOf(t)
	}
}

func (b *Board) declare(name string) *signal {
	if b.ids[name] == 0 {
		b.ids[name] = ID(len(b.signals))
		b.signals = append(b.signals, signal{name: name})
	}
	return &b.signals[b.ids[name]]
}

func (b *Board) join(n *Node, name string) {
	s := b.declare(name)
	if s.group == nil {
		s.group = &Group{id: b.ids[name]}
		b.groups = append(b.groups, s.group)
	}
	switch g := s.group; {
	case n.Thing.Class == def.Wave && g.Wave == nil:
		g.Wave = n
	case n.Thing.Class.Health() > 0:
		g.size++
	}
}

// ID returns that of a signal's name, in lower case. It is zero if no thing names it.
func (b *Board) ID(name string) ID { return b.ids[name] }

// GroupOf returns the group that a thing is in, or nil.
func (b *Board) GroupOf(t *def.Thing) *Group { return b.GroupFor(b.ids[def.Fold(t.Group)]) }

// GroupFor returns the group that turns a signal on, or nil.
func (b *Board) GroupFor(id ID) *Group { return b.signals[id].group }

// Groups returns them all, in the level's order.
func (b *Board) Groups() []*Group { return b.groups }

// ConditionOf returns what a thing waits for. A door that names nothing waits for ever.
func (b *Board) ConditionOf(t *def.Thing) (c Condition) {
	for name, on := range t.Obeys {
		c = append(c, Term{b.ids[name], on})
	}
	if c == nil && t.Class.Traits().Door {
		return Condition{{On: true}}
	}
	return c
}

// On reports whether a signal is on.
func (b *Board) On(id ID) bool {
	g := b.signals[id].group
	return id != 0 && (b.holders[id] > 0 || g != nil && g.Cleared())
}

// Changes yields each signal that has come on or gone off since the last call, by its name.
func (b *Board) Changes(yield func(name string, on bool) bool) {
	for id, was := range b.reported {
		if b.On(ID(id)) == was {
			continue
		}
		b.reported[id] = !was
		if !yield(b.signals[id].name, !was) {
			return
		}
	}
}

// Holds reports whether a condition does.
func (b *Board) Holds(c Condition) bool {
	for _, term := range c {
		if b.On(term.Signal) != term.On {
			return false
		}
	}
	return true
}

// Hold says that one more thing has a signal on.
func (b *Board) Hold(id ID) { b.holders[id]++ }

// Release says that one fewer has.
func (b *Board) Release(id ID) { b.holders[id]-- }

// ResetWaves makes the wave of each group that is not cleared one that is still to come, and unlocks the arena.
func (b *Board) ResetWaves() {
	b.arena = 0
	for _, g := range b.groups {
		if !g.Cleared() {
			g.resetWave()
		}
	}
}

// Lock shuts the player in the area of a group's wave. With nil it lets them out.
func (b *Board) Lock(g *Group) {
	b.arena = 0
	if g != nil {
		b.arena = g.id
	}
}

// Locker returns the group that has the player locked in, or nil.
func (b *Board) Locker() *Group { return b.GroupFor(b.arena) }

// Arena returns the area that the player is locked into, if there is one.
func (b *Board) Arena() (area physics.Rect, locked bool) {
	if b.arena == 0 {
		return area, false
	}
	return b.Locker().Wave.Sweep, true
}

// Hash adds the state to a sum.
func (b *Board) Hash(h *hash.Sum) {
	h.Ints(b.holders...)
	h.Bools(b.reported...)
	h.Ints(int(b.arena))
	for _, g := range b.groups {
		h.Word(hash.Of(&g.state))
	}
}

// Save adds the state to a snapshot.
func (b *Board) Save(to *physics.Snapshot) {
	snapshot.Slice(to, &b.holders)
	snapshot.Slice(to, &b.reported)
	snapshot.Value(to, &b.arena)
	for _, g := range b.groups {
		snapshot.Value(to, &g.state)
	}
}
