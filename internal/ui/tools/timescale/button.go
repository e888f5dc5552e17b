package timescale

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// Sizes in pixels.
const (
	buttonHeight = 18
	margin       = 4
)

// A Button is a control of a [Bar] or a [Transport].
type Button int

// The buttons that both have are exported.
const (
	noButton Button = iota
	menu
	stepBack
	Pause
	Step
	Slower
	Faster
	timeline
)

var buttons = [...]struct {
	key          ebiten.Key
	title, short string // The short one is for fingers.
}{
	menu:     {ebiten.KeyEscape, "menu", "menu"},
	stepBack: {ebiten.KeyB, "back", "back"},
	Pause:    {ebiten.KeyP, "pause", "pause"},
	Step:     {ebiten.KeyN, "step", "step"},
	Slower:   {ebiten.KeyMinus, "slower", "slow"},
	Faster:   {ebiten.KeyEqual, "faster", "fast"},
	timeline: {title: "timeline"},
}

func (b Button) String() string { return buttons[b].title }

// typed returns the clock's button whose key was pressed in this tick, if any.
func typed(keys *controls.Controls) Button {
	switch {
	case keys.Spare(buttons[Pause].key):
		return Pause
	case keys.SpareRepeats(buttons[Step].key):
		return Step
	case keys.Spare(buttons[Slower].key), keys.Spare(ebiten.KeyNumpadSubtract):
		return Slower
	case keys.Spare(buttons[Faster].key), keys.Spare(ebiten.KeyNumpadAdd):
		return Faster
	}
	return noButton
}

// lineUp adds the buttons from first to [Faster] in a row that ends at a top right corner. It returns the row's left.
func lineUp(panel *gui.Panel[Button], c *draw.Canvas, first Button, corner image.Point, keyOf func(Button) string) (left int) {
	left = corner.X
	for b := Faster; b >= first; b-- {
		width := gui.ButtonWidth(c, keyOf(b), buttons[b].title)
		left -= width
		panel.Add(b, gui.Button, draw.Box(left, corner.Y, width, buttonHeight))
	}
	return left
}
