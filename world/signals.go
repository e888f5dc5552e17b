package world

import (
	"cmp"
	"strings"
)

// A signal is a named state that some things set and others obey.
type signal struct {
	on  bool
	set bool // there is something to turn it on
}

// A group is things that a level has tied together by name. It turns on the signal
// of that name when all of them that have health are destroyed.
type group struct {
	signal  *signal
	wave    *blueprint // that holds back its enemies, or nil
	members int        // that can be destroyed
	left    int        // of those
	began   int        // the clock when its wave did, or notBegun
	stalled int        // ticks for which the player has waited on it and hurt none of it
	waited  int        // the last tick in which the player did
	spawns  []*spawn   // of its members
}

const notBegun = -1

func (g *group) cleared() bool { return g.members > 0 && g.left == 0 }

func (g *group) setLeft(left int) {
	g.left = left
	g.signal.on = g.cleared()
}

func (g *group) reset() {
	g.began, g.stalled = notBegun, 0
	g.setLeft(g.members)
}

// A wiring is the signals and groups that some things share: all of a level's, or
// those of one copy of an endless level's piece.
type wiring struct {
	signals map[string]*signal
	named   map[string]*group
	groups  []*group // in the level's order
}

func signalName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func (n *wiring) signal(name string) *signal {
	if n.signals[name] == nil {
		n.signals[name] = &signal{}
	}
	return n.signals[name]
}

// groupOf returns nil for a thing that is in none.
func (n *wiring) groupOf(b *blueprint) *group {
	name := signalName(b.thing.Group)
	if name != "" && n.named[name] == nil {
		n.named[name] = &group{signal: n.signal(name)}
		n.groups = append(n.groups, n.named[name])
	}
	return n.named[name]
}

func newWiring(things []*blueprint) *wiring {
	n := &wiring{signals: map[string]*signal{}, named: map[string]*group{}}
	for _, b := range things {
		switch g := n.groupOf(b); {
		case g == nil:
		case b.kind == &waveKind:
			g.wave = cmp.Or(g.wave, b)
		case b.kind.health > 0:
			g.members++
			g.signal.set = true
		}
	}
	return n
}

func (n *wiring) reset() {
	for _, g := range n.groups {
		g.reset()
	}
}

// check returns the first thing that would keep the player waiting for ever.
func (n *wiring) check(things []*blueprint) error {
	for _, b := range things {
		switch g := n.groupOf(b); {
		case g == nil:
		case b.kind == &waveKind && g.wave != b:
			return b.thing.errorf("the group %q has a wave already; give each wave a group of its own", b.thing.Group)
		case b.kind.traits.Door && !g.signal.set:
			return b.thing.errorf("it would never open, as no enemy, dummy or breakable has the group %q", b.thing.Group)
		case b.kind.health > 0 && g.wave != nil && g.wave.thing.Lock && !b.sweep.Overlaps(g.wave.area):
			return b.thing.errorf("it stands outside the area that its wave %q locks the player into", b.thing.Group)
		}
	}
	return nil
}

// obeySignals lets each thing act whose signal is on.
func (w *World) obeySignals() {
	for _, e := range w.stage.active {
		if s := e.spawn.obeys; s != nil && s.on {
			e.kind.signalled(w, e)
		}
	}
}
