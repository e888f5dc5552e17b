package actor

import (
	"cmp"
	"slices"
	"strings"

	"kniferunner/world/internal/ai"
)

// reached names the states that play can come to, the first state first.
func (t *Type) reached() (names []string) {
	if len(t.States) == 0 {
		return nil
	}
	names = []string{cmp.Or(t.Start, t.States[0].Name)}
	for i := 0; i < len(names); i++ { // The list grows.
		s := t.State(names[i])
		if s == nil {
			continue
		}
		for _, to := range targetsOf(slices.Concat(s.When, s.Next)) {
			if !slices.Contains(names, to) {
				names = append(names, to)
			}
		}
	}
	return names
}

// targetsOf returns the first word of each of some transitions.
func targetsOf(transitions []string) (states []string) {
	for _, text := range transitions {
		state, _, _ := strings.Cut(strings.TrimSpace(text), " ")
		states = append(states, state)
	}
	return states
}

// Reachable returns the states that play can come to, the first state first and the rest as they are listed.
func (t *Type) Reachable() []State {
	reached := t.reached()
	states := slices.DeleteFunc(slices.Clone(t.States), func(s State) bool { return !slices.Contains(reached, s.Name) })
	if first := slices.IndexFunc(states, func(s State) bool { return s.Name == reached[0] }); first > 0 {
		states = slices.Concat(states[first:first+1], states[:first], states[first+1:])
	}
	return states
}

// actionLists yields the type's own lists of actions and those of its reachable states, each with its place.
func (t *Type) actionLists(yield func(Setting, []string) bool) {
	at := func(state, key string) Setting { return Setting{Actor: t.Name, State: state, Key: key} }
	more := yield(at("", doKey), t.Do) && yield(at("", deathKey), t.OnDeath)
	for _, s := range t.Reachable() {
		more = more && yield(at(s.Name, enterKey), s.Enter) && yield(at(s.Name, doKey), s.Do)
	}
}

type placedAction struct {
	ai.Action
	at   Setting
	item int
}

// actions yields every one that can be read and reached.
func (t *Type) actions(yield func(placedAction) bool) {
	for at, texts := range t.actionLists {
		for i, text := range texts {
			if a, err := ai.ParseAction(text); err == nil && !yield(placedAction{a, at, i}) {
				return
			}
		}
	}
}

// Does reports whether the type has an action of a name, such as "hop".
func (t *Type) Does(name string) bool {
	for each := range t.actions {
		if each.Verb().Name == name {
			return true
		}
	}
	return false
}

// Moves reports whether it has any action that walks or flies.
func (t *Type) Moves() bool {
	for each := range t.actions {
		if each.Verb().Needs != ai.AnyBody {
			return true
		}
	}
	return false
}

// Guns names what each of the type's guns holds: a weapon, or the word "weapon" for the actor's own,
// which is always first. The guns of one weapon stand together, as many as its widest spray needs.
func (t *Type) Guns() []string {
	guns := []string{ai.OwnWeapon}
	for each := range t.actions {
		if takes := each.Verb().Takes; takes != ai.AWeapon && takes != ai.AWeaponAndAWay {
			continue
		}
		first := slices.Index(guns, each.Subject)
		if first < 0 {
			first = len(guns)
		}
		for i := first; i < first+each.Count(); i++ {
			if i == len(guns) || guns[i] != each.Subject {
				guns = slices.Insert(guns, i, each.Subject)
			}
		}
	}
	return guns
}

// A Spawn is how many of an actor another may have brought in at once.
type Spawn struct {
	Actor string
	Count int
	at    Setting
}

// Spawns has one for each action that spawns.
func (t *Type) Spawns() (spawns []Spawn) {
	for each := range t.actions {
		if each.Verb().Takes == ai.AnActor {
			spawns = append(spawns, Spawn{each.Subject, each.Count(), each.at})
		}
	}
	return spawns
}
