package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// rock fills a loose thing that is neither wood nor metal.
const rock = "rock"

// heavy reports whether a thing is loose, and weighs enough to be feared.
func heavy(t *world.Thing) bool {
	const least = 20 // kg
	return t.Mass >= least && t.Class.Traits().Loose
}

// isBeam reports whether a rectangle is too long to pass for a box.
func isBeam(size physics.Vec) bool {
	const slender = 2
	return max(size.X, size.Y) > slender*min(size.X, size.Y)
}

// isBox reports whether a crate is just that, and not a beam, a weight or some other shape.
func (s *Scene) isBox(a *world.Actor) bool {
	t := &s.level.Rules.Things[a.Thing]
	return !isBeam(a.Size) && !heavy(t) && s.forms.parts[t.Form] == nil
}

// drawCrate draws a rectangular one of stone.
func (s *Scene) drawCrate(a *world.Actor, look *art) {
	s.drawBlock(a, look.fillings(&s.level.Rules.Things[a.Thing])[0])
	s.markLoose(a)
}

// markLoose sets a loose thing apart from ground of the same stuff. It is lit as a ball
// or a bevelled block, a beam has straps, and a heavy thing shows a weight.
func (s *Scene) markLoose(a *world.Actor) {
	if !a.Traits.Loose || s.isBox(a) && finishOf[a.Material] != nil {
		return
	}
	c, t := s.canvas, &s.level.Rules.Things[a.Thing]
	parts, middle := s.forms.parts[t.Form], physics.Vec{}
	switch {
	case parts != nil && t.Form.Round:
		c.Stretch(c.Sprite("ball-shade")[0], s.centre(a), draw.Pixels(a.Size), draw.Look{Tint: draw.Untinted.Fade(0.35)})
	case parts != nil:
		s.bevel(a)
		for _, corner := range parts[0] { // the middle of its box may lie outside it
			middle = middle.Add(corner.Scale(1 / float64(len(parts[0]))))
		}
	case isBeam(a.Size):
		s.bevel(a)
		s.strap(a)
	default:
		s.bevel(a)
	}
	if weight := c.Sprite("mark-weight")[0]; heavy(t) && min(a.Size.X, a.Size.Y)*draw.PixelsPerMetre > float64(weight.Dx()) {
		c.Draw(weight, s.at(a, middle.Rotate(s.angle(a))), draw.Look{Angle: s.angle(a)})
	}
}

// bevel lightens the edges that face the light, and darkens the others.
func (s *Scene) bevel(a *world.Actor) {
	const inset = 1.5 / draw.PixelsPerMetre
	light := physics.Vec{X: -0.6, Y: 0.8}
	s.eachEdge(a, func(from, to physics.Vec) {
		along := to.Sub(from).Unit()
		out := physics.Vec{X: -along.Y, Y: along.X}
		colour := draw.White.Fade(0.6 * out.Dot(light))
		if out.Dot(light) < 0 {
			colour = draw.Ink.Fade(-0.6 * out.Dot(light))
		}
		from = from.Add(along.Sub(out).Scale(inset))
		to = to.Sub(along.Add(out).Scale(inset))
		size := image.Pt(draw.Round(to.Sub(from).Len()*draw.PixelsPerMetre), 1)
		s.canvas.Stretch(s.canvas.Sprite("pixel")[0], s.at(a, from.Lerp(to, 0.5)), size, draw.Look{Angle: along.Angle(), Tint: colour})
	})
}

// strap puts an iron band round each end of a beam.
func (s *Scene) strap(a *world.Actor) {
	const fromEnd, shortest = 0.45, 2.5 // m
	length, thickness, pose := a.Size.X, a.Size.Y, s.filling(a)
	if thickness > length {
		length, thickness = thickness, length
		pose.Angle += math.Pi / 2
	}
	if length < shortest {
		return
	}
	strap := s.canvas.Sprite("mark-strap")[0]
	for _, side := range [2]float64{-1, 1} {
		at := s.at(a, physics.Heading(pose.Angle).Scale(side*(length/2-fromEnd)))
		s.canvas.Tile(strap, at, image.Pt(strap.Dx(), draw.Round(thickness*draw.PixelsPerMetre)), pose)
	}
}
