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
	c.Draw(frame, s.feet(a), standing(a))
}

func (s *Scene) drawSpitting(a *world.Actor, look *art) {
	s.drawSprite(a, look)
	if a.Windup {
		s.canvas.Draw(s.canvas.Sprite("twinkle").Loop(s.beat(a), 3), s.at(a, a.Aim.Scale(a.Size.X/2)), draw.Look{})
	}
}

func (s *Scene) drawTurret(a *world.Actor, look *art) {
	const axle, recoilTicks = 8, 8 // pixels above the feet; ticks
	c, lamp := s.canvas, 0
	if a.Windup {
		lamp = 1
	}
	c.Draw(c.Sprite(look.sprite)[lamp], s.feet(a), standing(a))
	barrel := draw.Pointing(a.Aim.Angle())
	barrel.Flash = flashing(a)
	c.Draw(c.Sprite("turret-barrel")[1-min(a.SinceFired/recoilTicks, 1)], s.feet(a).Sub(image.Pt(0, axle)), barrel)
}

func (s *Scene) drawBoss(a *world.Actor, look *art) {
	c, phases := s.canvas, [...]string{look.sprite, "boss-2", "boss-3"}
	frame := c.Sprite(phases[min(a.Phase, len(phases)-1)]).Loop(s.beat(a), 6)
	c.Draw(frame, s.centre(a), draw.Look{Mirror: a.Facing < 0})
	if flashing(a) { // only faintly: so large a thing, hit so often, would strobe
		c.Draw(frame, s.centre(a), draw.Look{Mirror: a.Facing < 0, Tint: draw.Red.Fade(0.45)})
	}
}
