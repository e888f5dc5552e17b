package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawThing draws an actor that is neither the player nor an enemy.
func (s *Scene) drawThing(a *world.Actor) {
	c, beat, size := s.canvas, s.beat(a), draw.Pixels(a.Size)
	standing := draw.Look{Anchor: draw.Feet, Flash: flashing(a)}
	filling := draw.Look{Angle: s.angle(a), Flash: flashing(a)}
	switch a.Class {
	case world.Crate:
		c.Stretch(c.Sprite("crate")[0], s.centre(a), size, filling)
	case world.Breakable:
		cracks := c.Sprite("breakable")
		worn := int(math.Ceil((1 - a.Health/a.FullHealth) * float64(len(cracks)-1)))
		c.Tile(cracks.Once(worn, 1), s.centre(a), size, filling)
	case world.Gate:
		c.Tile(c.Sprite("gate")[0], s.centre(a), size, filling)
	case world.Plank:
		s.drawPlank(a)
	case world.Platform:
		s.drawPlatform(a)
	case world.Seesaw:
		s.drawPivot(a)
	case world.Bridge:
		s.drawPosts(a)
	case world.Spikes:
		const glintEvery, glintTicks = 100, 8
		spikes := c.Sprite("spikes")
		c.Tile(spikes[1-min(beat%glintEvery/glintTicks, 1)], s.feet(a), image.Pt(size.X, spikes[0].Dy()), standing)
	case world.Dummy:
		s.drawDummy(a, standing)
	case world.Exit:
		c.Draw(c.Sprite("exit").Loop(beat, 8), s.feet(a), standing)
	case world.Sign:
		c.Draw(c.Sprite("sign")[0], s.feet(a), standing)
	case world.Checkpoint:
		flag := c.Sprite("checkpoint-off")
		if a.Lit {
			flag = c.Sprite("checkpoint-on")
		}
		c.Draw(flag.Loop(beat, 7), s.feet(a), standing)
	case world.Coin:
		c.Draw(c.Sprite("coin").Loop(beat, 6), s.centre(a), draw.Look{})
	case world.Health:
		c.Draw(c.Sprite("health").Loop(beat, 9), s.hovering(a), draw.Look{})
	case world.Weapon:
		s.drawPickup(a)
	}
}

func (s *Scene) hovering(a *world.Actor) image.Point {
	const rise, radiansPerTick = 2, 0.07 // pixels
	return s.centre(a).Sub(image.Pt(0, draw.Round(rise*math.Sin(float64(s.beat(a))*radiansPerTick))))
}

func (s *Scene) drawPickup(a *world.Actor) {
	const core, nameAbove = 24, 26 // pixels
	c, at := s.canvas, s.hovering(a)
	c.Stretch(c.Sprite("disc")[0], at, image.Pt(core, core), draw.Look{Tint: draw.Navy.Fade(0.8)})
	c.Draw(c.Sprite("pickup").Loop(s.beat(a), 7), at, draw.Look{})
	if arm, ok := s.world.Weapon(s.level.Rules.Things[a.Thing].Weapon); ok {
		c.Draw(c.BulletSprite(arm.Sprite)[0], at, draw.Look{})
		c.Text(arm.Name, at.X, at.Y-nameAbove, draw.Ice, draw.Style{Align: draw.Centre, Outline: true})
	}
}

// drawDummy rocks a dummy after a hit. One of an odd size stands in a pale box that
// shows all of the target.
func (s *Scene) drawDummy(a *world.Actor, look draw.Look) {
	const rockTicks, leanTicks, usualHeight, slack = 16, 4, 2.0, 0.6 // metres, the last two
	frames := s.canvas.Sprite("dummy")
	frame := frames[0]
	if a.SinceHurt < rockTicks {
		frame = frames[1+a.SinceHurt/leanTicks%2]
	}
	look.Scale = min(a.Size.Y/usualHeight, max(a.Size.X, 1))
	if a.Size.Y-look.Scale*usualHeight > slack || a.Size.X-look.Scale > slack {
		size := draw.Pixels(a.Size)
		s.canvas.Plate(image.Rectangle{Max: size}.Add(s.feet(a).Sub(image.Pt(size.X/2, size.Y))), draw.Sand.Fade(0.45))
	}
	s.canvas.Draw(frame, s.feet(a), look)
}

func (s *Scene) drawPlatform(a *world.Actor) {
	c, size := s.canvas, draw.Pixels(a.Size)
	corner, look := s.at(a, physics.Vec{X: -a.Size.X / 2, Y: a.Size.Y / 2}), draw.Look{Anchor: draw.Corner}
	middle := c.Sprite("platform-middle")[0]
	if size.Y > middle.Dy() {
		c.Tile(c.Sprite("block")[0], corner, size, look)
	}
	left, right := c.Sprite("platform-left")[0], c.Sprite("platform-right")[0]
	end := min(left.Dx(), (size.X+1)/2)
	left.Max.X, right.Min.X = left.Min.X+end, right.Max.X-end
	c.Tile(middle, corner.Add(image.Pt(end, 0)), image.Pt(size.X-2*end, middle.Dy()), look)
	c.Draw(left, corner, look)
	c.Draw(right, corner.Add(image.Pt(size.X-end, 0)), look)
}

// ropeHeight is how far a bridge's hand rope hangs above its planks, in metres.
const ropeHeight = 1.0

func (s *Scene) drawPlank(a *world.Actor) {
	c, frame := s.canvas, s.canvas.Sprite("plank")[0]
	size, look := image.Pt(draw.Pixels(a.Size).X, frame.Dy()), draw.Look{Angle: s.angle(a)}
	if s.level.Rules.Things[a.Thing].Class != world.Bridge {
		c.Tile(frame, s.centre(a), size, look)
		return
	}
	half, up := physics.Heading(look.Angle).Scale(a.Size.X/2), physics.Vec{Y: ropeHeight}
	from, to, below := s.at(a, up.Sub(half)), s.at(a, up.Add(half)), image.Pt(0, 1)
	c.Line(s.at(a, up), s.centre(a), draw.Tan)
	c.Line(from.Add(below), to.Add(below), draw.Bark)
	c.Line(from, to, draw.Sand)
	c.Stretch(frame, s.centre(a), size, look)
}

func (s *Scene) drawPosts(a *world.Actor) {
	const sunk = 2 // pixels
	for _, side := range [2]float64{-1, 1} {
		feet := s.at(a, physics.Vec{X: side * a.Size.X / 2, Y: a.Size.Y / 2}).Add(image.Pt(0, sunk))
		s.canvas.Draw(s.canvas.Sprite("post")[0], feet, draw.Look{Anchor: draw.Feet})
	}
}

// drawPivot puts the pivot's axle under the plank, on a plinth that reaches the ground.
func (s *Scene) drawPivot(a *world.Actor) {
	const belowTop = 17 // pixels from the top of the plank to the pivot's feet
	c, pivot := s.canvas, s.canvas.Sprite("pivot")[0]
	base, ground := s.at(a, physics.Vec{Y: a.Size.Y / 2}).Add(image.Pt(0, belowTop)), s.feet(a)
	c.Tile(c.Sprite("block")[0], ground, image.Pt(pivot.Dx(), ground.Y-base.Y), draw.Look{Anchor: draw.Feet})
	c.Draw(pivot, base, draw.Look{Anchor: draw.Feet})
}
