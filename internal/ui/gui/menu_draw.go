package gui

import (
	"cmp"
	"image"
	"math"

	"kniferunner/internal/ui/draw"
)

// Measures in pixels.
const (
	rowPadding = 8
	cursorRoom = 16
)

var headingStyle = draw.Style{Align: draw.Centre, Scale: 2, Outline: true}

// Draw draws the menu on a pane of its own.
func (m *Menu) Draw(ui *Context) {
	m.arrange(ui)
	c, l := ui.Canvas, &m.layout
	c.BeginPane(l.pane)
	defer c.EndPane()
	c.Panel(l.frame)
	c.Text(m.Heading, Middle(l.heading).X, l.heading.Min.Y, draw.White, headingStyle)
	text := m.Text
	if m.focus != nextPage {
		text = cmp.Or(m.Rows[m.focus].Help, text)
	}
	c.Text(text, Middle(l.text).X, l.text.Min.Y, draw.Steel, draw.Style{Align: draw.Centre, Wrap: l.text.Dx()})
	if m.Body.Draw != nil {
		m.Body.Draw(l.body)
	}
	for _, id := range l.shown {
		room, ink := m.drawRowFace(ui, id)
		if id == nextPage {
			drawTitle(c.Label().Ink(ink).Text(l.turnTitle), room)
		} else {
			m.Rows[id].draw(ui, l.areas[id], room, ink)
		}
	}
}

// drawRowFace draws what is behind a row's words, and returns the room and the colour for those.
// For fingers every row is a button. Otherwise a knife points at the one with the focus.
func (m *Menu) drawRowFace(ui *Context, id int) (room image.Rectangle, ink draw.Color) {
	const jabTicks = 20
	c, area := ui.Canvas, m.layout.areas[id]
	room = image.Rect(area.Min.X+rowPadding, area.Min.Y, area.Max.X-rowPadding, area.Max.Y)
	if m.layout.madeFor.touch {
		f := Plain
		if control, _ := m.panel.Find(id); control.Kind == Button {
			f = m.panel.FinishOf(id, Plain)
		}
		room.Max.Y = DrawFace(c, area.Inset(1), f).Max.Y
		return room, f.Ink
	}
	room.Min.X += cursorRoom
	if id != m.focus {
		return room, draw.Mist
	}
	c.Plate(area.Inset(1), draw.Slate)
	c.Draw(c.Sprite("cursor").Loop(m.ticks, jabTicks), image.Pt((area.Min.X+room.Min.X)/2+m.ticks/jabTicks%2, Middle(area).Y), draw.Look{})
	return room, draw.Gold
}

func (r *Row) draw(ui *Context, area, room image.Rectangle, ink draw.Color) {
	c := ui.Canvas
	if !r.Icon.Empty() {
		c.Draw(r.Icon, image.Pt(room.Min.X+r.Icon.Dx()/2, Middle(room).Y), draw.Look{})
		room.Min.X += r.iconRoom()
	}
	switch {
	case r.level != nil:
		r.drawSlider(c, trackOf(area))
	case r.Value != nil:
		title, value := r.widths(ui)
		place := image.Rect(room.Min.X+title, room.Min.Y, room.Max.X, room.Max.Y)
		if title+value > room.Dx() && room.Dy() >= 2*draw.LineHeight {
			place = Cell(room, 1, 2, 1)
			room = Cell(room, 1, 2, 0).Add(image.Pt(0, 2))
		}
		label := r.valueLabel(ui).Clip(max(place.Dx()/draw.GlyphWidth, 1))
		label.Draw(place.Max.X, Middle(place).Y-draw.GlyphHeight/2, draw.Style{Align: draw.Right})
	}
	drawTitle(c.Label().Ink(ink).Text(r.Title), room)
}

func drawTitle(label *draw.Label, room image.Rectangle) {
	style := draw.Style{Wrap: room.Dx()}
	height := label.Fit(room.Size()).Size(style).Y
	label.Draw(room.Min.X, room.Min.Y+(room.Dy()-height+1)/2, style)
}

// trackOf returns where the slider of a row is drawn.
func trackOf(row image.Rectangle) image.Rectangle {
	const inset = 10
	return draw.Box(row.Max.X-sliderWidth+inset, Middle(row).Y-draw.GlyphHeight/2, sliderWidth-2*inset, draw.GlyphHeight)
}

func (r *Row) drawSlider(c *draw.Canvas, track image.Rectangle) {
	const gap = 2
	for i := range sliderSteps {
		colour := draw.Ink
		if float64(i) < math.Round(r.level()*sliderSteps) {
			colour = draw.Lime
		}
		step := Cell(track, sliderSteps, 1, i)
		step.Min.X += gap
		c.Plate(step, colour)
	}
}
