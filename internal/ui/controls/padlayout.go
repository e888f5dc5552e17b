package controls

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The slots of a pad with the standard layout, in Ebitengine's order. Other pads
// have their own buttons in these slots.
const (
	buttonA button = iota
	buttonB
	buttonX
	buttonY
	buttonLB
	buttonRB
	buttonLT
	buttonRT
	buttonSelect
	buttonStart
	buttonLS
	buttonRS
)

// On any pad, the cross and the stick each count as four more buttons.
const (
	crossUp button = padButtonLimit + iota
	crossDown
	crossLeft
	crossRight
	stickUp
	stickDown
	stickLeft
	stickRight
	padSlots

	stickBits = 1<<padSlots - 1<<stickUp
)

var padMenu = [padSlots]Command{
	buttonA: Choose, buttonB: Back,
	crossUp: Up, crossDown: Down, crossLeft: Left, crossRight: Right,
	stickUp: Up, stickDown: Down, stickLeft: Left, stickRight: Right,
}

// sparePadButtons are those that most pads have, and that the system does not keep for itself.
var sparePadButtons = []button{buttonA, buttonB, buttonX, buttonY, buttonLB, buttonRB, buttonLT, buttonRT, buttonLS, buttonRS, crossUp}

var (
	standardPadScheme = padScheme("pad_buttons", func(a Action) []button { return actions[a].pad },
		[]string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", 16: "Home"})
	otherPadScheme = padScheme("other_pad_buttons", func(a Action) []button { return actions[a].otherPad }, numbered())
)

// numbered names buttons from 1, as they are marked on most pads that have no letters.
func numbered() (names []string) {
	for n := range padButtonLimit {
		names = append(names, strconv.Itoa(n+1))
	}
	return names
}

func padScheme(field string, usual func(Action) []button, buttonNames []string) *scheme {
	names := make([]string, padSlots)
	copy(names, buttonNames)
	copy(names[crossUp:], []string{"Up", "Down", "Left", "Right"})
	return &scheme{
		field: field, names: names, menu: padMenu[:], usual: usual, spare: sparePadButtons,
		ownLabel: func(slot button) string { return names[slot] },
		parse: func(name string) (button, error) {
			slot := slices.IndexFunc(names, func(each string) bool { return each != "" && strings.EqualFold(each, name) })
			if slot < 0 {
				return 0, fmt.Errorf("%q is not a button such as %s, %s or Left", name, names[buttonA], names[buttonStart])
			}
			return button(slot), nil
		},
	}
}

// crossOf returns the direction of a cross from its four buttons.
func crossOf(up, right, down, left bool) (x, y float64) {
	along := func(less, more bool) float64 {
		switch {
		case less == more:
			return 0
		case less:
			return -1
		}
		return 1
	}
	return along(left, right), along(up, down)
}

// crossOfAxes finds the cross of an unknown pad among its axes, where browsers put
// it. On Windows and macOS it is axis 9, which steps clockwise from −1 for up to 1
// for up and left. On Linux it is the last two.
func crossOfAxes(axes []float64) (x, y float64) {
	const hatAxis, steps, leastAxes = 9, 7, 4 // the first two axes are the stick's
	switch n := len(axes); {
	case n > hatAxis:
		exact := (axes[hatAxis] + 1) / 2 * steps
		step := math.Round(exact)
		if step > steps || math.Abs(exact-step) > 0.1 { // at rest, or not yet read
			return 0, 0
		}
		return crossOf(step <= 1 || step == 7, step >= 1 && step <= 3, step >= 3 && step <= 5, step >= 5)
	case n >= leastAxes:
		return axes[n-2], axes[n-1]
	}
	return 0, 0
}
