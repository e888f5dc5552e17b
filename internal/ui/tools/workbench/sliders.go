package workbench

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/weapon"
)

// A gauge is the colours of a parameter. One that has been changed is amber.
type gauge struct{ fill, edge, name, value draw.Color }

func (b *Bench) gaugeOf(i int) gauge {
	g := gauge{draw.Navy, draw.Blue, draw.Steel, draw.White}
	if b.changed(i) {
		g = gauge{draw.Bark, draw.Amber, draw.Sand, draw.Gold}
	}
	if i == b.selected {
		g.name = draw.White
	}
	return g
}

// value adds a weapon's value of a parameter to a label, with its unit if that fits in
// so many letters.
func (b *Bench) value(label *draw.Label, i int, w *weapon.Weapon, room int) *draw.Label {
	b.text = b.sliders[i].AppendText(b.text[:0], w)
	label.Bytes(b.text)
	if len(b.text)+len(b.units[i]) <= room {
		label.Ink(draw.Steel).Text(b.units[i])
	}
	return label
}

// knobAt returns the x in a track at which a weapon has a parameter.
func (b *Bench) knobAt(track image.Rectangle, i int, w *weapon.Weapon) int {
	return track.Min.X + draw.Round(b.sliders[i].Fraction(w)*float64(track.Dx()))
}

// drawFill fills a track up to a parameter's value, with a notch where a changed one was.
func (b *Bench) drawFill(c *draw.Canvas, track image.Rectangle, i int, g gauge) {
	const knob = 2
	c.Rect(track, draw.Night)
	track.Max.X -= knob
	x := b.knobAt(track, i, &b.inHand)
	c.Rect(image.Rect(track.Min.X, track.Min.Y, x, track.Max.Y), g.fill)
	c.Rect(draw.Box(x, track.Min.Y, knob, track.Dy()), g.edge.Fade(0.35))
	c.Rect(image.Rect(track.Min.X, track.Max.Y-1, x+knob, track.Max.Y), g.edge)
	if b.changed(i) {
		c.Rect(draw.Box(b.knobAt(track, i, b.original()), track.Max.Y-knob, knob, knob), draw.White)
	}
}

// drawTrack draws a dense slider, with its name and value side by side.
func (b *Bench) drawTrack(c *draw.Canvas, t target) {
	const inset = 3
	track, g, name := b.outline(t), b.gaugeOf(t.ID.n), b.sliders[t.ID.n].Name
	b.drawFill(c, track, t.ID.n, g)
	top, room := gui.Middle(track).Y-draw.GlyphHeight/2, (track.Dx()-2*inset)/draw.GlyphWidth-len(name)-1
	c.Text(name, track.Min.X+inset, top, g.name, draw.Style{})
	b.value(c.Label().Ink(g.value), t.ID.n, &b.inHand, room).Clip(room).Draw(track.Max.X-inset, top, draw.Style{Align: draw.Right})
}

// drawChip draws a parameter for fingers, with its name above its value.
func (b *Bench) drawChip(c *draw.Canvas, t target) {
	face, g := b.outline(t), b.gaugeOf(t.ID.n)
	c.Plate(face, draw.Night)
	track := image.Rect(face.Min.X+1, face.Max.Y-1-gui.Lip, face.Max.X-1, face.Max.Y-1)
	c.Rect(track, draw.Slate)
	c.Fill(track, b.sliders[t.ID.n].Fraction(&b.inHand), g.edge)
	face.Max.Y -= gui.Lip
	upper, lower := halves(face)
	room := face.Dx() / draw.GlyphWidth
	gui.Centre(c.Label().Ink(g.name).Text(b.sliders[t.ID.n].Name).Clip(room), upper)
	gui.Centre(b.value(c.Label().Ink(g.value), t.ID.n, &b.inHand, room).Clip(room), lower.Sub(image.Pt(0, 1)))
}

// groove returns where the knob of a dial travels.
func groove(dial image.Rectangle) image.Rectangle {
	const inset, thickness = 8, 4
	_, lower := halves(dial)
	return draw.Box(dial.Min.X+inset, gui.Middle(lower).Y-thickness/2, dial.Dx()-2*inset, thickness)
}

// drawDial draws the selected parameter's value, and what it was, over a groove with a knob.
func (b *Bench) drawDial(c *draw.Canvas, t target) {
	const knobWidth, knobHeight = 7, 12
	face, g, track := b.outline(t), b.gaugeOf(t.ID.n), groove(t.Area)
	c.Plate(face, draw.Night)
	c.Bar(track, b.sliders[t.ID.n].Fraction(&b.inHand), g.edge)
	upper, _ := halves(face)
	room := face.Dx() / draw.GlyphWidth
	label := b.value(c.Label().Ink(g.value), t.ID.n, &b.inHand, room)
	if b.changed(t.ID.n) {
		b.value(label.Ink(draw.Ash).Text("  was "), t.ID.n, b.original(), 0)
		c.Rect(draw.Box(b.knobAt(track, t.ID.n, b.original()), track.Min.Y-2, 1, track.Dy()+4), draw.White)
	}
	gui.Centre(label.Clip(room), upper)

	knob, colour := draw.Box(b.knobAt(track, t.ID.n, &b.inHand)-knobWidth/2, gui.Middle(track).Y-knobHeight/2, knobWidth, knobHeight), draw.White
	if b.layout.Pushed(t.ID) {
		colour = draw.Gold
	}
	c.Plate(knob, draw.Ink)
	c.Plate(knob.Inset(1), draw.Steel)
	knob.Max.Y -= gui.Lip
	c.Plate(knob.Inset(1), colour)
}

func (b *Bench) drawStepper(c *draw.Canvas, t target) {
	f, sign, i := gui.Plain, "-", minusIcon
	if t.ID.kind == more {
		sign = "+"
		i = plusIcon
	}
	if !b.layout.dense {
		face, ink := b.drawFace(c, t, f, false)
		drawIcon(c, i, gui.Middle(face), ink)
		return
	}
	if t.ID.n != b.selected {
		f = gui.Finish{Face: draw.Night, Edge: draw.Night, Ink: draw.Ash}
	}
	t.Area.Min.X++
	face, ink := b.drawFace(c, t, f, false)
	gui.Centre(c.Label().Ink(ink).Text(sign), face)
}
