package world

import (
	"cmp"
	"slices"
	"strings"
)

// A signal is a named state that some things set and others obey.
type signal struct {
	holders int    // that have it on
	set     bool   // there is something to turn it on
	obeyed  bool   // by something that players see
	awaited bool   // by that, or by a hint
	group   *group // of its name, or nil
}

// A source is one holder of a signal. The zero source holds none.
type source struct {
	signal *signal
	on     bool
}

func (s *source) turn(on bool) {
	changed := s.on != on
	if s.on = on; changed && s.signal != nil {
		if on {
			s.signal.holders++
		} else {
			s.signal.holders--
		}
	}
}

// A condition is what a thing's When asks. A nil one always holds.
type condition []term

type term struct {
	signal *signal
	on     bool
}

func (c condition) holds() bool {
	return !slices.ContainsFunc(c, func(t term) bool { return t.signal.holders > 0 != t.on })
}

// Obeys yields the signals that the thing waits for, in lower case, each with whether
// it must be on. A door with no When waits for its group.
func (t *Thing) Obeys(yield func(signal string, on bool) bool) {
	k, when := t.Class.kind(), t.When
	if !slices.Contains(k.properties, &whenProperty) {
		return
	}
	if group := signalName(t.Group); k.traits.Door && when == "" && group != "" {
		yield(group, true)
	}
	for name := range strings.SplitSeq(when, ",") {
		name, off := strings.CutPrefix(signalName(name), "!")
		if name = signalName(name); name != "" && !yield(name, !off) {
			return
		}
	}
}

// Sets returns the signal that the thing turns on or helps to, in lower case, or "".
func (t *Thing) Sets() string {
	switch k := t.Class.kind(); {
	case k.traits.Signals:
		return signalName(t.Signal)
	case k.health > 0:
		return signalName(t.Group)
	}
	return ""
}

// A group is things that a level has tied together by name. It turns on the signal
// of that name when all of them that have health are destroyed.
type group struct {
	source
	when    condition  // of its wave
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
	g.turn(g.cleared())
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
	timed   []*spawn // sources that go off by themselves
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
		n.named[name] = &group{source: source{signal: n.signal(name)}}
		n.signal(name).group = n.named[name]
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
			g.wave, g.when = cmp.Or(g.wave, b), n.conditionOf(b)
		case b.kind.health > 0:
			g.members++
		}
		if name := b.thing.Sets(); name != "" {
			n.signal(name).set = true
		}
		for i := range b.kind.stances {
			n.signal(b.kind.signalOf(&b.kind.stances[i])).set = true
		}
		for name := range b.thing.Obeys {
			s := n.signal(name)
			s.obeyed, s.awaited = s.obeyed || !b.kind.traits.Advises, true
		}
	}
	return n
}

func (n *wiring) conditionOf(b *blueprint) (c condition) {
	for name, on := range b.thing.Obeys {
		c = append(c, term{n.signal(name), on})
	}
	if c == nil && b.kind.traits.Door {
		// A door that names no signal waits for one that nothing can set.
		return condition{{&signal{}, true}}
	}
	return c
}

// connect gives a spawn its group and its signals.
func (n *wiring) connect(p *spawn) {
	p.group, p.when = n.groupOf(p.blueprint), n.conditionOf(p.blueprint)
	if p.group != nil && p.kind.health > 0 {
		p.group.spawns = append(p.group.spawns, p)
	}
	if name := p.thing.Sets(); name != "" && p.kind.traits.Signals {
		p.signal = n.signal(name)
	}
	for i := range p.kind.stances {
		p.stanceSignals = append(p.stanceSignals, n.signal(p.kind.signalOf(&p.kind.stances[i])))
	}
	if p.kind.traits.Signals && p.thing.Hold > 0 {
		n.timed = append(n.timed, p)
	}
}

func (n *wiring) reset() {
	for _, g := range n.groups {
		g.reset()
	}
}

// obeySignals lets timed signals run out, and each thing act on its own. That is done
// once in a tick, so signals that form a loop only take turns.
func (w *World) obeySignals() {
	w.wiring.runOut(w.clock)
	if w.road != nil {
		for _, s := range w.road.laid {
			s.wiring.runOut(w.clock)
		}
	}
	for _, e := range w.stage.lively {
		on := e.spawn.when.holds()
		if e.Idle = !on; e.kind.act != nil && e.spawn.state != gone {
			e.kind.act(w, e, on)
		}
		if e.kind.traits.Signals && e.Lit != e.spawn.on {
			w.toggle(e)
		}
	}
}

func (n *wiring) runOut(clock int) {
	for _, p := range n.timed {
		p.turn(p.on && clock < p.until)
	}
}

// toggle turns an actor's light on or off.
func (w *World) toggle(e *entity) {
	event := Event{Kind: Toggled, At: e.Position, Class: e.Class}
	if e.Lit, e.SinceFired = !e.Lit, 0; e.Lit {
		event.Amount = 1
	}
	w.report(event)
}

// Holds reports whether the signals that a thing obeys are as it wants them.
func (w *World) Holds(t *Thing) bool {
	for name, on := range t.Obeys {
		if w.Signal(name) != on {
			return false
		}
	}
	return true
}

// Signal reports whether a signal is on. Its name is in lower case. In an endless
// level it is on if it is in any piece that is laid.
func (w *World) Signal(name string) bool {
	on := func(n *wiring) bool { return n.signals[name] != nil && n.signals[name].holders > 0 }
	return on(w.wiring) || w.road != nil && slices.ContainsFunc(w.road.laid, func(s *stretch) bool { return on(s.wiring) })
}
