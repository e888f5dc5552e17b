package scene

import (
	"image"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// An exitWatch follows a level's exit, which may be shut until its signals hold.
type exitWatch struct {
	at        physics.Vec
	shut      bool
	hasOpened bool // It has been seen shut, and is not now.
	justNow   bool // It opened in the latest tick.
}

func (e *exitWatch) observe(f *frame.Frame) {
	e.justNow = false
	for i := range f.Actors {
		if a := &f.Actors[i]; a.Class == world.Exit {
			e.justNow = e.shut && !a.Idle
			e.hasOpened = (e.hasOpened || e.shut) && !a.Idle
			e.shut = a.Idle
			e.at = a.Position
			return
		}
	}
}

// ExitOpened reports whether that happened in the latest frame.
func (s *Scene) ExitOpened() bool { return s.exit.justNow }

func (fx *effects) openExit(at physics.Vec) {
	fx.makeRoom()
	fx.ring("twinkle", at, 8)
	fx.ring("twinkle", at, 20)
	fx.play("puff", at, puffLife)
}

func (s *Scene) drawExit(a *world.Actor, look *art) {
	if a.Idle {
		s.drawPose(a, look, s.canvas.Sprite("exit-shut")[0])
		return
	}
	if s.exit.hasOpened {
		s.drawShaft(s.feet(a))
	}
	s.drawSprite(a, look)
}

// drawOffer marks one that a map has placed. Those of a hall are drawn as what they offer, by package hall.
func (s *Scene) drawOffer(a *world.Actor, look *art) {
	if s.frame.Stage == nil {
		s.drawHovering(a, look)
	}
}

// drawShaft stands a column of light on a place, so that it is found after a fight.
func (s *Scene) drawShaft(feet image.Point) {
	const width, bands, bandHeight = 28, 12, 8 // The first and last are in pixels.
	for i := range bands {
		band := draw.Box(feet.X-width/2, feet.Y-(i+1)*bandHeight, width, bandHeight)
		s.canvas.Rect(band, draw.Gold.Fade(0.55*float64(bands-i)/bands))
	}
}

// drawWayOut points to an exit that has opened: from above it, or from the edge of the picture that it lies beyond.
func (s *Scene) drawWayOut() {
	const above, margin, size, ticksPerPixel, sway = 44, 14, 7, 5, 4 // All but the fourth are in pixels.
	if !s.exit.hasOpened || s.frame.Outcome != world.Playing {
		return
	}
	exit, bounds := s.camera.Fixed(s.exit.at), draw.Bounds().Inset(margin)
	at := image.Pt(min(max(exit.X, bounds.Min.X), bounds.Max.X), min(max(exit.Y-above, secondRow+above), bounds.Max.Y))
	way := image.Pt(0, 1)
	switch {
	case exit.X > draw.Width:
		way = image.Pt(1, 0)
	case exit.X < 0:
		way = image.Pt(-1, 0)
	case exit.Y < at.Y:
		way = image.Pt(0, -1)
	}

	at = at.Add(way.Mul(s.frame.Tick / ticksPerPixel % sway))
	s.drawArrowhead(at.Add(way.Mul(2)), way, size+3, draw.Ink)
	s.drawArrowhead(at, way, size, draw.Gold)
}

// drawArrowhead draws a triangle from its tip. The way that it points is one pixel along an axis.
func (s *Scene) drawArrowhead(tip, way image.Point, size int, colour draw.Color) {
	across := image.Pt(way.Y, way.X)
	for i := range size {
		middle := tip.Sub(way.Mul(i))
		s.canvas.Line(middle.Sub(across.Mul(i)), middle.Add(across.Mul(i)), colour)
	}
}
