package timescale

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// Sizes in pixels.
const (
	Height    = buttonHeight + 2 // This is the height of a [Bar].
	speedRoom = 7 * draw.GlyphWidth
)

// A Bar is a strip across the picture, with the buttons that work a clock. It is for the mouse
// and the keys. It never goes past the usual speed.
type Bar struct {
	clock *Clock
	ui    *gui.Context
	panel gui.Panel[Button]
	area  image.Rectangle // It is in the picture's pixels.
	left  int             // The buttons begin at this x.
}

// NewBar returns the bar of a clock.
func NewBar(clock *Clock, ui *gui.Context) *Bar {
	b := &Bar{clock: clock, ui: ui}
	b.place(draw.Height)
	return b
}

func (b *Bar) place(bottom int) {
	b.area = draw.Box(0, bottom-Height, draw.Width, Height)
	b.panel.Clear(b.ui.Picture())
	b.left = lineUp(&b.panel, b.ui.Canvas, Pause, image.Pt(draw.Width-speedRoom-margin, bottom-(Height+buttonHeight)/2), b.keyOf)
}

func (b *Bar) keyOf(button Button) string { return b.ui.Keys.KeyLabel(buttons[button].key) }

// Covers reports whether a pixel of the window is on the bar.
func (b *Bar) Covers(at image.Point) bool { return b.panel.Pane.FromWindow(at).In(b.area) }

// Targets lists the buttons.
func (b *Bar) Targets() []gui.Target { return b.panel.Targets(Button.String) }

// Tick obeys the keys and a pointer.
func (b *Bar) Tick(pointer controls.Pointer) {
	b.place(b.area.Max.Y)
	if event := b.panel.Point(pointer); event.Clicked {
		b.Press(event.ID)
	}
	b.Press(typed(b.ui.Keys))
}

// Press works a button.
func (b *Bar) Press(button Button) { b.clock.press(button, 0) }

// Clock returns the clock that the bar works.
func (b *Bar) Clock() *Clock { return b.clock }

// Describe adds the clock's speed to a label.
func (b *Bar) Describe(label *draw.Label) *draw.Label {
	if b.clock.paused {
		return label.Text("paused")
	}
	return b.clock.describeSpeed(label)
}

func (c *Clock) describeSpeed(label *draw.Label) *draw.Label {
	if c.gear < 0 {
		return label.Text("1/").Int(1 << -c.gear).Text("×")
	}
	return label.Int(1 << c.gear).Text("×")
}

// Draw draws the bar above a row of pixels, and returns the room left of its buttons.
func (b *Bar) Draw(bottom int) image.Rectangle {
	c := b.ui.Canvas
	b.place(bottom)
	c.Rect(b.area, draw.Ink)
	for _, control := range b.panel.Controls {
		finish := gui.Sunken
		if control.ID == Pause && b.clock.paused {
			finish = gui.Lit
		}
		b.panel.DrawButton(c, control, finish, b.keyOf(control.ID), control.ID.String())
	}

	label, top := c.Label().Ink(draw.Steel), bottom-(Height+draw.GlyphHeight)/2
	if !b.clock.Usual() {
		label.Ink(draw.Gold)
	}
	b.Describe(label).Draw(draw.Width-(speedRoom+margin)/2, top, draw.Style{Align: draw.Centre})
	return image.Rect(margin, top, b.left-margin, top+draw.GlyphHeight)
}
