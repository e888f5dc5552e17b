package controls

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Label names an action's button on the device last used, in a word for a hint.
func (c *Controls) Label(a Action) string {
	return c.device.pick(c.bindings.first[a], actions[a].pad, actions[a].touch)
}

// KeysLabel lists all the keys of an action, for the menu that changes them.
func (c *Controls) KeysLabel(a Action) string { return c.bindings.all[a] }

// CommandLabel names the button for Choose, Back, Pause or Resume on the device
// last used. It is empty if that has none.
func (c *Controls) CommandLabel(command Command) string {
	switch command {
	case Choose:
		return c.device.pick("Enter", "A", "Tap")
	case Back:
		return c.device.pick("Esc", "B", "")
	case Pause:
		return c.device.pick("Esc", "Start", "Pause")
	case Resume:
		return c.device.pick("Esc", "Start", "")
	default:
		return ""
	}
}

func (d Device) pick(keyboard, gamepad, touch string) string {
	return [...]string{Keyboard: keyboard, Gamepad: gamepad, Touch: touch}[d]
}

var shortKeyNames = strings.NewReplacer(
	"Arrow", "", "Digit", "", "Numpad", "Num ",
	"ShiftLeft", "L Shift", "ShiftRight", "R Shift",
	"ControlLeft", "L Ctrl", "ControlRight", "R Ctrl",
	"AltLeft", "L Alt", "AltRight", "R Alt",
	"MetaLeft", "L Meta", "MetaRight", "R Meta",
	"BracketLeft", "[", "BracketRight", "]",
)

// keyLabel names a key by what a US keyboard has in its place.
func keyLabel(key ebiten.Key) string { return shortKeyNames.Replace(key.String()) }
