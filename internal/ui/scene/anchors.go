package scene

import (
	"image"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// lockTicks is how long the highlight takes to close in on a new anchor.
const lockTicks = 7

// faint is the opacity of an anchor that cannot be dashed to yet.
const faint = 0.4

// A highlight follows the anchor that a dash would go to.
type highlight struct {
	at    physics.Vec
	shown bool
	age   int // It has been on this anchor for so many ticks.
}

// settledHighlight returns that of a frame that has no past.
func settledHighlight(f *frame.Frame) highlight {
	return highlight{at: f.Anchor.Position, shown: f.Anchored, age: lockTicks}
}

func (h *highlight) observe(f *frame.Frame) {
	const leap = 1 // An anchor that is this many metres from the last is another.
	h.age = min(h.age+1, lockTicks)
	if !h.shown || f.Anchor.Before.Sub(h.at).Len() > leap {
		h.age = 0
	}
	h.at = f.Anchor.Position
	h.shown = f.Anchored
}

// drawAnchors marks every enemy that can be dashed to, and puts corners round the anchor that is chosen.
func (s *Scene) drawAnchors() {
	const knifeHalf, gap, closing = 13, 8, 14 // pixels
	f, half := s.frame, image.Pt(knifeHalf, knifeHalf)
	for i := range f.Actors {
		a := &f.Actors[i]
		if a.Marked {
			s.drawMark(a)
		}
		if f.Anchored && f.Anchor.Enemy && a.Traits.Enemy && a.Area().Contains(f.Anchor.Position) {
			half = draw.Pixels(a.Size).Div(2).Add(image.Pt(gap, gap))
		}
	}
	if !f.Anchored {
		return
	}
	open := 1 - float64(s.anchor.age)/lockTicks
	wider := draw.Round(closing * open * open)
	s.drawCorners(s.anchorPixel(), half.Add(image.Pt(wider, wider)))
}

// drawMark draws it faintly on an enemy that is out of reach.
func (s *Scene) drawMark(a *world.Actor) {
	var look draw.Look
	if a.Position.Sub(s.frame.Player.Position).Len() > world.DashReach {
		look.Tint = draw.Untinted.Fade(faint)
	}
	s.canvas.Draw(s.canvas.Sprite("anchor-mark")[0], s.centre(a), look)
}

func (s *Scene) anchorPixel() image.Point {
	return s.camera.Moving(s.frame.Anchor.Before, s.frame.Anchor.Position)
}

func (s *Scene) drawCorners(middle, half image.Point) {
	corner, tint := s.canvas.Sprite("anchor-corner")[0], draw.Untinted
	if s.frame.Anchor.Waiting {
		tint = tint.Fade(faint)
	}
	for i, way := range [...]image.Point{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		at := middle.Add(image.Pt(way.X*half.X, way.Y*half.Y))
		s.canvas.Draw(corner, at, draw.Look{Anchor: draw.Corner, Angle: float64(i) * math.Pi / 2, Tint: tint})
	}
}

// drawDashLine joins the player to the anchor: with a faint thread before a dash, and a taut line during one.
func (s *Scene) drawDashLine() {
	f := s.frame
	if !f.Anchored || f.Anchor.Waiting {
		return
	}
	from, to := s.centre(&f.Player), s.anchorPixel()
	if f.Player.Dashing {
		s.drawTautLine(from, to)
	} else {
		s.drawThread(from, to)
	}
}

// drawThread draws dots that drift towards the anchor.
func (s *Scene) drawThread(from, to image.Point) {
	const spacing, margin, ticksToAPixel = 10, 14, 2 // The first two are pixels.
	length := spanOf(from, to).Len()
	for back := float64(margin + spacing - s.frame.Tick/ticksToAPixel%spacing); back < length-margin; back += spacing {
		at := between(to, from, back/length)
		s.canvas.Rect(draw.Box(at.X, at.Y+1, 2, 1), draw.Ink.Fade(0.4))
		s.canvas.Rect(draw.Box(at.X, at.Y, 2, 1), draw.Lime.Fade(0.85))
	}
}

// drawTautLine draws one that whips from side to side as it takes the strain.
func (s *Scene) drawTautLine(from, to image.Point) {
	const pieces, widest, waves = 12, 7, 1.5 // The second is pixels.
	span := spanOf(from, to)
	slack := max(float64(s.wake.whipLeft)-s.camera.Share, 0) / whipTicks
	across := span.Unit().Rotate(math.Pi / 2).Scale(widest * slack)
	for _, layer := range [...]struct {
		width  int
		colour draw.Color
	}{{4, draw.Ink.Fade(0.6)}, {2, draw.Lime}, {1, draw.Untinted}} {
		last := from
		for i := 1; i <= pieces; i++ {
			share := float64(i) / pieces
			aside := across.Scale(math.Sin(math.Pi*share) * math.Sin(2*math.Pi*(waves*share+slack)))
			next := between(from, to, share).Add(image.Pt(draw.Round(aside.X), -draw.Round(aside.Y)))
			if slack > 0 || i == pieces {
				s.drawStroke(last, next, layer.width, layer.colour)
				last = next
			}
		}
	}
}

// drawStroke draws a line that is some pixels wide.
func (s *Scene) drawStroke(from, to image.Point, width int, tint draw.Color) {
	span := spanOf(from, to)
	size := image.Pt(draw.Round(span.Len())+1, width)
	s.canvas.Stretch(s.canvas.Sprite("pixel")[0].Inset(1), between(from, to, 0.5), size, draw.Look{Angle: span.Angle(), Tint: tint})
}

// spanOf returns the pixels from one to another, with y up.
func spanOf(from, to image.Point) physics.Vec {
	return physics.Vec{X: float64(to.X - from.X), Y: float64(from.Y - to.Y)}
}

func between(from, to image.Point, share float64) image.Point {
	span := spanOf(from, to).Scale(share)
	return from.Add(image.Pt(draw.Round(span.X), -draw.Round(span.Y)))
}

// dashWay returns the way that a dashing player is going. One who is held up faces ahead.
func dashWay(f *frame.Frame) physics.Vec {
	const ahead = 0.01 // m
	p := &f.Player
	return p.Position.Sub(p.Before.Position).Add(physics.Vec{X: p.Facing * ahead})
}
