package hall

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
)

// drawDoor draws a portal with the icon of its room's kind, on a sill that names the room and its prize.
func (h *Hall) drawDoor(o *offer, area image.Rectangle) {
	const sillHeight, archInset, jamb = 60, 16, 7 // pixels
	c, colour := h.canvas, colourOf(o.Choice)
	sill := image.Rect(area.Min.X, area.Max.Y-sillHeight, area.Max.X, area.Max.Y)
	arch := image.Rect(area.Min.X+archInset, area.Min.Y, area.Max.X-archInset, sill.Min.Y+1)

	h.fillArch(inside(arch, -4), colour.Fade(0.45*o.glow))
	h.fillArch(inside(arch, -1), draw.Ink)
	h.fillArch(arch, draw.Steel)
	h.fillArch(inside(arch, 2), draw.Stone)
	h.drawJoints(arch, jamb)
	opening := inside(arch, jamb)
	h.drawDepths(opening, colour, o.glow)

	middle := middleOf(opening)
	c.Draw(c.Icon("room", o.Name), middle.Add(h.bob(o)), draw.Look{Scale: 3})
	c.Text(o.Name, middle.X, opening.Max.Y-draw.LineHeight-2, draw.White, draw.Style{Align: draw.Centre, Outline: true})

	h.drawFrame(sill, colour)
	room := sill.Inset(padding + 1)
	h.drawTitle(o.Title, draw.Box(room.Min.X, room.Min.Y, room.Dx(), draw.GlyphHeight), colour)
	room.Min.Y += draw.LineHeight
	c.Draw(h.prizeIcon(o.Prize), image.Pt(room.Min.X+iconSide/2, middleOf(room).Y), draw.Look{})
	room.Min.X += iconSide + padding
	label, style := c.Label().Text(o.Text).Fit(room.Size()), draw.Style{Wrap: room.Dx()}
	label.Draw(room.Min.X, middleOf(room).Y-label.Size(style).Y/2+1, style)
}

func (h *Hall) prizeIcon(prize string) image.Rectangle {
	if prize == "boss" {
		prize = "card"
	}
	return h.canvas.Icon("ware", prize)
}

// inside returns an arch that is so many pixels within another, and stands on the same sill.
func inside(arch image.Rectangle, by int) image.Rectangle {
	return image.Rect(arch.Min.X+by, arch.Min.Y+by, arch.Max.X-by, arch.Max.Y)
}

// fillArch fills a rectangle whose top is a half circle.
func (h *Hall) fillArch(arch image.Rectangle, colour draw.Color) {
	radius := arch.Dx() / 2
	for row := range min(radius, arch.Dy()) {
		up := float64(radius-row) - 0.5
		half := draw.Round(math.Sqrt(float64(radius*radius) - up*up))
		h.canvas.Rect(draw.Box(arch.Min.X+radius-half, arch.Min.Y+row, 2*half, 1), colour)
	}
	h.canvas.Rect(draw.Box(arch.Min.X, arch.Min.Y+radius, arch.Dx(), arch.Dy()-radius), colour)
}

// drawJoints draws the lines between an arch's stones.
func (h *Hall) drawJoints(arch image.Rectangle, depth int) {
	const stones, course = 9, 18 // The second is in pixels.
	radius := arch.Dx() / 2
	centre := arch.Min.Add(image.Pt(radius, radius))
	for i := range stones + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / stones)
		at := func(r int) image.Point {
			return centre.Add(image.Pt(draw.Round(cos*float64(r)), -draw.Round(sin*float64(r))))
		}
		h.canvas.Line(at(radius-depth), at(radius-1), draw.Ink)
	}
	for y := centre.Y + course; y < arch.Max.Y; y += course {
		h.canvas.Rect(draw.Box(arch.Min.X, y, arch.Dx(), 1), draw.Ink)
	}
}

// drawDepths fills an opening with arches of light that sink slowly into the dark.
func (h *Hall) drawDepths(opening image.Rectangle, colour draw.Color, glow float64) {
	const apart, ticksPerPixel = 10, 4
	h.fillArch(opening, draw.Ink)
	h.fillArch(inside(opening, 1), colour.Fade(0.65+0.35*glow))
	for by := 1 + h.frame.Tick/ticksPerPixel%apart; by < opening.Dx()/2; by += apart {
		h.fillArch(inside(opening, by), draw.Ink.Fade(0.38*min(float64(by)/apart, 1)))
	}
}
