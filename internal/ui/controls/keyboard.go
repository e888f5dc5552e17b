package controls

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

const keyCount = ebiten.KeyMax + 1

var menuKeys = [keyCount]Command{
	ebiten.KeyArrowUp: Up, ebiten.KeyW: Up,
	ebiten.KeyArrowDown: Down, ebiten.KeyS: Down,
	ebiten.KeyArrowLeft: Left, ebiten.KeyA: Left,
	ebiten.KeyArrowRight: Right, ebiten.KeyD: Right,
	ebiten.KeyEnter: Choose, ebiten.KeyNumpadEnter: Choose,
	ebiten.KeySpace: Choose, ebiten.KeyZ: Choose, ebiten.KeyX: Choose,
	ebiten.KeyBackspace: Back,
	ebiten.KeyEscape:    Back | Pause | Resume,
}

// spareKeys are near a hand that plays, and have no job in the range or the menus.
var spareKeys = []button{button(ebiten.KeyShiftRight), button(ebiten.KeyDigit1), button(ebiten.KeyDigit2), button(ebiten.KeyDigit3)}

var keyScheme = &scheme{
	field: "keys", names: savedKeyNames(), menu: menuKeys[:], usual: usualKeys, spare: spareKeys, parse: parseKey,
	ownLabel: func(key button) string { return keyLabel(ebiten.Key(key), "") },
}

// bindable leaves out the keys with fixed jobs, and Ebitengine's names for
// "either Shift" and the like, which come last.
func bindable(key ebiten.Key) bool {
	return key != ebiten.KeyEscape && (key < ebiten.KeyF1 || key > ebiten.KeyF12) && key < ebiten.KeyAlt
}

// savedKeyNames are those of places on a US keyboard, so a save suits any other too.
func savedKeyNames() []string {
	names := make([]string, keyCount)
	for key := range keyCount {
		if bindable(key) {
			names[key] = key.String()
		}
	}
	return names
}

func usualKeys(a Action) (keys []button) {
	for _, key := range actions[a].keys {
		keys = append(keys, button(key))
	}
	return keys
}

func parseKey(name string) (button, error) {
	var key ebiten.Key
	if key.UnmarshalText([]byte(name)) != nil {
		return 0, fmt.Errorf("%q is not a key such as A, Digit1, ArrowUp or ShiftLeft", name)
	}
	if key >= ebiten.KeyAlt {
		return 0, fmt.Errorf("%[1]s is two keys; write %[1]sLeft or %[1]sRight", key)
	}
	if !bindable(key) {
		return 0, fmt.Errorf("%s has a fixed job", key)
	}
	return button(key), nil
}

type keySet [keyCount]bool

func (s *keySet) has(key ebiten.Key) bool { return key >= 0 && key < keyCount && s[key] }

type keyboard struct {
	bindings             bindings
	held, fresh, ignored keySet
	age                  [keyCount]int // ticks since each last went down
}

func (k *keyboard) update(s *Snapshot) {
	k.held = keySet{}
	k.fresh = keySet{}
	for _, key := range s.Held {
		k.held[key] = true
	}
	for _, key := range s.Struck {
		k.held[key] = true
		k.fresh[key] = true
	}
	for key := range keyCount {
		k.ignored[key] = k.ignored[key] && k.held[key] && !k.fresh[key]
		k.age[key]++
		if k.fresh[key] {
			k.age[key] = 0
		}
	}
	if s.Caps != nil {
		k.relabel(s.Caps)
	}
}

func (k *keyboard) release() {
	k.ignored = k.held
	k.fresh = keySet{}
}

func (k *keyboard) taken(key ebiten.Key) bool {
	_, taken := k.bindings.owner(button(key))
	return taken
}

func (k *keyboard) read() reading {
	var r reading
	for key := range ebiten.KeyAlt { // "either Shift" and the like only repeat other keys
		if k.held[key] && !k.ignored[key] {
			r.addButton(press{&k.bindings, button(key)}, k.fresh[key])
		}
	}
	return r
}
