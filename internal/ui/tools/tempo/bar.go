package tempo

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/toolbar"
)

// Sizes in pixels.
const (
	Height    = toolbar.Height + 4 // of a [Bar]
	margin    = 4
	speedRoom = 7 * draw.GlyphWidth
)

// A Button is one of a bar's.
type Button int

// The buttons, in their order.
const (
	Pause Button = iota
	Step
	Slower
	Faster
)

// A Bar is a strip across the picture, with the buttons that work a clock.
type Bar struct {
	clock *Clock
	keys  *controls.Controls
	row   toolbar.Row
	area  image.Rectangle
}

// NewBar returns the bar of a clock. It never goes past the usual speed.
func NewBar(clock *Clock, keys *controls.Controls) *Bar {
	b := &Bar{clock: clock, keys: keys, row: toolbar.Row{Keys: keys, Buttons: []toolbar.Button{
		Pause:  {Key: ebiten.KeyP, Text: "pause"},
		Step:   {Key: ebiten.KeyN, Text: "step", Repeats: true},
		Slower: {Key: ebiten.KeyMinus, Text: "slower"},
		Faster: {Key: ebiten.KeyEqual, Text: "faster"},
	}}}
	b.place(draw.Height)
	return b
}

// place puts the buttons on the right, or between the thumbs on a touch screen.
func (b *Bar) place(bottom int) {
	spare := draw.Width - b.row.Width() - speedRoom - margin
	if len(b.keys.TouchButtons()) > 0 {
		spare = spare * 2 / 3 // the left hand's buttons are the wider
	}
	b.area = draw.Box(0, bottom-Height, draw.Width, Height)
	b.row.At = image.Pt(spare, bottom-(Height+toolbar.Height)/2)
}

// Covers reports whether a pixel of the picture is on the bar.
func (b *Bar) Covers(at image.Point) bool { return at.In(b.area) }

// Tick obeys the keys, and a pointer in the picture's pixels.
func (b *Bar) Tick(pointer controls.Pointer) {
	switch chosen := b.row.Chosen(pointer); {
	case chosen >= 0:
		b.Press(Button(chosen))
	case b.keys.Spare(ebiten.KeyNumpadSubtract):
		b.Press(Slower)
	case b.keys.Spare(ebiten.KeyNumpadAdd):
		b.Press(Faster)
	}
}

// Press works a button.
func (b *Bar) Press(button Button) {
	switch c := b.clock; button {
	case Pause:
		c.paused = !c.paused
	case Step:
		c.step()
	case Slower:
		c.gear = max(c.gear-1, slowest)
	case Faster:
		c.gear = min(c.gear+1, 0)
	}
}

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
func (b *Bar) Draw(c *draw.Canvas, bottom int) image.Rectangle {
	b.place(bottom)
	c.Rect(b.area, draw.Ink)
	b.row.Buttons[Pause].Lit = b.clock.paused
	b.row.Draw(c)

	label, top := c.Label().Ink(draw.Steel), bottom-(Height+draw.GlyphHeight)/2
	if !b.clock.Usual() {
		label.Ink(draw.Gold)
	}
	b.Describe(label).Draw(b.row.At.X+b.row.Width()+(speedRoom+margin)/2, top, draw.Style{Align: draw.Centre})
	return image.Rect(margin, top, b.row.At.X-2*margin, top+draw.GlyphHeight)
}
