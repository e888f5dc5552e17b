package scene

import (
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// drawGhost draws the best run at the same moment of the level's clock. It grows faint
// near the player, so that the two are never confused, and vanishes once it has won.
func (s *Scene) drawGhost() {
	const opacity, near, fadeTicks, runningSpeed, ticksPerStep = 0.55, 1.5, 20.0, 1, 4 // metres; m/s
	tick := s.frame.Score.Ticks
	if s.Ghost.Ticks() == 0 || s.frame.Outcome != world.Playing {
		return
	}
	now, before, sprite := s.Ghost.At(tick), s.Ghost.At(tick-1), s.canvas.Sprite
	frame := sprite("player-idle").Loop(tick, 10)
	switch {
	case !now.Grounded && now.Velocity.Y > 0:
		frame = sprite("player-jump").Loop(tick, 6)
	case !now.Grounded:
		frame = sprite("player-fall").Loop(tick, 6)
	case math.Abs(now.Velocity.X) > runningSpeed:
		frame = sprite("player-run").Loop(tick, ticksPerStep)
	}
	apart := now.Feet.Sub(s.frame.Player.Feet()).Len() / near
	tint := draw.Ice.Fade(opacity).Fade(apart).Fade(1 - float64(tick-s.Ghost.Ticks())/fadeTicks)
	if tint != tint.Fade(0) {
		s.canvas.Draw(frame, s.camera.Moving(before.Feet, now.Feet), draw.Look{Anchor: draw.Feet, Mirror: now.Left, Tint: tint})
	}
}
