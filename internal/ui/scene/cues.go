package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawCues shows what an enemy is about to do and how it can be hurt, where its sprite does not.
func (s *Scene) drawCues(a *world.Actor, look *art) {
	if !look.showsState {
		s.drawDefence(a, look.defence)
	}
	if a.Shielded {
		s.drawBubble(a)
	}
	if a.Windup && !look.showsWindup && !isMarked(a, look) {
		s.drawWarning(a)
	}
	hasStunnedPose := look.showsState && a.Traits.Boss
	if a.Stunned && !hasStunnedPose {
		s.drawStars(a)
	}
}

// isMarked reports whether the signs on what an enemy threatens are warning enough.
func isMarked(a *world.Actor, look *art) bool {
	return threatens(a) && (look.showsState || a.Threat.Contains(a.Position))
}

func threatens(a *world.Actor) bool { return a.Threat != physics.Rect{} }

// threatOf returns the pixels of the area that an enemy threatens.
func (s *Scene) threatOf(a *world.Actor) image.Rectangle {
	return image.Rectangle{Min: s.camera.Fixed(a.Threat.Min), Max: s.camera.Fixed(a.Threat.Max)}.Canon()
}

// drawThreat marks where an enemy is about to strike, and then fills that with the blow.
func (s *Scene) drawThreat(a *world.Actor, look *art) {
	r := s.threatOf(a).Intersect(draw.Bounds().Inset(-draw.Width)) // Signs further off would cost time unseen.
	switch {
	case !threatens(a):
	case a.Windup && look.showsState:
		s.drawDangerSigns(r, s.beat(a))
	case a.Windup: // It may be small, or in the air, so it is also outlined.
		s.drawOutline(r.Inset(-1), draw.Ink)
		s.drawOutline(r, draw.Flame)
		s.drawDangerSigns(r, s.beat(a))
	case a.Striking && !look.showsState:
		s.drawFlames(r, s.beat(a))
	}
}

func (s *Scene) drawDangerSigns(r image.Rectangle, tick int) {
	const apart, pulseTicks = 96, 15 // pixels between signs
	c, beat := s.canvas, tick/pulseTicks%2
	c.Rect(r, draw.Red.Fade(0.25+0.1*float64(beat)))
	c.Rect(draw.Box(r.Min.X, r.Min.Y, r.Dx(), 1), draw.Amber)
	for i, signs := 0, 1+r.Dx()/apart; i < signs; i++ {
		c.Draw(c.Sprite("threat")[0], image.Pt(r.Min.X+r.Dx()*(2*i+1)/(2*signs), r.Min.Y+8+beat), draw.Look{})
	}
}

func (s *Scene) drawOutline(r image.Rectangle, colour draw.Color) {
	const width = 2 // pixels
	s.canvas.Rect(draw.Box(r.Min.X, r.Min.Y, r.Dx(), width), colour)
	s.canvas.Rect(draw.Box(r.Min.X, r.Max.Y-width, r.Dx(), width), colour)
	s.canvas.Rect(draw.Box(r.Min.X, r.Min.Y, width, r.Dy()), colour)
	s.canvas.Rect(draw.Box(r.Max.X-width, r.Min.Y, width, r.Dy()), colour)
}

func (s *Scene) drawFlames(r image.Rectangle, tick int) {
	const width, flicker = 4, 0.35 // pixels; radians a tick
	s.canvas.Rect(r, draw.Flame.Fade(0.55))
	for x := r.Min.X; x < r.Max.X; x += width {
		phase := float64(x-r.Min.X) + flicker*float64(tick)
		height := draw.Round(float64(r.Dy()) * (0.7 + 0.3*math.Sin(phase)))
		s.canvas.Rect(draw.Box(x, r.Max.Y-height, width, height).Intersect(r), draw.Amber)
		s.canvas.Rect(draw.Box(x, r.Max.Y-height/2, width, height/2).Intersect(r), draw.Gold)
	}
}

