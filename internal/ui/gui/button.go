package gui

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// A Finish is the colours of a button.
type Finish struct{ Face, Edge, Ink draw.Color }

// The finishes.
var (
	Plain    = Finish{draw.Slate, draw.Night, draw.Mist}
	Sunken   = Finish{draw.Night, draw.Night, draw.Steel}
	Lit      = Finish{draw.Sea, draw.Navy, draw.Gold}
	Disabled = Finish{draw.Night, draw.Night, draw.Stone}
	Pushed   = Finish{draw.Blue, draw.Blue, draw.White}
)

// Lip is the height of the shaded bottom edge of a large button, in pixels.
const Lip = 2

// FinishOf returns a control's usual finish, or [Pushed] while it is.
func (p *Panel[ID]) FinishOf(id ID, usual Finish) Finish {
	if p.Pushed(id) {
		return Pushed
	}
	return usual
}

// DrawFace draws a blank button, with a lip if it is tall enough for two lines. It returns the room on it.
func DrawFace(c *draw.Canvas, outline image.Rectangle, f Finish) image.Rectangle {
	if outline.Dy() >= 2*draw.LineHeight {
		c.Plate(outline, f.Edge)
		outline.Max.Y -= Lip
	}
	c.Plate(outline, f.Face)
	return outline
}

// DrawButton draws a control as a button with a title, which is clipped to fit. A key's name goes before it, if one is given.
func (p *Panel[ID]) DrawButton(c *draw.Canvas, control Control[ID], usual Finish, key, title string) {
	f := p.FinishOf(control.ID, usual)
	if p.Hovers(control.ID) {
		f.Ink = draw.White
	}
	face := DrawFace(c, control.Area.Inset(1), f)
	label := c.Label().Ink(f.Ink)
	if key != "" {
		label.Key(key).Text(" ")
	}
	Centre(label.Text(title).Fit(face.Size()), face)
}

// ButtonWidth returns the width that [Panel.DrawButton] needs for a key's name and a title, in pixels.
func ButtonWidth(c *draw.Canvas, key, title string) int {
	const padding = 8
	label := c.Label()
	if key != "" {
		label.Key(key).Text(" ")
	}
	return label.Text(title).Size(draw.Style{}).X + padding
}

// Centre draws a label in the middle of a rectangle, wrapped to its width.
func Centre(label *draw.Label, r image.Rectangle) {
	style := draw.Style{Align: draw.Centre, Wrap: r.Dx()}
	label.Draw((r.Min.X+r.Max.X+1)/2, r.Min.Y+(r.Dy()-label.Size(style).Y+1)/2, style)
}

// DrawFocus draws a frame round a button's outline.
func DrawFocus(c *draw.Canvas, outline image.Rectangle, colour draw.Color) {
	r := outline.Inset(-1)
	c.Rect(draw.Box(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), colour)
	c.Rect(draw.Box(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), colour)
	c.Rect(draw.Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), colour)
	c.Rect(draw.Box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), colour)
}
