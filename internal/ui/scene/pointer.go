package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// Hero returns the pixel of the picture that throws start from: the player's middle
// after the latest step, however far the world is lifted. Shake is left out.
func (s *Scene) Hero() image.Point {
	view := s.frame.View
	return draw.NewCamera(view, view, 1).Shift(image.Pt(0, -s.lift())).Fixed(s.frame.Player.Position)
}

// DrawAim paints a short dotted line along the player's aim, if there is one, over
// the latest [Scene.Draw]. The dots are white in ink, to show on light and dark alike.
func (s *Scene) DrawAim() {
	const dots, first, spacing = 5, 20, 8 // the last two are pixels
	p := s.frame.Player
	if !p.Aiming || s.frame.Outcome != world.Playing {
		return
	}
	from := s.camera.Moving(p.Before.Position, p.Position)
	for i := range dots {
		size, colour := 2, draw.White
		if i == dots-1 {
			size = 4
			colour = draw.Gold
		}
		way := p.Aim.Scale(float64(first + i*spacing))
		dot := draw.Box(from.X+draw.Round(way.X)-size/2, from.Y-draw.Round(way.Y)-size/2, size, size)
		s.canvas.Plate(dot.Inset(-1), draw.Ink)
		s.canvas.Rect(dot, colour)
	}
}

// DrawReticle paints a cross round a pixel, which no bullet looks like.
func (s *Scene) DrawReticle(at image.Point) {
	const gap, arm = 3, 5 // pixels
	for _, part := range [...]image.Rectangle{
		draw.Box(-gap-arm, -1, arm, 2), draw.Box(gap, -1, arm, 2),
		draw.Box(-1, -gap-arm, 2, arm), draw.Box(-1, gap, 2, arm),
	} {
		s.canvas.Rect(part.Add(at).Inset(-1), draw.Ink)
		s.canvas.Rect(part.Add(at), draw.White)
	}
}
