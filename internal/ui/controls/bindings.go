package controls

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// bindings give every action at least one key, and no key two actions.
type bindings struct {
	keys       [ActionCount][]ebiten.Key
	first, all [ActionCount]string // labels, made ahead so that drawing allocates nothing
}

func defaultBindings() bindings {
	var b bindings
	for a := range ActionCount {
		b.set(a, actions[a].keys)
	}
	return b
}

// set never changes a list of keys in place, so lists may be shared.
func (b *bindings) set(a Action, keys []ebiten.Key) {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = keyLabel(key)
	}
	b.keys[a], b.first[a], b.all[a] = keys, labels[0], strings.Join(labels, ", ")
}

func (b *bindings) owner(key ebiten.Key) (Action, bool) {
	for a := range ActionCount {
		if slices.Contains(b.keys[a], key) {
			return a, true
		}
	}
	return 0, false
}

// bind gives an action these keys alone, taking them from other actions. One
// that would be left with none gets a key that is now free: the two swap.
func (b *bindings) bind(a Action, keys []ebiten.Key) {
	freed := b.keys[a]
	b.set(a, keys)
	for other := range ActionCount {
		if other == a {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(b.keys[other]), func(k ebiten.Key) bool { return slices.Contains(keys, k) })
		if len(kept) == 0 {
			kept = []ebiten.Key{b.freeKey(freed)}
		}
		b.set(other, kept)
	}
}

// freeKey returns a key with no action, one of the preferred if it can.
func (b *bindings) freeKey(preferred []ebiten.Key) ebiten.Key {
	free := func(key ebiten.Key) bool {
		_, taken := b.owner(key)
		return !taken && bindable(key)
	}
	if i := slices.IndexFunc(preferred, free); i >= 0 {
		return preferred[i]
	}
	key := ebiten.KeyA
	for !free(key) { // ends, as mostKeys leaves most of the keyboard free
		key++
	}
	return key
}

// mostKeys is how many keys one action may have.
const mostKeys = 4

// bindable leaves out the keys with fixed jobs, and Ebitengine's names for
// "either Shift" and the like, which come last.
func bindable(key ebiten.Key) bool {
	return key != ebiten.KeyEscape && (key < ebiten.KeyF1 || key > ebiten.KeyF12) && key < ebiten.KeyAlt
}

// Capture makes the next key pressed the action's only key. Escape, a pad's Back
// button or a click or tap gives up. Until then menus get no commands.
func (c *Controls) Capture(a Action) {
	c.Release()
	c.capturing, c.captured = true, a
}

// Capturing returns the action that is waiting for a key, if one is.
func (c *Controls) Capturing() (Action, bool) { return c.captured, c.capturing }

// Rebound reports whether a key was captured in this tick: the time to save [Controls.Keys].
func (c *Controls) Rebound() bool { return c.rebound }

func (c *Controls) capture(struck []ebiten.Key) {
	if i := slices.IndexFunc(struck, bindable); i >= 0 {
		c.bindings.bind(c.captured, []ebiten.Key{struck[i]})
		c.capturing, c.rebound = false, true
	} else if c.menu.Has(Back|Pause) || c.pointer.Pressed {
		c.capturing = false
	}
	c.Release()
}

// ResetKeys gives every action its usual keys.
func (c *Controls) ResetKeys() { c.bindings = defaultBindings() }

// Keys returns the names of every action's keys, for the save.
func (c *Controls) Keys() map[string][]string {
	names := make(map[string][]string, ActionCount)
	for a := range ActionCount {
		for _, key := range c.bindings.keys[a] {
			names[actions[a].name] = append(names[actions[a].name], key.String())
		}
	}
	return names
}

// SetKeys takes the keys from a save; actions that it leaves out get their usual
// ones. The error is a warning that lists what was ignored: the rest is in use.
func (c *Controls) SetKeys(names map[string][]string) error {
	c.ResetKeys()
	var problems []error
	var used keySet
	for _, name := range slices.Sorted(maps.Keys(names)) {
		a, ok := ActionNamed(strings.ToLower(name))
		if !ok {
			problems = append(problems, fmt.Errorf("keys: there is no action %q", name))
			continue
		}
		var keys []ebiten.Key
		for _, keyName := range names[name] {
			key, err := parseKey(keyName)
			switch {
			case err != nil:
			case used[key]:
				err = fmt.Errorf("%s is given twice", key)
			case len(keys) == mostKeys:
				err = fmt.Errorf("%s is past the limit of %d keys", key, mostKeys)
			default:
				keys, used[key] = append(keys, key), true
				continue
			}
			problems = append(problems, fmt.Errorf("keys.%s: %w", name, err))
		}
		if len(keys) > 0 {
			c.bindings.bind(a, keys)
		}
	}
	return errors.Join(problems...)
}

func parseKey(name string) (ebiten.Key, error) {
	var key ebiten.Key
	if key.UnmarshalText([]byte(strings.TrimSpace(name))) != nil {
		return 0, fmt.Errorf("%q is not a key such as A, Digit1, ArrowUp or ShiftLeft", name)
	}
	if key >= ebiten.KeyAlt {
		return 0, fmt.Errorf("%[1]s is two keys; write %[1]sLeft or %[1]sRight", key)
	}
	if !bindable(key) {
		return 0, fmt.Errorf("%s has a fixed job", key)
	}
	return key, nil
}
