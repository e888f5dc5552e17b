package controls

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
)

// unbound stands for the button of an action that has none.
const unbound = "none"

// Label names an action's button on the device last used, in a word for a hint.
func (c *Controls) Label(a Action) string {
	key := c.keyboard.bindings.first[a]
	if !a.HasKeys() {
		key = c.KeysLabel(a)
	}
	if c.mouse.inHand {
		key = cmp.Or(mouseLabels[a], key)
	}
	return c.device.pick(key, cmp.Or(c.pads.inUse().first[a], unbound), actions[a].touch)
}

// WorksInMenus reports whether the button that [Controls.Label] names does its action
// in a menu too, and has no job of the menu's own.
func (c *Controls) WorksInMenus(a Action) bool {
	b := &c.keyboard.bindings
	if c.device == Gamepad {
		b = c.pads.inUse()
	}
	return c.device != Touch && len(b.of[a]) > 0 && b.menu[b.of[a][0]] == 0
}

// KeyLabel names a key as the player's keyboard does.
func (c *Controls) KeyLabel(key ebiten.Key) string { return c.keyboard.bindings.labels[key] }

// KeysLabel lists all the keys of an action, for the menu that changes them.
func (c *Controls) KeysLabel(a Action) string {
	return cmp.Or(c.keyboard.bindings.all[a], c.KeyLabel(ebiten.KeyEscape))
}

// ButtonsLabel is [Controls.KeysLabel] for the pad last used.
func (c *Controls) ButtonsLabel(a Action) string { return cmp.Or(c.pads.inUse().all[a], unbound) }

// CommandLabel names the button for Choose, Back, Pause or Resume on the device
// last used. It is empty if that has none.
func (c *Controls) CommandLabel(command Command) string {
	pad := c.pads.inUse()
	switch command {
	case Choose:
		return c.device.pick("Enter", pad.labels[buttonA], "Tap")
	case Back:
		return c.device.pick("Esc", pad.labels[buttonB], "")
	case Pause:
		return c.Label(PauseGame)
	case Resume:
		return c.device.pick("Esc", pad.first[PauseGame], "")
	default:
		return ""
	}
}

func (d Device) pick(keyboard, gamepad, touch string) string {
	return [...]string{Keyboard: keyboard, Gamepad: gamepad, Touch: touch}[d]
}
