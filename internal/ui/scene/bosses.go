package scene

import (
	"cmp"
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// stances are the sprites of a boss's stances, where they are not its usual one.
type stances map[world.Stance]string

// drawInStance draws a boss in its stance, over the warning of where it will strike.
// Rows of its frame that are more than some pixels below its middle are left out.
func (s *Scene) drawInStance(a *world.Actor, look *art, below int) {
	c, at := s.canvas, s.centre(a)
	frame := c.Sprite(cmp.Or(look.stances[a.Stance], look.sprite)).Loop(s.beat(a), look.pace)
	how := draw.Look{Mirror: a.Facing < 0, Angle: s.angle(a)}
	s.drawThreat(a)
	if a.Windup {
		at.X += s.beat(a)/2%2*2 - 1
	}
	if rows := frame.Dy()/2 + below; rows < frame.Dy() {
		frame.Max.Y = frame.Min.Y + max(rows, 0)
		at.Y += below
		how.Anchor = draw.Feet
	}
	c.Draw(frame, at, how)
	if flashing(a) { // only faintly: so large a thing, hit so often, would strobe
		how.Tint = draw.Red.Fade(0.45)
		c.Draw(frame, at, how)
	}
}

// threatOf returns the pixels of the area that a boss threatens.
func (s *Scene) threatOf(a *world.Actor) image.Rectangle {
	return image.Rectangle{Min: s.camera.Fixed(a.Threat.Min), Max: s.camera.Fixed(a.Threat.Max)}.Canon()
}

func (s *Scene) drawThreat(a *world.Actor) {
	const apart, pulseTicks = 96, 15 // pixels between signs
	if !a.Windup {
		return
	}
	c, beat := s.canvas, s.beat(a)/pulseTicks%2
	r := s.threatOf(a).Intersect(draw.Bounds().Inset(-draw.Width)) // Signs further off would cost time unseen.
	c.Rect(r, draw.Red.Fade(0.25+0.1*float64(beat)))
	c.Rect(draw.Box(r.Min.X, r.Min.Y, r.Dx(), 1), draw.Amber)
	for i, signs := 0, 1+r.Dx()/apart; i < signs; i++ {
		c.Draw(c.Sprite("threat")[0], image.Pt(r.Min.X+r.Dx()*(2*i+1)/(2*signs), r.Min.Y+8+beat), draw.Look{})
	}
}

func (s *Scene) drawScarecrow(a *world.Actor, look *art) {
	const above, apart = 14, 16 // pixels
	s.drawInStance(a, look, draw.Height)
	c, r := s.canvas, s.threatOf(a)
	thorns, top := c.Sprite("thorns"), s.at(a, physics.Vec{Y: a.Size.Y / 2}).Sub(image.Pt(0, above))
	switch a.Stance {
	case "sowing", "reaping":
		frame := thorns[0]
		if a.Striking {
			frame = thorns[1:].Loop(s.beat(a), look.pace)
		}
		c.Tile(frame, image.Pt((r.Min.X+r.Max.X)/2, r.Max.Y), image.Pt(r.Dx(), frame.Dy()), draw.Look{Anchor: draw.Feet})
	case "tired": // the knives that its head needs
		for i := range a.Phase + 1 {
			c.Draw(c.Sprite("ui-knife")[0], top.Add(image.Pt(apart*i-apart*a.Phase/2, 0)), draw.Look{})
		}
	case "tottering":
		c.Draw(c.Sprite("touch-recall")[0], top.Sub(image.Pt(0, above+s.beat(a)/look.pace%2)), draw.Look{})
	}
}

func (s *Scene) drawBorer(a *world.Actor, look *art) {
	const clouds, apart = 5, 14 // pixels
	c, floor := s.canvas, s.camera.Fixed(s.level.Rules.Things[a.Thing].Area.Min).Y
	middle := s.centre(a)
	s.drawInStance(a, look, floor-middle.Y)
	if a.Stance != "digging" && a.Stance != "rumbling" {
		return
	}
	for i := range clouds {
		c.Draw(c.Sprite("puff").Loop(s.beat(a)+i*apart, 4), image.Pt(middle.X+(i-clouds/2)*apart, floor-2), draw.Look{})
	}
}

// drawSovereign gives her a mirror on each side that a throw rebounds from.
func (s *Scene) drawSovereign(a *world.Actor, look *art) {
	s.drawInStance(a, look, draw.Height)
	mirror := func(sprite string, side float64) {
		at := s.at(a, physics.Vec{X: side * a.Size.X / 2})
		s.canvas.Draw(s.canvas.Sprite(sprite).Loop(s.beat(a), look.pace), at, draw.Look{Mirror: side < 0})
	}
	switch a.Stance {
	case "bare":
	case "guarding":
		mirror("mirror", a.Facing)
	case "stunned":
		mirror("mirror-cracked", a.Facing)
	default:
		mirror("mirror", -1)
		mirror("mirror", 1)
	}
}
