package hall

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// drawWare draws, from the top: the icon, the title, the words and the price. What is shut is grey.
func (h *Hall) drawWare(o *offer, area image.Rectangle) {
	const roomy = 80 // A ware that is this many pixels high has a large icon.
	c, inside := h.canvas, area.Inset(padding)
	h.drawFrame(area, colourOf(o.Choice))

	look, titleInk, textInk := draw.Look{Scale: 1}, draw.Sand, draw.White
	if area.Dy() >= roomy {
		look.Scale = 2
	}
	if o.Shut {
		look.Tint = draw.Stone
		titleInk = draw.Ash
		textInk = draw.Ash
	}
	side, middle := int(look.Scale)*iconSide, middleOf(area).X
	c.Draw(c.Icon("ware", o.Name), image.Pt(middle, inside.Min.Y+2+side/2).Add(h.bob(o)), look)

	inside.Min.Y += side + 2*padding
	if o.Price > 0 {
		inside.Max.Y -= draw.LineHeight
		h.drawPrice(o, image.Pt(middle, inside.Max.Y+2))
	}
	label := c.Label().Ink(titleInk).Text(o.Title).Text("\n").Ink(textInk).Text(o.Text).Fit(inside.Size())
	label.Draw(middle, inside.Min.Y, draw.Style{Align: draw.Centre, Wrap: inside.Dx()})
}

// drawPrice draws a coin and the price, from the middle of their top. One that is too high is red.
func (h *Hall) drawPrice(o *offer, at image.Point) {
	const coin = 12 // pixels
	c, ink := h.canvas, draw.Gold
	if o.Price > h.stage.Purse {
		ink = draw.Flame
	} else if o.Shut {
		ink = draw.Ash
	}
	label := c.Label().Ink(ink).Int(o.Price)
	left := at.X - (coin+label.Size(draw.Style{}).X)/2
	label.Draw(left+coin, at.Y, draw.Style{})
	c.Draw(c.Sprite("ui-coin")[0], image.Pt(left+coin/2-1, at.Y+4), draw.Look{})
}
