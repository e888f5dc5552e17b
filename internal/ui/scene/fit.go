package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

func (s *Scene) framesOf(look *art) draw.Sprite {
	if look.picture != nil {
		return look.picture.frames
	}
	return s.canvas.Sprite(look.sprite)
}

// fitted returns how to draw a frame of an actor's art so that it faces the right way and fits the body.
func (s *Scene) fitted(a *world.Actor, look *art) draw.Look {
	how := draw.Look{Mirror: a.Facing < 0, Flash: s.flashes(a.SinceHurt), Stretch: physics.Vec{X: 1, Y: 1}}
	switch {
	case look.body != physics.Vec{}:
		how.Stretch = physics.Vec{X: a.Size.X / look.body.X, Y: a.Size.Y / look.body.Y}
	case look.isActor:
		how.Stretch = stretchOver(s.framesOf(look)[0].Size(), draw.Pixels(a.Size))
	}
	if look.picture != nil {
		how.Sheet = look.picture.sheet
	}
	return how
}

// stretchOver fits a frame that was not drawn for any one body. It keeps its pixels if it overhangs
// only a little, and its shape unless that would be narrower than the body or much wider.
func stretchOver(frame, body image.Point) physics.Vec {
	const mostHeight, mostWidth = 1.3, 2.5 // These are multiples of the body's.
	exact := physics.Vec{X: float64(body.X) / float64(frame.X), Y: float64(body.Y) / float64(frame.Y)}
	scale := exact.Y
	if scale < 1 && scale*mostHeight >= 1 {
		scale = 1
	}
	return physics.Vec{X: min(max(scale, exact.X), mostWidth*exact.X), Y: scale}
}
