package controls

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/draw"
)

// shortKeyNames keep every label to seven characters.
var shortKeyNames = strings.NewReplacer(
	"Arrow", "", "Digit", "",
	"NumpadAdd", "Num +", "NumpadSubtract", "Num -", "NumpadMultiply", "Num *", "NumpadDivide", "Num /",
	"NumpadDecimal", "Num .", "NumpadEqual", "Num =", "NumpadEnter", "Num Ent", "Numpad", "Num ",
	"ShiftLeft", "L Shift", "ShiftRight", "R Shift", "ControlLeft", "L Ctrl", "ControlRight", "R Ctrl",
	"AltLeft", "L Alt", "AltRight", "R Alt", "MetaLeft", "L Meta", "MetaRight", "R Meta",
	"Backspace", "Bksp", "CapsLock", "Caps", "ContextMenu", "Menu", "Delete", "Del", "Escape", "Esc", "Insert", "Ins",
	"PageDown", "PgDn", "PageUp", "PgUp", "PrintScreen", "PrtSc", "ScrollLock", "ScrLk",
)

// punctuation is what a US keyboard has on the keys that write neither letter nor digit.
var punctuation = [keyCount]string{
	ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=",
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`,
	ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
	ebiten.KeyIntlBackslash: "<", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
}

// spelt are characters on European keyboards that the font lacks.
var spelt = strings.NewReplacer("ß", "ss", "æ", "ae", "ø", "oe", "´", "'", "¨", `"`)

// writes reports whether a key is one of those that differ from country to country.
func writes(key ebiten.Key) bool {
	return key <= ebiten.KeyZ || key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 || punctuation[key] != ""
}

// keyLabel names a key by the character on its cap. If that is unknown or not in the
// font, it is the US one, which Cyrillic, Greek and such keyboards bear too.
func keyLabel(key ebiten.Key, character string) string {
	character = spelt.Replace(character)
	switch first, _ := utf8.DecodeRuneInString(character); {
	case character == "" || !draw.InFont(first):
		return cmp.Or(punctuation[key], shortKeyNames.Replace(key.String()))
	case first < utf8.RuneSelf:
		return strings.ToUpper(character)
	}
	return character // a capital leaves no room for its accent
}

func (k *keyboard) relabel(caps map[ebiten.Key]string) {
	b := &k.bindings
	for key, character := range caps {
		b.labels[key] = keyLabel(key, character)
	}
	for a := range ActionCount {
		b.set(a, b.of[a])
	}
}
