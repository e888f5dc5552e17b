package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// Times in ticks.
const (
	throwTicks  = 12 // that the arm stays out
	flinchTicks = 14
	blinkTicks  = 4
)

func (s *Scene) drawPlayer() {
	p := s.world.Player()
	alive := s.world.Outcome() != world.Died
	look := standing(&p)
	if alive && p.Invulnerable && p.SinceHurt/blinkTicks%2 == 1 {
		look.Tint = draw.Untinted.Fade(0.35)
	}
	s.canvas.Draw(s.playerFrame(&p, alive), s.feet(&p), look)
}

func (s *Scene) playerFrame(p *world.Actor, alive bool) image.Rectangle {
	const framesPerMetre = 1.4 // about four ticks a frame at a full run
	sprite, tick, throwing := s.canvas.Sprite, s.world.Tick(), p.SinceFired < throwTicks
	step := int(s.stride * framesPerMetre)
	switch {
	case !alive:
		return sprite("player-dead").Once(p.SinceHurt, 7)
	case p.SinceHurt < flinchTicks:
		return sprite("player-hurt")[0]
	case !p.Grounded && throwing:
		return sprite("player-air-throw").Once(p.SinceFired, 5)
	case !p.Grounded && p.Velocity.Y > 0:
		return sprite("player-jump").Loop(tick, 6)
	case !p.Grounded:
		return sprite("player-fall").Loop(tick, 6)
	case running(p) && throwing:
		return sprite("player-run-throw").Loop(step, 1)
	case running(p):
		return sprite("player-run").Loop(step, 1)
	case throwing:
		return sprite("player-throw").Once(p.SinceFired, 4)
	}
	return sprite("player-idle").Loop(tick, 10)
}
