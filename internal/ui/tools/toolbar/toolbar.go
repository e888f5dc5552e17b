// Package toolbar is a row of buttons for use during play, each worked by its key,
// the mouse or a finger.
//
// Make a [Row], ask it once a tick which button is [Row.Chosen], and [Row.Draw] it.
package toolbar

import (
	"image"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// Sizes in pixels.
const (
	Height  = 16
	padding = 3
	capRoom = 3 + 3 + draw.GlyphWidth/2 // round a key's name, and after it
	gap     = 2
)

// A Button is one thing to do.
type Button struct {
	Key     ebiten.Key
	Text    string
	Repeats bool // while its key is held
	Lit     bool
}

// A Row is buttons side by side.
type Row struct {
	Keys    *controls.Controls
	Buttons []Button
	At      image.Point // the top left
	hover   image.Point
}

func (r *Row) widthOf(button int) int {
	b := &r.Buttons[button]
	return (utf8.RuneCountInString(r.Keys.KeyLabel(b.Key))+utf8.RuneCountInString(b.Text))*draw.GlyphWidth + capRoom + 2*padding
}

// Width returns the pixels that the row takes.
func (r *Row) Width() int { return r.Area(len(r.Buttons)-1).Max.X - r.At.X }

// Area returns where a button is.
func (r *Row) Area(button int) image.Rectangle {
	x := r.At.X
	for i := range button {
		x += r.widthOf(i) + gap
	}
	return draw.Box(x, r.At.Y, r.widthOf(button), Height)
}

// Chosen returns the index of the button pressed in this tick, or −1. The pointer
// is in the picture's pixels.
func (r *Row) Chosen(pointer controls.Pointer) int {
	r.hover = pointer.At
	for i, b := range r.Buttons {
		if r.Keys.Spare(b.Key) || b.Repeats && r.Keys.SpareRepeats(b.Key) || pointer.Pressed && pointer.At.In(r.Area(i)) {
			return i
		}
	}
	return -1
}

// Draw draws the buttons.
func (r *Row) Draw(c *draw.Canvas) {
	for i, b := range r.Buttons {
		area, plate, ink := r.Area(i), draw.Night, draw.Mist
		if r.hover.In(area) {
			plate = draw.Slate
		}
		if b.Lit {
			plate, ink = draw.Sea, draw.Gold
		}
		c.Plate(area, plate)
		top := area.Min.Y + (Height-draw.GlyphHeight)/2
		c.Label().Key(r.Keys.KeyLabel(b.Key)).Draw(area.Min.X+padding, top, draw.Style{})
		c.Text(b.Text, area.Max.X-padding, top, ink, draw.Style{Align: draw.Right})
	}
}
