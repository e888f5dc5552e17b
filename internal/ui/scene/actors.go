package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// woundedTicks is how long a health bar stays after a hit.
const woundedTicks = 150

func (s *Scene) drawActors() {
	for pass := range depths {
		for _, s.actor = range s.frame.Actors {
			look := s.cast.artOf(s.actor.Class).in(s.actor.Stance)
			comesLater := s.enemiesOver && s.actor.Traits.Enemy
			if look.depth == pass && isDrawn(&s.actor, look) && !comesLater {
				s.drawActor(&s.actor, look)
			}
		}
		if pass == fixtures {
			s.drawRopes()
		}
	}
}

func isDrawn(a *world.Actor, look *art) bool {
	return look.sprite != "" && !a.Traits.Hidden && !a.Traits.Strung
}

func (s *Scene) drawActor(a *world.Actor, look *art) {
	if look.isActor {
		s.drawThreat(a, look)
		s.drawBody(a, look)
		s.drawCues(a, look)
	} else if !s.drawOpenDoor(a, look) {
		s.drawBody(a, look)
	}
	s.drawStatus(a, 1)
	if is := a.Traits; a.SinceHurt < woundedTicks && a.FullHealth > 0 && !is.Boss && !is.Solid {
		const width, height, above = 18, 2, 8
		top := s.at(a, physics.Vec{Y: a.Size.Y / 2})
		s.canvas.Bar(draw.Box(top.X-width/2, top.Y-above, width, height), healthShare(a), draw.Flame)
	}
}

func (s *Scene) drawBody(a *world.Actor, look *art) {
	switch {
	case s.drawOwnPicture(a):
		s.markMaterial(a, look)
	case s.drawForm(a, look), s.drawClad(a, look):
		s.markLoose(a)
	case look.draw != nil:
		look.draw(s, a, look)
		s.markMaterial(a, look)
	default:
		s.drawSprite(a, look)
		s.markMaterial(a, look)
	}
	s.drawLamps(a)
}

func (s *Scene) drawSprite(a *world.Actor, look *art) { s.drawPose(a, look, s.sprite(a, look)) }

// drawPose draws any frame as that of an actor's art.
func (s *Scene) drawPose(a *world.Actor, look *art, frame image.Rectangle) {
	at, how := s.placed(a, look)
	s.drawFrame(a, frame, at, how)
}

// placed returns where and how a frame of an actor's art is drawn.
func (s *Scene) placed(a *world.Actor, look *art) (image.Point, draw.Look) {
	how := s.fitted(a, look)
	if look.isActor {
		how.Angle = s.angle(a) + lean(a)
	}
	if look.floats {
		return s.centre(a), how
	}
	how.Anchor = draw.Feet
	return s.at(a, physics.Vec{Y: -a.Size.Y / 2}.Rotate(how.Angle)), how
}

// lean points a flyer along its dive.
func lean(a *world.Actor) float64 {
	if !a.Traits.Flies || a.Traits.Boss || !a.Striking || a.Velocity.X*a.Facing < 0 {
		return 0
	}
	return a.Facing * math.Atan2(a.Velocity.Y, math.Abs(a.Velocity.X))
}

// drawFrame flashes a boss only faintly: so large a thing, hit so often, would strobe.
func (s *Scene) drawFrame(a *world.Actor, frame image.Rectangle, at image.Point, how draw.Look) {
	faintly := how.Flash && a.Traits.Boss
	how.Flash = how.Flash && !faintly
	s.canvas.Draw(frame, at, how)
	if glaze, glazed := s.glazeOf(a, how); glazed && !how.Flash {
		s.canvas.Draw(frame, at, glaze)
	}
	if faintly {
		how.Tint = draw.Red.Fade(0.45)
		s.canvas.Draw(frame, at, how)
	}
}

func (s *Scene) sprite(a *world.Actor, look *art) image.Rectangle {
	return s.framesOf(look).Loop(s.beat(a), max(look.pace, 1))
}

func (s *Scene) standing(a *world.Actor) draw.Look {
	return draw.Look{Anchor: draw.Feet, Mirror: a.Facing < 0, Flash: s.flashes(a.SinceHurt)}
}

// at returns the pixel of a point that lies at an offset from an actor's centre.
func (s *Scene) at(a *world.Actor, offset physics.Vec) image.Point {
	return s.camera.Moving(a.Before.Position.Add(offset), a.Position.Add(offset))
}

func (s *Scene) centre(a *world.Actor) image.Point { return s.at(a, physics.Vec{}) }

func (s *Scene) feet(a *world.Actor) image.Point { return s.at(a, physics.Vec{Y: -a.Size.Y / 2}) }

// angle is 0 for an actor that is all but upright, which keeps its pixels square.
func (s *Scene) angle(a *world.Actor) float64 {
	const unseen = 0.004 // radians
	angle := a.Before.Angle + (a.Angle-a.Before.Angle)*s.camera.Share
	if math.Abs(angle) < unseen {
		return 0
	}
	return angle
}

// beat is the tick of an actor's animation, out of step with its neighbours'.
func (s *Scene) beat(a *world.Actor) int {
	const stagger = 7
	return s.frame.Tick + a.Thing*stagger
}

func running(a *world.Actor) bool {
	const crawl = 0.5 // m/s
	return math.Abs(a.Velocity.X) > crawl
}

// drawOwnPicture draws an actor as its map does, if the map has a picture of it.
func (s *Scene) drawOwnPicture(a *world.Actor) bool {
	quad, ok := s.level.Art.Thing(a.Thing, s.elapsed())
	if is := a.Traits; !ok || is.Part || is.Jointed {
		return false
	}
	t := &s.level.Rules.Things[a.Thing]
	if t.Class != a.Class { // The picture is of what spawned it.
		return false
	}
	rest, turn := physics.Vec{X: t.Area.Centre().X, Y: t.Area.Min.Y + a.Size.Y/2}, s.angle(a)
	if t.Form != nil { // the picture is turned already
		rest = t.Area.Centre()
		turn -= t.Form.Angle
	}
	var corners [4]draw.Point
	for i, corner := range quad.Corners {
		v := corner.Sub(rest)
		if a.Traits.Enemy && a.Facing > 0 { // they enter facing left, as the map shows them
			v.X = -v.X
		}
		corners[i] = point(s.at(a, v.Rotate(turn)))
	}
	s.scenery.drawQuad(&quad, corners, s.flashes(a.SinceHurt))
	return true
}
