package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

func (s *Scene) drawJumper(a *world.Actor, look *art) {
	c, frame := s.canvas, s.sprite(a, look)
	switch {
	case !a.Grounded && a.Velocity.Y > 0:
		frame = c.Sprite("jumper-air")[0]
	case !a.Grounded:
		frame = c.Sprite("jumper-air")[1]
	case a.Windup:
		frame = c.Sprite("jumper-crouch")[0]
	}
	s.drawPose(a, look, frame)
}

func (s *Scene) drawSpitting(a *world.Actor, look *art) {
	s.drawSprite(a, look)
	if a.Windup {
		s.canvas.Draw(s.canvas.Sprite("twinkle").Loop(s.beat(a), twinkleTicks), s.at(a, a.Aim.Scale(a.Size.X/2)), draw.Look{})
	}
}

func (s *Scene) drawTurret(a *world.Actor, look *art) {
	const axle, recoilTicks = 8, 8 // pixels above the feet; ticks
	c, lamp := s.canvas, 0
	if a.Windup {
		lamp = 1
	}
	s.drawPose(a, look, c.Sprite(look.sprite).Once(lamp, 1))
	barrel := draw.Pointing(a.Aim.Angle())
	barrel.Flash = s.flashes(a.SinceHurt)
	barrel.Scale = s.fitted(a, look).Stretch.Y
	c.Draw(c.Sprite("turret-barrel")[1-min(a.SinceFired/recoilTicks, 1)], s.feet(a).Sub(image.Pt(0, draw.Round(axle*barrel.Scale))), barrel)
}

// drawByPhase has the sprite grow fiercer, unless another of its set has been asked for.
func (s *Scene) drawByPhase(a *world.Actor, look *art) {
	sprite, phases := look.sprite, [...]string{"boss-1", "boss-2", "boss-3"}
	if sprite == phases[0] {
		sprite = phases[min(a.Phase, len(phases)-1)]
	}
	s.drawPose(a, look, s.canvas.Sprite(sprite).Loop(s.beat(a), look.pace))
}
