package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

func (s *Scene) filling(a *world.Actor) draw.Look {
	return draw.Look{Angle: s.angle(a), Flash: s.flashes(a.SinceHurt)}
}

func (s *Scene) drawStretched(a *world.Actor, look *art) {
	s.canvas.Stretch(s.sprite(a, look), s.centre(a), draw.Pixels(a.Size), s.filling(a))
}

func (s *Scene) drawTiled(a *world.Actor, look *art) {
	s.canvas.Tile(s.sprite(a, look), s.centre(a), draw.Pixels(a.Size), s.filling(a))
}

func (s *Scene) drawCracked(a *world.Actor, look *art) {
	s.canvas.Tile(worn(a, s.canvas.Sprite(look.sprite)), s.centre(a), draw.Pixels(a.Size), s.filling(a))
}

// worn picks the frame that shows how much health an actor has lost.
func worn(a *world.Actor, frames draw.Sprite) image.Rectangle {
	if a.FullHealth == 0 {
		return frames[0]
	}
	return frames.Once(int(math.Ceil((1-healthShare(a))*float64(len(frames)-1))), 1)
}

// drawSpikes fills all that hurts with rows of them.
func (s *Scene) drawSpikes(a *world.Actor, look *art) {
	const glintEvery, glintTicks = 100, 8
	frame := s.canvas.Sprite(look.sprite)[1-min(s.beat(a)%glintEvery/glintTicks, 1)]
	size, pose := draw.Pixels(a.Size), s.filling(a)
	size.Y = max(size.Y, frame.Dy())
	pose.Anchor = draw.Feet
	s.canvas.Tile(frame, s.at(a, physics.Vec{Y: -a.Size.Y / 2}.Rotate(pose.Angle)), size, pose)
}

func (s *Scene) drawFlag(a *world.Actor, look *art) {
	flag := s.canvas.Sprite(look.sprite)
	if a.Reached {
		flag = s.canvas.Sprite("checkpoint-on")
	}
	s.canvas.Draw(flag.Loop(s.beat(a), 7), s.feet(a), s.standing(a))
}

func (s *Scene) drawHovering(a *world.Actor, look *art) {
	s.canvas.Draw(s.sprite(a, look), s.hovering(a), draw.Look{})
}

func (s *Scene) hovering(a *world.Actor) image.Point {
	const rise, radiansPerTick = 2, 0.07 // pixels
	return s.centre(a).Sub(image.Pt(0, draw.Round(rise*math.Sin(float64(s.beat(a))*radiansPerTick))))
}

func (s *Scene) drawPickup(a *world.Actor, look *art) {
	const core, nameAbove = 24, 26 // pixels
	c, at := s.canvas, s.hovering(a)
	c.Stretch(c.Sprite("disc")[0], at, image.Pt(core, core), draw.Look{Tint: draw.Navy.Fade(0.8)})
	s.drawHovering(a, look)
	if arm, ok := s.frame.Weapon(s.level.Rules.Things[a.Thing].Weapon); ok {
		c.Draw(c.BulletSprite(arm.Sprite)[0], at, draw.Look{})
		c.Text(arm.Name, at.X, at.Y-nameAbove, draw.Ice, draw.Style{Align: draw.Centre, Outline: true})
	}
}

// drawDummy rocks a dummy after a hit. One of an odd size stands in a pale box that
// shows all of the target.
func (s *Scene) drawDummy(a *world.Actor, look *art) {
	const rockTicks, leanTicks, usualHeight, slack = 16, 4, 2.0, 0.6 // metres, the last two
	frames, pose := s.canvas.Sprite(look.sprite), s.standing(a)
	frame := frames[0]
	if a.SinceHurt < rockTicks {
		frame = frames[1+a.SinceHurt/leanTicks%2]
	}
	pose.Scale = min(a.Size.Y/usualHeight, max(a.Size.X, 1))
	if a.Size.Y-pose.Scale*usualHeight > slack || a.Size.X-pose.Scale > slack {
		size := draw.Pixels(a.Size)
		s.canvas.Plate(image.Rectangle{Max: size}.Add(s.feet(a).Sub(image.Pt(size.X/2, size.Y))), draw.Sand.Fade(0.45))
	}
	s.canvas.Draw(frame, s.feet(a), pose)
}

