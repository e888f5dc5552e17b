package controls

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kniferunner/world"
)

// A button is a key of the keyboard, or a slot of a pad.
type button int

// A scheme is a kind of device whose buttons can be given to actions.
type scheme struct {
	field    string   // of a save, for messages
	names    []string // of every button in a save; empty for one that cannot be bound
	menu     []Command
	usual    func(Action) []button
	spare    []button // An action that has lost its own gets one of these, if it can.
	parse    func(name string) (button, error)
	ownLabel func(button) string // until the device gives a better one
}

// mostButtons is how many one action may have on a device.
const mostButtons = 4

// bindings give no button two actions, and never take an action's last button
// without giving it another.
type bindings struct {
	*scheme
	of [ActionCount][]button // a list is never changed in place, so it may be shared

	// Made ahead, so that drawing allocates nothing.
	labels     []string // of every button
	first, all [ActionCount]string
}

func newBindings(s *scheme) bindings {
	b := bindings{scheme: s, labels: make([]string, len(s.names))}
	for i := range b.labels {
		b.labels[i] = s.ownLabel(button(i))
	}
	b.reset()
	return b
}

func (b *bindings) reset() {
	for a := range ActionCount {
		b.set(a, b.usual(a))
	}
}

func (b *bindings) set(a Action, buttons []button) {
	labels := make([]string, len(buttons))
	for i, each := range buttons {
		labels[i] = b.labels[each]
	}
	b.of[a] = buttons
	b.all[a] = strings.Join(labels, ", ")
	b.first[a] = ""
	if len(labels) > 0 {
		b.first[a] = labels[0]
	}
}

func (b *bindings) owner(of button) (Action, bool) {
	for a := range ActionCount {
		if slices.Contains(b.of[a], of) {
			return a, true
		}
	}
	return 0, false
}

// meaning returns what a button says. Its job in menus is fixed, so that no choice
// of buttons locks a player out.
func (b *bindings) meaning(of button) meaning {
	m := meaning{menu: b.menu[of]}
	if a, ok := b.owner(of); ok {
		m.add(actions[a].meaning)
		if b.menu[of] != 0 {
			m.menu &^= Resume // on the pause screen, the fixed job wins
		}
	}
	switch {
	case m == meaning{menu: Up}, m == meaning{menu: Up, play: world.Jump}:
		m.aim = upArrow
	case m.play == world.Jump:
		m.aim = plainJump
	}
	return m
}

// bind gives an action these buttons alone, taking them from other actions. One
// that would be left with none gets a button that is now free: the two swap.
func (b *bindings) bind(a Action, buttons []button) {
	freed := b.of[a]
	b.set(a, buttons)
	for other := range ActionCount {
		if other == a || len(b.of[other]) == 0 {
			continue
		}
		kept := slices.DeleteFunc(slices.Clone(b.of[other]), func(each button) bool { return slices.Contains(buttons, each) })
		if len(kept) == 0 {
			kept = b.free(freed)
		}
		b.set(other, kept)
	}
}

// free returns one button with no action: of the preferred if it can, and else of the spare.
func (b *bindings) free(preferred []button) []button {
	preferred = slices.Concat(preferred, b.spare)
	isFree := func(each button) bool {
		_, taken := b.owner(each)
		return !taken && b.names[each] != ""
	}
	if i := slices.IndexFunc(preferred, isFree); i >= 0 {
		return preferred[i : i+1]
	}
	for each := range button(len(b.names)) {
		if isFree(each) {
			return []button{each}
		}
	}
	return nil // a save has given away every button of a pad
}

func (b *bindings) saved() map[string][]string {
	names := make(map[string][]string, ActionCount)
	for a := range ActionCount {
		for _, each := range b.of[a] {
			names[actions[a].name] = append(names[actions[a].name], b.names[each])
		}
	}
	return names
}

// savedIfChanged leaves usual bindings out of a save, so that an older game finds
// nothing strange in it. But any change lists Dash, which tells it from a save that is older than that.
func (b *bindings) savedIfChanged() map[string][]string {
	names := b.saved()
	for a := range ActionCount {
		if slices.Equal(b.of[a], b.usual(a)) {
			delete(names, actions[a].name)
		}
	}
	if dash := actions[Dash].name; len(names) > 0 {
		names[dash] = b.saved()[dash]
	}
	return names
}

func (b *bindings) load(names map[string][]string) error {
	b.reset()
	var problems []error
	used := map[button]bool{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		a, ok := ActionNamed(strings.ToLower(name))
		if !ok || b.scheme == keyScheme && !a.HasKeys() {
			problems = append(problems, fmt.Errorf("%s: there is no action %q", b.field, name))
			continue
		}
		var buttons []button
		for _, buttonName := range names[name] {
			each, err := b.parse(strings.TrimSpace(buttonName))
			switch {
			case err != nil:
			case used[each]:
				err = fmt.Errorf("%s is given twice", b.names[each])
			case len(buttons) == mostButtons:
				err = fmt.Errorf("%s is past the limit of %d for an action", b.names[each], mostButtons)
			default:
				buttons = append(buttons, each)
				used[each] = true
				continue
			}
			problems = append(problems, fmt.Errorf("%s.%s: %w", b.field, name, err))
		}
		if len(buttons) > 0 {
			b.bind(a, buttons)
		}
	}
	return errors.Join(problems...)
}

// ResetBindings gives every action its usual keys and pad buttons.
func (c *Controls) ResetBindings() {
	c.keyboard.bindings.reset()
	c.pads.standard.reset()
	c.pads.other.reset()
}

// Keys returns the names of every action's keys, for the save.
func (c *Controls) Keys() map[string][]string { return c.keyboard.bindings.saved() }

// SetKeys takes the keys from a save. Actions that it leaves out get those of their
// usual keys that it has not given away, or else a free one. The error is a warning
// that lists what was ignored: the rest is in use.
func (c *Controls) SetKeys(names map[string][]string) error { return c.keyboard.bindings.load(names) }

// PadButtons is [Controls.Keys] for pads with the standard layout, and for those
// without. It leaves out actions whose buttons are the usual ones.
func (c *Controls) PadButtons() (standard, other map[string][]string) {
	return c.pads.standard.savedIfChanged(), c.pads.other.savedIfChanged()
}

// SetPadButtons is [Controls.SetKeys] for pads.
func (c *Controls) SetPadButtons(standard, other map[string][]string) error {
	p := &c.pads
	return errors.Join(p.standard.load(p.standard.upgraded(standard)), p.other.load(p.other.upgraded(other)))
}
