package overlay

import (
	"image"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
)

// foldedHeight is that of the folded panel, in pixels. It lies flush with the bottom.
const foldedHeight = 28

// drawFolded draws the totals, and under them the slots of the busiest pool.
func (o *Overlay) drawFolded(total bullet.Counts, engine string) {
	c, strip := o.canvas, image.Rect(0, draw.Height-foldedHeight, draw.Width, draw.Height)
	c.Rect(strip, draw.Night)
	inside := strip.Inset(margin - 1)
	label := Headline(c.Label(), total).Ink(draw.White).Text(", ").Ink(draw.Amber).Int(total.Live).Text(" live")
	withStuck(label, total).Draw(inside.Min.X, inside.Min.Y, draw.Style{})

	label = c.Label().Text(engine).Ink(draw.Ash).Text("  tick ").Ink(draw.Sky).Fixed(o.mean(milliseconds), 2).Text(" ms")
	withBytes(label.Ink(draw.Ash).Text("  garbage ").Ink(draw.Pink), o.mean(kilobytes)).Draw(inside.Max.X, inside.Min.Y, draw.Style{Align: draw.Right})

	if len(o.rows) > 0 {
		pool := slices.MaxFunc(o.rows, func(p, q *bullet.Pool) int { return p.Counts().Live - q.Counts().Live })
		top := inside.Max.Y - draw.GlyphHeight
		c.Label().Text(pool.Name()).Clip(nameWidth/draw.GlyphWidth).Draw(inside.Min.X, top, draw.Style{})
		o.drawSlots(pool, image.Rect(inside.Min.X+nameWidth, top, inside.Max.X, inside.Max.Y))
	}
}
