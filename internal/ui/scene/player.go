package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// Times in ticks.
const (
	throwTicks  = 12 // that the arm stays out
	flinchTicks = 14
)

// heroSprite stands for the whole set of the hero's poses.
const heroSprite = "player-idle"

const framesPerMetre = 1.4 // of the legs: about four ticks a frame at a full run

// drawPlayer draws the player with a share of their opacity.
func (s *Scene) drawPlayer(opacity float64) {
	p := s.frame.Player
	alive := s.frame.Outcome != world.Died
	costume := s.cast.artOf(world.Player)
	at, look := s.placed(&p, costume)
	look.Tint = draw.Untinted.Fade(opacity)
	if alive && p.Invulnerable {
		look.Tint = look.Tint.Fade(safeOpacity(p.SinceHurt))
	}
	s.drawFigure(&p, at, look)
	if !alive {
		return
	}
	if glaze, glazed := s.glazeOf(&p, look); glazed && !look.Flash {
		glaze.Tint = glaze.Tint.Fade(opacity)
		s.drawFigure(&p, at, glaze)
	}
	s.drawStatus(&p, opacity)
}

// drawFigure draws the player in the pose that suits what they are doing.
func (s *Scene) drawFigure(p *world.Actor, at image.Point, look draw.Look) {
	alive := s.frame.Outcome != world.Died
	costume := s.cast.artOf(world.Player)
	switch way, points := s.pointing(p); {
	case costume.sprite != heroSprite:
		s.drawStandIn(p, costume, at, look)
	case p.Dashing:
		s.drawDashing(p, look)
	case p.Hanging:
		s.drawHanging(p, look)
	case points && alive && p.SinceHurt >= flinchTicks:
		s.drawAiming(p, way, look)
	default:
		s.canvas.Draw(s.playerFrame(p, alive), at, look)
	}
}

// safeOpacity is that of a player who cannot be hurt again yet. It wavers gently, and does not blink.
func safeOpacity(sinceHurt int) float64 {
	const middle, swing, period = 0.65, 0.15, 30 // The last is in ticks.
	return middle + swing*math.Cos(2*math.Pi*float64(sinceHurt)/period)
}

// drawDashing lays the hero along the line.
func (s *Scene) drawDashing(p *world.Actor, look draw.Look) {
	s.canvas.Draw(s.canvas.Sprite("player-dash").Loop(s.frame.Tick, 3), s.centre(p), along(dashWay(s.frame), look))
}

// drawHanging has the hero hold on with one hand. A throw shows the other.
func (s *Scene) drawHanging(p *world.Actor, look draw.Look) {
	const back, down = 4, 8 // These pixels bring the hand to the knife's handle.
	feet := s.feet(p).Add(image.Pt(-back*int(p.Facing), down))
	s.canvas.Draw(s.canvas.Sprite("player-hang").Loop(s.frame.Tick, 14), feet, look)
	if p.Aiming || p.SinceFired < throwTicks {
		s.canvas.Draw(armFrame(s.canvas.Sprite("player-arm"), p.Aim), feet, look)
	}
}

// drawStandIn draws a player who wears another sprite. It has no poses, so it fades away at death.
func (s *Scene) drawStandIn(p *world.Actor, costume *art, at image.Point, look draw.Look) {
	const fadeTicks = 30.0
	if s.frame.Outcome == world.Died {
		look.Tint = look.Tint.Fade(1 - float64(p.SinceHurt)/fadeTicks)
	}
	s.canvas.Draw(s.sprite(p, costume), at, look)
}

// pointing returns the way that the player's arm is held out: along the aim, or else
// to a knife that is coming back from in front.
func (s *Scene) pointing(p *world.Actor) (way physics.Vec, points bool) {
	switch {
	case p.Aiming:
		return p.Aim, true
	case p.SinceFired < throwTicks: // a tap's aim is gone before its throw has been seen
		return s.effects.thrown, s.effects.thrown.Y != 0
	}
	return s.effects.awaited, s.effects.awaited.X*p.Facing > 0
}

// drawAiming draws a body that has no throwing arm, and then the arm.
func (s *Scene) drawAiming(p *world.Actor, way physics.Vec, look draw.Look) {
	const lungeTicks, lunge = 4, 2 // pixels
	sprite, tick := s.canvas.Sprite, s.frame.Tick
	body, shoulder := sprite("player-aim").Loop(tick, 10), image.Point{} // from where it is when standing
	switch {
	case !p.Grounded:
		body = sprite("player-air-aim").Loop(tick, 6)
		shoulder = image.Pt(-1, -2)
	case running(p):
		frames, bob := sprite("player-run-aim"), [...]int{-1, 0, -1, -2}
		step := int(s.stride*framesPerMetre) % len(frames)
		if p.Velocity.X*p.Facing < 0 { // backing away
			step = len(frames) - 1 - step
		}
		body = frames[step]
		shoulder.Y = bob[step%len(bob)]
	}
	if p.SinceFired < lungeTicks {
		shoulder = shoulder.Add(image.Pt(draw.Round(lunge*math.Abs(way.X)), -draw.Round(lunge*way.Y)))
	}
	shoulder.X *= int(p.Facing)
	s.canvas.Draw(body, s.feet(p), look)
	s.canvas.Draw(armFrame(sprite("player-arm"), way), s.feet(p).Add(shoulder), look)
}

// armFrame picks from frames that go in even steps from straight down to straight up.
func armFrame(frames draw.Sprite, way physics.Vec) image.Rectangle {
	share := math.Atan2(way.Y, math.Abs(way.X))/math.Pi + 0.5
	return frames.Once(draw.Round(share*float64(len(frames)-1)), 1)
}

func (s *Scene) playerFrame(p *world.Actor, alive bool) image.Rectangle {
	sprite, tick, throwing := s.canvas.Sprite, s.frame.Tick, p.SinceFired < throwTicks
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
