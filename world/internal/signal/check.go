package signal

import (
	"errors"
	"fmt"
	"slices"

	"kniferunner/internal/suggest"
	"kniferunner/world/internal/def"
)

// Check returns an error about the first thing that would keep the player waiting for ever.
func (b *Board) Check() error {
	for i := range b.nodes {
		n := &b.nodes[i]
		switch t, g := n.Thing, b.GroupOf(n.Thing); {
		case g == nil:
		case t.Class == def.Wave && g.Wave != n:
			return def.Errorf(t, "the group %q has a wave already; give each wave a group of its own", t.Group)
		case t.Class.Traits().Door && t.When == "" && !b.signals[g.id].set:
			return def.Errorf(t, "it would never open, as no enemy, dummy or breakable has the group %q", t.Group)
		case t.Class.Health() > 0 && g.Wave != nil && g.Wave.Thing.Lock && !n.Sweep.Overlaps(g.Wave.Sweep):
			return def.Errorf(t, "it stands outside the area that its wave %q locks the player into", t.Group)
		}
	}
	return nil
}

// Mistakes yields what is probably wrong with the things' signals.
func (b *Board) Mistakes(yield func(error) bool) {
	for _, n := range b.nodes {
		if err := b.mistakeOf(n.Thing); err != nil && !yield(def.Errorf(n.Thing, "%w", err)) {
			return
		}
	}
}

func (b *Board) mistakeOf(t *def.Thing) error {
	for name := range t.Obeys {
		if !b.signals[b.ids[name]].set && t.When != "" {
			return fmt.Errorf("it waits for the signal %q, which nothing sets%s", name, b.suggest(name, func(s signal) bool { return s.set }))
		}
	}
	name, is := t.Sets(), t.Class.Traits()
	switch s := b.signals[b.ids[name]]; {
	case !is.Signals:
	case name == "":
		return errors.New("it turns nothing on; give it the property signal")
	case is.Hidden && s.awaited: // No player will wonder what it does.
	case !s.obeyed:
		return fmt.Errorf("it sets the signal %q, which nothing obeys%s", name, b.suggest(name, func(s signal) bool { return s.obeyed }))
	}
	return nil
}

// suggest asks whether a signal that fits was meant, if one has a name like this.
func (b *Board) suggest(name string, fits func(signal) bool) string {
	var names []string
	for other, id := range b.ids {
		if fits(b.signals[id]) {
			names = append(names, other)
		}
	}
	slices.Sort(names)
	if nearest, ok := suggest.Nearest(name, names); ok {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}
