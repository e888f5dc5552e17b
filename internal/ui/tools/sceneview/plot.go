package sceneview

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// These colours tie each curve to its figure.
const (
	expectedInk = draw.Sky
	measuredInk = draw.Gold
)

// A plot turns ticks and values into the fine pane's pixels.
type plot struct {
	room        image.Rectangle
	ticks       int
	least, most float64
}

// newPlot fits the formula's curve, its tolerance, and all that has been measured.
func (v *View) newPlot() plot {
	const flat = 1e-6 // A smaller range would show only rounding.
	l, tolerance := &v.layout, v.play.Claim.Tolerance.Size
	room := l.plot.Inset(margin)
	room.Min.Y += draw.GlyphHeight // The axes are labelled above and below the curves.
	room.Max.Y -= draw.GlyphHeight
	p := plot{room: l.fine(room), ticks: v.play.End(), least: math.Inf(1), most: math.Inf(-1)}
	for tick := range v.play.Length() + 1 {
		p.include(v.play.Expected(tick))
	}
	if p.most-p.least < tolerance {
		p.include(p.least - 2*tolerance)
		p.include(p.most + 2*tolerance)
	}
	if p.most-p.least < flat {
		p.include(math.Round(p.least) - 1)
		p.include(math.Round(p.most) + 1)
	}
	for _, value := range v.play.Measured() {
		p.include(value)
	}
	return p
}

func (p *plot) include(value float64) {
	p.least = min(p.least, value)
	p.most = max(p.most, value)
}

func (p *plot) point(tick int, value float64) physics.Vec {
	return physics.Vec{
		X: float64(p.room.Min.X) + float64(p.room.Dx()*tick)/float64(p.ticks),
		Y: float64(p.room.Max.Y) - float64(p.room.Dy())*(value-p.least)/(p.most-p.least),
	}
}

// drawCurves draws the measurement over the formula. A band shows the tolerance, wherever that is judged.
func (v *View) drawCurves(p plot) {
	c, pen, play := v.ui.Canvas, &v.pen, v.play
	c.Rect(v.layout.fine(v.layout.plot), draw.Night)
	c.Rect(draw.Box(p.room.Min.X, p.room.Min.Y, p.room.Dx(), 1), draw.Slate)
	c.Rect(draw.Box(p.room.Min.X, p.room.Max.Y, p.room.Dx(), 1), draw.Slate)

	band := p.point(0, 0).Sub(p.point(0, play.Claim.Tolerance.Size))
	for tick := 1; tick <= play.Length(); tick++ {
		from, to := p.point(tick-1, play.Expected(tick-1)), p.point(tick, play.Expected(tick))
		ink := draw.Sea
		if tick > play.FirstJudged() {
			pen.convex(expectedInk.Fade(0.25), from.Add(band), to.Add(band), to.Sub(band), from.Sub(band))
			ink = draw.Blue
		}
		pen.line(from, to, 3*v.stroke(), ink)
	}
	if tick, poked := play.FirstPoke(); poked {
		pen.dashes(p.point(tick, p.least), p.point(tick, p.most), v.stroke(), draw.Amber)
	}
	measured := play.Measured()
	for tick := 1; tick < len(measured); tick++ {
		pen.line(p.point(tick-1, measured[tick-1]), p.point(tick, measured[tick]), v.stroke(), measuredInk)
	}
	pen.dot(p.point(play.Tick(), measured[play.Tick()]), 2.5*v.stroke(), measuredInk)
}

// drawAxes labels the top and the bottom of the plot, and its end.
func (v *View) drawAxes(p plot) {
	c, room := v.ui.Canvas, v.layout.plot.Inset(2)
	bottom := room.Max.Y - draw.GlyphHeight
	rounded(c.Label().Ink(draw.Ash), p.most, 2).Draw(room.Min.X+2, room.Min.Y, draw.Style{})
	rounded(c.Label().Ink(draw.Ash), p.least, 2).Draw(room.Min.X+2, bottom, draw.Style{})
	c.Label().Ink(draw.Ash).Fixed(float64(p.ticks)*physics.Tick, 2).Text(" s").Draw(room.Max.X-2, bottom, draw.Style{Align: draw.Right})
}