func (s *Scene) drawPlatform(a *world.Actor, look *art) {
	c, size, pose := s.canvas, draw.Pixels(a.Size), draw.Look{Anchor: draw.Corner, Angle: s.angle(a)}
	corner := s.at(a, physics.Vec{X: -a.Size.X / 2, Y: a.Size.Y / 2}.Rotate(pose.Angle))
	along := func(pixels int) image.Point { return shifted(corner, pixels, 0, pose.Angle) }
	middle := s.sprite(a, look)
	if size.Y > middle.Dy() {
		c.Tile(c.Sprite(look.fill)[0], corner, size, pose)
	}
	left, right := c.Sprite("platform-left")[0], c.Sprite("platform-right")[0]
	end := min(left.Dx(), (size.X+1)/2)
	left.Max.X = left.Min.X + end
	right.Min.X = right.Max.X - end
	c.Tile(middle, along(end), image.Pt(size.X-2*end, middle.Dy()), pose)
	c.Draw(left, corner, pose)
	c.Draw(right, along(size.X-end), pose)
}

// ropeHeight is how far a bridge's hand rope hangs above its planks, in metres.
const ropeHeight = 1.0

func (s *Scene) drawPlank(a *world.Actor, look *art) {
	c, frame := s.canvas, s.sprite(a, look)
	if f := finishOf[a.Material]; f != nil {
		frame = c.Sprite(f.strip)[0]
	}
	size, pose := image.Pt(draw.Pixels(a.Size).X, frame.Dy()), s.filling(a)
	if s.level.Rules.Things[a.Thing].Class != world.Bridge {
		c.Tile(frame, s.centre(a), size, pose)
		return
	}
	half, up := physics.Heading(pose.Angle).Scale(a.Size.X/2), physics.Vec{Y: ropeHeight}
	from, to, below := s.at(a, up.Sub(half)), s.at(a, up.Add(half)), image.Pt(0, 1)
	c.Line(s.at(a, up), s.centre(a), draw.Tan)
	c.Line(from.Add(below), to.Add(below), draw.Bark)
	c.Line(from, to, draw.Sand)
	c.Stretch(frame, s.centre(a), size, pose)
}

func (s *Scene) drawPosts(a *world.Actor, look *art) {
	const sunk = 2 // pixels
	for _, side := range [2]float64{-1, 1} {
		feet := s.at(a, physics.Vec{X: side * a.Size.X / 2, Y: a.Size.Y / 2}).Add(image.Pt(0, sunk))
		s.canvas.Draw(s.sprite(a, look), feet, draw.Look{Anchor: draw.Feet})
	}
}

// drawPivot puts the pivot's axle under the plank, on a plinth that reaches the ground.
func (s *Scene) drawPivot(a *world.Actor, look *art) {
	const belowTop = 17 // pixels from the top of the plank to the pivot's feet
	c, pivot := s.canvas, s.sprite(a, look)
	base, ground := s.at(a, physics.Vec{Y: a.Size.Y / 2}).Add(image.Pt(0, belowTop)), s.feet(a)
	c.Tile(c.Sprite("block")[0], ground, image.Pt(pivot.Dx(), ground.Y-base.Y), draw.Look{Anchor: draw.Feet})
	c.Draw(pivot, base, draw.Look{Anchor: draw.Feet})
}

// drawCoin has a dropped one blink before it fades.
func (s *Scene) drawCoin(a *world.Actor, look *art) {
	const period, dark = 24, 8 // ticks
	if !a.Windup || s.frame.Tick%period >= dark {
		s.drawSprite(a, look)
	}
}
