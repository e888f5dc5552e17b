package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// drawCables draws those in view, and returns how many they were.
func (s *Scene) drawCables() (drawn int) {
	s.placePlugs()
	for i := range s.cables.list {
		c := &s.cables.list[i]
		lit := s.isLit(c)
		if left := c.from.shareLeft(s.frame.Tick); lit && left > c.to.timeLeft {
			c.to.timeLeft = left
			c.to.colour = c.colour
		}
		if drawn == mostCables || s.isGone(c.from) || s.isGone(c.to) {
			continue
		}
		// It runs level with its lower end, so that it keeps to the floor and is not taken for a rope.
		from, to := c.from.at, c.to.at
		corner := image.Pt(to.X, from.Y)
		if to.Y > from.Y {
			corner = image.Pt(from.X, to.Y)
		}
		first := s.drawLeg(from, corner, c.colour, lit)
		second := s.drawLeg(corner, to, c.colour, lit)
		if first || second {
			drawn++
		}
	}
	return drawn
}

// drawLeg draws a level or upright part of a cable, and reports whether any of it is in view.
// It is dots while it is dark, and a line along which the dots run while it is lit.
func (s *Scene) drawLeg(from, to image.Point, colour draw.Color, lit bool) bool {
	const pitch, dot = 6, 2 // pixels
	leg := image.Rectangle{Min: from, Max: to}.Canon()
	leg.Max = leg.Max.Add(image.Pt(1, 1))
	leg = leg.Intersect(draw.Bounds())
	if leg.Empty() {
		return false
	}
	s.canvas.Rect(leg.Inset(-1), draw.Ink.Fade(0.45))
	ink, phase := colour.Fade(0.9), 0
	if lit {
		s.canvas.Rect(leg, colour)
		ink = draw.White
		phase = s.frame.Tick / 2 % pitch
	}
	if to.X < from.X || to.Y < from.Y {
		phase = -phase
	}
	step, size := image.Pt(1, 0), image.Pt(dot, 1)
	offset := from.X - leg.Min.X
	if from.X == to.X {
		step = image.Pt(0, 1)
		size = image.Pt(1, dot)
		offset = from.Y - leg.Min.Y
	}
	for along := (offset + phase) % pitch; along < max(leg.Dx(), leg.Dy()); along += pitch {
		at := leg.Min.Add(step.Mul(along))
		s.canvas.Rect(image.Rectangle{Min: at, Max: at.Add(size)}.Intersect(leg), ink)
	}
	return true
}

// drawTimers shows the time that a switch has left, over it and over each thing that it drives.
func (s *Scene) drawTimers() {
	const width, height, above = 22, 3, 17 // pixels
	if len(s.cables.plugs) == 0 {
		return
	}
	for i := range s.frame.Actors {
		a := &s.frame.Actors[i]
		if p := s.plugAt(a); p != nil && p.timeLeft > 0 {
			s.canvas.Bar(draw.Box(p.at.X-width/2, p.at.Y-above, width, height), p.timeLeft, p.colour)
		}
	}
}
