package world

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"kniferunner/internal/suggest"
)

// check returns the first thing that would keep the player waiting for ever.
func (n *wiring) check(things []*blueprint) error {
	for _, b := range things {
		switch g := n.groupOf(b); {
		case g == nil:
		case b.kind == &waveKind && g.wave != b:
			return b.thing.errorf("the group %q has a wave already; give each wave a group of its own", b.thing.Group)
		case b.kind.traits.Door && b.thing.When == "" && !g.signal.set:
			return b.thing.errorf("it would never open, as no enemy, dummy or breakable has the group %q", b.thing.Group)
		case b.kind.health > 0 && g.wave != nil && g.wave.thing.Lock && !b.sweep.Overlaps(g.wave.area):
			return b.thing.errorf("it stands outside the area that its wave %q locks the player into", b.thing.Group)
		}
	}
	return nil
}

// mistakes yields what is probably wrong with the signals of some things.
func (n *wiring) mistakes(things []*blueprint) iter.Seq[error] {
	return func(yield func(error) bool) {
		for _, b := range things {
			if err := n.mistakeOf(b.thing); err != nil && !yield(b.thing.errorf("%w", err)) {
				return
			}
		}
	}
}

func (n *wiring) mistakeOf(t *Thing) error {
	for name := range t.Obeys {
		if !n.signals[name].set && t.When != "" {
			return fmt.Errorf("it waits for the signal %q, which nothing sets%s", name, n.likely(name, func(s *signal) bool { return s.set }))
		}
	}
	switch name := t.Sets(); {
	case !t.Class.Traits().Signals:
	case name == "":
		return errors.New("it turns nothing on; give it the property signal")
	case t.Class.Traits().Hidden && n.signals[name].awaited: // no player will wonder what it does
	case !n.signals[name].obeyed:
		return fmt.Errorf("it sets the signal %q, which nothing obeys%s", name, n.likely(name, func(s *signal) bool { return s.obeyed }))
	}
	return nil
}

// likely suggests the signal that was meant, of those that fit.
func (n *wiring) likely(name string, fits func(*signal) bool) string {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(n.signals)), func(other string) bool { return !fits(n.signals[other]) })
	if nearest, ok := suggest.Nearest(name, names); ok {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}
