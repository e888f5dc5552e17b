package scene

import (
	"cmp"
	"math"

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

// drawPosed draws an enemy in its pose, with a mark over it as it warns and stars while
// it is stunned.
func (s *Scene) drawPosed(a *world.Actor, look *art) {
	const above, stars, orbit, turn = 0.6, 3, 0.7, 0.12 // m; m; radians a tick
	c, posed := s.canvas, art{sprite: cmp.Or(look.poses.of(a), look.sprite), pace: look.pace, floats: look.floats}
	s.drawSprite(a, &posed)
	if a.Windup {
		c.Draw(c.Sprite("warning").Loop(s.beat(a), 4), s.at(a, physics.Vec{Y: a.Size.Y/2 + above}), draw.Look{Anchor: draw.Feet})
	}
	for i := 0; a.Stunned && i < stars; i++ {
		way := physics.Heading(turn*float64(s.beat(a)) + 2*math.Pi*float64(i)/stars)
		at := physics.Vec{X: a.Facing*a.Size.X/3 + orbit*way.X, Y: a.Size.Y/2 + orbit*way.Y/4}
		c.Draw(c.Sprite("twinkle").Loop(s.beat(a)+i, 4), s.at(a, at), draw.Look{})
	}
}

// drawBatter holds the end of a swing for as long as the other side is open.
func (s *Scene) drawBatter(a *world.Actor, look *art) {
	const pace = 3 // ticks
	if !a.Striking {
		s.drawSprite(a, look)
		return
	}
	swing := s.canvas.Sprite("batter-swing")
	s.canvas.Draw(swing[min(a.SinceDefended/pace, len(swing)-1)], s.feet(a), standing(a))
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
