package solve

import (
	"maps"
	"slices"
	"strings"

	"kniferunner/physics"
	"kniferunner/world"
)

// nearby is how far from a thing, in metres, its state still tells one cell from another.
const nearby = 24

// A survey is what the search knows of a level before it plays. It takes nothing from hints.
type survey struct {
	distance   *distanceField
	signals    []signal
	keys       []key
	isKey      []bool // It is indexed by thing.
	hasMetal   bool
	jumpHeight float64 // m
}

// A signal is one that something obeys.
type signal struct {
	name  string
	scope physics.Rect // It is near all that sets or obeys it.
}

// A key is a thing that may open a way once it is destroyed, cut or taken.
type key struct {
	thing  int
	scope  physics.Rect
	worth  float64 // All of it is worth this many metres.
	needed bool    // A signal waits for it.
}

func newSurvey(l *world.Level) (*survey, error) {
	distance, err := newDistanceField(l)
	if err != nil {
		return nil, err
	}
	classes := l.Catalogue()
	s := &survey{distance: distance, jumpHeight: classes.Kind(world.Player).Type.Jump, isKey: make([]bool, len(l.Things)), hasMetal: l.Has(physics.Metal)}
	scopes := scopesOfSignals(l.Things)
	for _, name := range slices.Sorted(maps.Keys(scopes)) {
		s.signals = append(s.signals, signal{name, scopes[name]})
	}
	for i := range l.Things {
		t := &l.Things[i]
		kind := classes.Kind(t.Class)
		is, destructible := kind.Traits, kind.Health > 0
		scope, awaited := scopes[t.Sets()]
		switch {
		case is.Boss && awaited:
			s.keys = append(s.keys, key{thing: i, scope: scope, worth: bossWorth, needed: true})
		case destructible && awaited:
			s.keys = append(s.keys, key{thing: i, scope: scope, worth: neededWorth, needed: true})
		case destructible && is.Solid, is.Strung, is.Arms:
			s.keys = append(s.keys, key{thing: i, scope: t.Area.Grow(nearby), worth: keyWorth})
		default:
			continue
		}
		s.isKey[i] = true
	}
	return s, nil
}

// scopesOfSignals returns those of the signals that things obey, and of the groups that lock the player in.
func scopesOfSignals(things []world.Thing) map[string]physics.Rect {
	scopes := map[string]physics.Rect{}
	widen := func(name string, t *world.Thing) {
		area := t.Area.Grow(nearby)
		if scope, known := scopes[name]; known {
			area = area.Union(scope)
		}
		scopes[name] = area
	}
	for i := range things {
		t := &things[i]
		if t.Class.Traits().Advises {
			continue
		}
		for name := range t.Obeys {
			widen(name, t)
		}
		if t.Lock {
			widen(strings.ToLower(strings.TrimSpace(t.Group)), t) // The group's signal has this name.
		}
	}
	for i := range things {
		if _, obeyed := scopes[things[i].Sets()]; obeyed {
			widen(things[i].Sets(), &things[i])
		}
	}
	return scopes
}
