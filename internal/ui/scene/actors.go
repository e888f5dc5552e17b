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
	flashTicks   = 4  // of white after a hit
	throwTicks   = 12 // that the arm stays out
	flinchTicks  = 14
	blinkTicks   = 4
	woundedTicks = 150 // that a health bar stays after a hit
)

// A depth is one pass over the actors, from back to front.
type depth uint8

const (
	fixtures depth = iota
	props
	creatures
	depths
)

func depthOf(class world.Class) depth {
	switch class {
	case world.Exit, world.Checkpoint, world.Sign, world.Seesaw, world.Bridge, world.Spikes, world.Dummy:
		return fixtures
	case world.Platform, world.Crate, world.Breakable, world.Gate, world.Plank:
		return props
	}
	return creatures
}

func (s *Scene) drawActors() {
	for pass := range depths {
		for a := range s.world.Actors {
			if depthOf(a.Class) != pass {
				continue
			}
			switch {
			case s.drawOwnPicture(&a):
			case a.Class.Enemy():
				s.drawEnemy(&a)
			default:
				s.drawThing(&a)
			}
			if a.SinceHurt < woundedTicks && a.Class != world.Boss && a.Class != world.Breakable && a.FullHealth > 0 {
				const width, height, above = 18, 2, 8
				top := s.at(&a, physics.Vec{Y: a.Size.Y / 2})
				s.canvas.Bar(draw.Box(top.X-width/2, top.Y-above, width, height), a.Health/a.FullHealth, draw.Flame)
			}
		}
	}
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
	return s.world.Tick() + a.Thing*stagger
}

func flashing(a *world.Actor) bool { return a.SinceHurt < flashTicks }

func running(a *world.Actor) bool {
	const crawl = 0.5 // m/s
	return math.Abs(a.Velocity.X) > crawl
}

// drawOwnPicture draws an actor as its map does, if the map has a picture of it.
func (s *Scene) drawOwnPicture(a *world.Actor) bool {
	quad, ok := s.level.Art.Thing(a.Thing, s.elapsed())
	if !ok || a.Class == world.Plank || a.Class == world.Seesaw || a.Class == world.Bridge {
		return false
	}
	area := s.level.Rules.Things[a.Thing].Area
	rest := physics.Vec{X: area.Centre().X, Y: area.Min.Y + a.Size.Y/2}
	turn := physics.Heading(s.angle(a))
	var corners [4]draw.Point
	for i, corner := range quad.Corners {
		v := corner.Sub(rest)
		if a.Class.Enemy() && a.Facing > 0 { // they enter facing left, as the map shows them
			v.X = -v.X
		}
		corners[i] = point(s.at(a, physics.Vec{X: v.X*turn.X - v.Y*turn.Y, Y: v.X*turn.Y + v.Y*turn.X}))
	}
	s.scenery.drawQuad(&quad, corners, flashing(a))
	return true
}

func (s *Scene) drawPlayer() {
	p := s.world.Player()
	alive := s.world.Outcome() != world.Died
	look := draw.Look{Anchor: draw.Feet, Mirror: p.Facing < 0, Flash: flashing(&p)}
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

func (s *Scene) drawEnemy(a *world.Actor) {
	c, beat := s.canvas, s.beat(a)
	look := draw.Look{Anchor: draw.Feet, Mirror: a.Facing < 0, Flash: flashing(a)}
	switch a.Class {
	case world.Walker:
		c.Draw(c.Sprite("walker").Loop(beat, 6), s.feet(a), look)
	case world.Jumper:
		frame := c.Sprite("jumper-idle").Loop(beat, 9)
		switch {
		case !a.Grounded && a.Velocity.Y > 0:
			frame = c.Sprite("jumper-air")[0]
		case !a.Grounded:
			frame = c.Sprite("jumper-air")[1]
		case a.Poised:
			frame = c.Sprite("jumper-crouch")[0]
		}
		c.Draw(frame, s.feet(a), look)
	case world.Flyer:
		look.Anchor = draw.Middle
		c.Draw(c.Sprite("flyer").Loop(beat, 5), s.centre(a), look)
		if a.Poised {
			c.Draw(c.Sprite("twinkle").Loop(beat, 3), s.at(a, a.Aim.Scale(a.Size.X/2)), draw.Look{})
		}
	case world.Turret:
		const axle, recoilTicks = 8, 8 // pixels above the feet; ticks
		lamp := 0
		if a.Poised {
			lamp = 1
		}
		c.Draw(c.Sprite("turret")[lamp], s.feet(a), look)
		barrel := draw.Pointing(a.Aim.Angle())
		barrel.Flash = look.Flash
		c.Draw(c.Sprite("turret-barrel")[1-min(a.SinceFired/recoilTicks, 1)], s.feet(a).Sub(image.Pt(0, axle)), barrel)
	case world.Boss:
		phases := [...]string{"boss-1", "boss-2", "boss-3"}
		frame := c.Sprite(phases[min(a.Phase, len(phases)-1)]).Loop(beat, 6)
		c.Draw(frame, s.centre(a), draw.Look{Mirror: look.Mirror})
		if look.Flash { // only faintly: so large a thing, hit so often, would strobe
			c.Draw(frame, s.centre(a), draw.Look{Mirror: look.Mirror, Tint: draw.Red.Fade(0.45)})
		}
	}
}
