package scene

import (
	"image"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// drawStuck draws the bullets that stand in wood.
func (s *Scene) drawStuck() {
	for i := range s.frame.Weapons {
		arm := &s.frame.Weapons[i]
		if s.census.of[i].stuck == 0 {
			continue
		}
		for k := range arm.Bullets {
			if arm.Bullets[k].State == bullet.Stuck {
				s.drawBlade(&arm.Bullets[k], arm)
			}
		}
	}
}

// drawBlade draws the part of a stuck bullet that is out of the wood. It swings about
// the place where it goes in.
func (s *Scene) drawBlade(b *frame.Bullet, arm *frame.Weapon) {
	c, frame := s.canvas, s.canvas.BulletSprite(arm.Sprite)[0]
	length, scale := s.lengthOf(arm), s.lengthOf(arm)*draw.PixelsPerMetre/float64(frame.Dx())
	entry := b.Position.Add(physics.Heading(b.Angle).Scale((0.5 - physics.Bite) * length))
	before := entry.Sub(b.Velocity.Scale(physics.Tick))
	angle := b.Angle + quiver(int(b.Age))
	out := physics.Heading(angle).Scale(-(1 - physics.Bite) * length)
	middle := s.camera.Moving(before.Add(out.Scale(0.5)), entry.Add(out.Scale(0.5)))

	look := draw.Pointing(angle)
	if b.Ledge { // a bright tread, level with the feet that it bears
		tread := image.Pt(draw.Round(out.Len()*draw.PixelsPerMetre), c.Sprite("tread")[0].Dy())
		c.Stretch(c.Sprite("tread")[0], middle, tread, look)
	}
	frame.Max.X -= draw.Round(physics.Bite * float64(frame.Dx()))
	look.Scale = scale
	c.Draw(frame, middle, look)
}

// lengthOf returns how long a weapon's bullets are drawn, in metres.
func (s *Scene) lengthOf(arm *frame.Weapon) float64 {
	if arm.Size > 0 {
		return arm.Size
	}
	return float64(s.canvas.BulletSprite(arm.Sprite)[0].Dx()) / draw.PixelsPerMetre
}

// quiver returns how far a blade is bent, in radians, so many ticks after it stuck.
func quiver(age int) float64 {
	const widest, ticks, period = 0.42, 26.0, 5.0
	left := max(0, 1-float64(age)/ticks)
	return widest * left * left * math.Sin(2*math.Pi*float64(age)/period)
}

// knivesOut returns how many of the player's bullets are stuck or coming back, and
// how many may be. In a level with no wood, none may.
func (s *Scene) knivesOut() (out, most int) {
	if !s.hasWood {
		return 0, 0
	}
	inHand := s.frame.InHand
	for i := range s.frame.Weapons {
		arm := &s.frame.Weapons[i]
		if arm.Stick == 0 || !slices.Contains(s.frame.Arsenal, arm.Name) {
			continue
		}
		if n := s.census.of[i].out; n > 0 || arm.Name == inHand {
			out += n
			most += max(arm.Stick, n)
		}
	}
	return out, most
}

// mostPips is how many knives are shown one by one.
const mostPips = 5

// drawKnives shows a knife for each that may yet stick, and an empty sheath for each
// that is out.
func (s *Scene) drawKnives(corner image.Point) {
	const pitch, height, padding = 9, 15, 3 // pixels
	c, icon := s.canvas, s.canvas.Sprite("ui-knife")
	out, most := s.knivesOut()
	first := corner.Add(image.Pt(padding+pitch/2, height/2))
	if most > mostPips {
		label := c.Label().Int(out).Text(" out")
		c.Plate(draw.Box(corner.X, corner.Y, pitch+3*padding+label.Size(draw.Style{}).X, height), draw.Ink.Fade(hudShade))
		c.Draw(icon[0], first, draw.Look{})
		label.Draw(corner.X+pitch+2*padding, corner.Y+padding, draw.Style{})
	} else if most > 0 {
		c.Plate(draw.Box(corner.X, corner.Y, most*pitch+2*padding, height), draw.Ink.Fade(hudShade))
		for i := range most {
			c.Draw(icon.Once(i+out+1-most, 1), first.Add(image.Pt(i*pitch, 0)), draw.Look{})
		}
	}
}

// drawPips repeats that count over the player's head while any knife is out, since
// that is where the eyes are in a climb.
func (s *Scene) drawPips(feet image.Point) {
	const pitch, above = 4, 36 // pixels
	out, most := s.knivesOut()
	if out == 0 || most > mostPips {
		return
	}
	for i := range most {
		pip, colour := draw.Box(feet.X-most*pitch/2+i*pitch, feet.Y-above, pitch+1, pitch+2), draw.White
		if i >= most-out {
			colour = draw.Stone
		}
		s.canvas.Rect(pip, draw.Ink)
		s.canvas.Rect(pip.Inset(1), colour)
	}
}
