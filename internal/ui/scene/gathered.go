package scene

import (
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// drawGathered draws the bullets of an enemy's weapon that have become the player's, as small blades.
// They point outwards as they circle, and have tails once they are let fly.
func (s *Scene) drawGathered(arm *frame.Weapon, dim float64) {
	const tailTicks = 3
	blade := s.canvas.BulletSprite(draw.Gathered)[0]
	tint := draw.Untinted.Fade(1 - dimOf(clutterOf(s.census.all.circling)))
	for i := range arm.Bullets {
		b := &arm.Bullets[i]
		if !b.Gathered {
			continue
		}
		step := b.Velocity.Scale(physics.Tick)
		at := s.camera.Moving(b.Position.Sub(step), b.Position)
		if b.State == bullet.Circling {
			look := draw.Pointing(b.Position.Sub(s.frame.Player.Position).Angle())
			look.Tint = tint
			s.canvas.Draw(blade, at, look)
			continue
		}
		tail := b.Position.Sub(step.Scale(float64(min(b.Age, tailTicks))))
		s.canvas.Line(s.camera.Moving(tail.Sub(step), tail), at, draw.Sky.Fade(1-dim))
	}
	s.canvas.Bullets(arm.Bullets, draw.Shots{Gathered: true, Sprite: draw.Gathered, Dim: dim}, s.camera)
}

// drawReleaseHint says under the player what lets their gathered bullets fly, until they have done that once.
func (s *Scene) drawReleaseHint() {
	const below = 44 // pixels
	if s.census.all.circling > 0 && s.teachesRelease() {
		at := s.centre(&s.frame.Player)
		top := min(at.Y+below, draw.Height-s.Covered-draw.LineHeight)
		s.setGathered().Draw(at.X, top, draw.Style{Align: draw.Centre, Outline: true})
	}
}

// drawGatheredCount says the same under the weapon in hand, from then on.
func (s *Scene) drawGatheredCount() {
	const top = hudMargin + 50 // pixels
	if s.census.all.circling > 0 && !s.teachesRelease() {
		s.drawTag(s.setGathered(), image.Pt(0, top))
	}
}

func (s *Scene) teachesRelease() bool { return s.Coaching && !s.effects.hasReleased }

func (s *Scene) setGathered() *draw.Label {
	label, held := s.canvas.Label(), s.census.all.circling
	if !s.Coaching {
		return label.Ink(draw.Ice).Int(held).Text(" gathered")
	}
	return s.withKeys(label, "{recall} lets ").Ink(draw.Ice).Int(held).Ink(draw.White).Text(" fly")
}

// release sends one ring out from the player, however many bullets are let fly.
func (fx *effects) release(f *frame.Frame) {
	fx.hasReleased = true
	if fx.releases.allows() {
		fx.wave(f.Player.Position, 3, draw.Ice)
		fx.rattle(firmShake)
	}
}
