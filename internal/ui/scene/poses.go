package scene

import (
	"cmp"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// of returns the sprite for what an actor is doing, or nothing if its own will do.
func (p *poses) of(a *world.Actor) string {
	switch {
	case a.Stunned:
		return p.stunned
	case a.Windup && p.windup != "":
		return p.windup
	case a.Striking && p.striking != "":
		return p.striking
	case running(a):
		return p.moving
	}
	return ""
}

func (s *Scene) drawPosed(a *world.Actor, look *art) {
	s.drawPose(a, look, s.canvas.Sprite(cmp.Or(look.poses.of(a), look.sprite)).Loop(s.beat(a), look.pace))
}

// drawBatter holds the end of a swing for as long as the other side is open.
func (s *Scene) drawBatter(a *world.Actor, look *art) {
	const pace = 3 // ticks
	if !a.Striking {
		s.drawSprite(a, look)
		return
	}
	swing := s.canvas.Sprite("batter-swing")
	s.drawPose(a, look, swing.Once(a.SinceDefended, pace))
}

// drawWeaver hangs it from a thread that fades upwards.
func (s *Scene) drawWeaver(a *world.Actor, look *art) {
	const lengths, length = 6, 12 // pixels
	from := s.at(a, physics.Vec{Y: a.Size.Y / 2})
	for i := range lengths {
		s.canvas.Rect(draw.Box(from.X, from.Y-(i+1)*length, 1, length), draw.White.Fade(1-float64(i)/lengths))
	}
	s.drawPosed(a, look)
}
