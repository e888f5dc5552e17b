package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawGiant draws a boss, which shudders as it warns. Rows of its frame that are more than some
// pixels below its middle are left out.
func (s *Scene) drawGiant(a *world.Actor, look *art, below int) {
	at, frame, how := s.centre(a), s.sprite(a, look), s.fitted(a, look)
	how.Angle = s.angle(a)
	if a.Windup {
		at.X += s.beat(a)/2%2*2 - 1
	}
	if rows := frame.Dy()/2 + draw.Round(float64(below)/max(how.Stretch.Y, leastStretch)); rows < frame.Dy() {
		frame.Max.Y = frame.Min.Y + max(rows, 0)
		at.Y += below
		how.Anchor = draw.Feet
	}
	s.drawFrame(a, frame, at, how)
}

const leastStretch = 0.01

func (s *Scene) drawScarecrow(a *world.Actor, look *art) {
	const above = 14 // pixels
	s.drawGiant(a, look, draw.Height)
	c, r := s.canvas, s.threatOf(a)
	thorns, top := c.Sprite("thorns"), s.at(a, physics.Vec{Y: a.Bounds().Size().Y / 2}).Sub(image.Pt(0, above))
	switch a.Stance {
	case "sowing", "reaping":
		frame := thorns[0]
		if a.Striking {
			frame = thorns[1:].Loop(s.beat(a), look.pace)
		}
		c.Tile(frame, image.Pt((r.Min.X+r.Max.X)/2, r.Max.Y), image.Pt(r.Dx(), frame.Dy()), draw.Look{Anchor: draw.Feet})
	case "fallen": // This is the time to let gathered glass fly.
		c.Draw(c.Sprite("touch-recall")[0], top.Sub(image.Pt(0, above+s.beat(a)/look.pace%2)), draw.Look{})
	}
}

func (s *Scene) drawBorer(a *world.Actor, look *art) {
	const clouds, apart = 5, 14 // pixels
	c, floor := s.canvas, s.camera.Fixed(s.level.Rules.Things[a.Thing].Area.Min).Y
	middle := s.centre(a)
	s.drawGiant(a, look, floor-middle.Y)
	if look.showsState && look.defence == "back" { // Its sprite does not show that weak spot.
		s.drawDefence(a, look.defence)
	}
	if a.Stance != "digging" && a.Stance != "rumbling" {
		return
	}
	for i := range clouds {
		c.Draw(c.Sprite("puff").Loop(s.beat(a)+i*apart, 4), image.Pt(middle.X+(i-clouds/2)*apart, floor-2), draw.Look{})
	}
}

// drawSovereign gives her a mirror on each side that a throw rebounds from, and sets what she strikes alight.
func (s *Scene) drawSovereign(a *world.Actor, look *art) {
	if look.showsState && a.Striking && threatens(a) {
		s.drawFlames(s.threatOf(a).Intersect(draw.Bounds()), s.beat(a))
	}
	s.drawGiant(a, look, draw.Height)
	mirror := func(sprite string, side float64) {
		at, how := s.at(a, physics.Vec{X: side * a.Size.X / 2}), draw.Look{Mirror: side < 0, Stretch: s.fitted(a, look).Stretch}
		s.canvas.Draw(s.canvas.Sprite(sprite).Loop(s.beat(a), look.pace), at, how)
	}
	switch {
	case !look.showsState:
	case look.defence == "armour":
		mirror("mirror", -1)
		mirror("mirror", 1)
	case a.Stance == "stunned":
		mirror("mirror-cracked", a.Facing)
	case look.defence == "back":
		mirror("mirror", a.Facing)
	}
}