func (s *Scene) drawWarning(a *world.Actor) {
	const above = 0.6 // m
	c := s.canvas
	c.Draw(c.Sprite("warning").Loop(s.beat(a), blinkTicks), s.at(a, physics.Vec{Y: a.Size.Y/2 + above}), draw.Look{Anchor: draw.Feet})
}

func (s *Scene) drawStars(a *world.Actor) {
	const stars, orbit, turn = 3, 0.7, 0.12 // m; radians a tick
	for i := range stars {
		way := physics.Heading(turn*float64(s.beat(a)) + 2*math.Pi*float64(i)/stars)
		at := physics.Vec{X: a.Facing*a.Size.X/3 + orbit*way.X, Y: a.Size.Y/2 + orbit*way.Y/4}
		s.canvas.Draw(s.canvas.Sprite("twinkle").Loop(s.beat(a)+i, twinkleTicks), s.at(a, at), draw.Look{})
	}
}

// drawDefence plates the sides that turn a bullet, and marks a weak spot.
func (s *Scene) drawDefence(a *world.Actor, defence string) {
	front, back, top := physics.Vec{X: a.Facing}, physics.Vec{X: -a.Facing}, physics.Vec{Y: 1}
	switch defence {
	case "armour":
		s.drawArmour(a, front, back, top)
	case "parry":
		s.drawArmour(a, front, back)
	case "shield":
		s.drawArmour(a, front)
	case "back":
		s.drawArmour(a, front, top)
		s.drawWeakSpot(a, back)
	case "roof":
		s.drawArmour(a, front, back)
		s.drawWeakSpot(a, top)
	}
}

// middleOf returns the pixel just outside the middle of the side that faces some way.
func (s *Scene) middleOf(a *world.Actor, side physics.Vec) image.Point {
	const gap = 0.2 // m
	return s.at(a, physics.Vec{X: side.X * (a.Size.X/2 + gap), Y: side.Y * (a.Size.Y/2 + gap)})
}

func (s *Scene) drawArmour(a *world.Actor, sides ...physics.Vec) {
	c, body := s.canvas, draw.Pixels(a.Size)
	plate := c.Sprite("armour")[0]
	for _, side := range sides {
		at, size, how := s.middleOf(a, side), image.Pt(plate.Dx(), body.Y), draw.Look{}
		if side.Y != 0 {
			size.Y = body.X
			how.Angle = -math.Pi / 2
		}
		c.Stretch(c.Sprite("pixel")[0], at, size.Add(image.Pt(0, 2)), draw.Look{Angle: how.Angle, Tint: draw.Ink})
		how.Flash = s.flashes(a.SinceDefended)
		c.Tile(plate, at, size, how)
	}
}

func (s *Scene) drawWeakSpot(a *world.Actor, side physics.Vec) {
	const pulseTicks = 15
	s.canvas.Draw(s.canvas.Sprite("weak-spot").Loop(s.beat(a), pulseTicks), s.middleOf(a, side), draw.Look{})
}

// drawBubble puts a shielded enemy in a bubble, on a thread from the nearest that shields.
func (s *Scene) drawBubble(a *world.Actor) {
	const margin = 0.4 // m
	c, at, across := s.canvas, s.centre(a), a.Size.Len()+margin
	size := draw.Pixels(physics.Vec{X: across, Y: across})
	if shielder := s.nearestShielder(a.Position); shielder != nil {
		hand := a.Position.Sub(shielder.Position).Limit(shielder.Size.Y / 2)
		c.Line(s.at(shielder, hand), at, draw.Ice.Fade(0.6))
	}
	c.Stretch(c.Sprite("disc")[0], at, size, draw.Look{Tint: draw.Sky.Fade(0.3)})
	c.Stretch(c.Sprite("bubble").Loop(s.beat(a), 6), at, size, draw.Look{Flash: s.flashes(a.SinceDefended)})
}

func (s *Scene) nearestShielder(to physics.Vec) (nearest *world.Actor) {
	for i := range s.frame.Actors {
		a := &s.frame.Actors[i]
		if a.Traits.Shields && (nearest == nil || a.Position.Sub(to).Len() < nearest.Position.Sub(to).Len()) {
			nearest = a
		}
	}
	return nearest
}
