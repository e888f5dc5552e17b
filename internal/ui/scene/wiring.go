package scene

import (
	"image"
	"math"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// The colours of what [Scene.DrawWiring] shows.
const (
	linkInk, pathInk = draw.Amber, draw.Ice
	liveInk, deadInk = draw.Lime, draw.Flame
)

// wiring is what it takes to draw a level's wires.
type wiring struct {
	wires []level.Wire
	ends  []end // by thing, in the frame being drawn
}

type end struct {
	at     image.Point
	inPlay bool
}

func newWiring(things []world.Thing) wiring {
	return wiring{level.Wires(things), make([]end, len(things))}
}

// DrawWiring shows a level's maker, over what [Scene.Draw] has drawn, how its machines
// are put together: ropes, pins, paths, unseen areas, and a wire for each signal.
func (s *Scene) DrawWiring() {
	c, things, ends := s.canvas, s.level.Rules.Things, s.wiring.ends
	for _, wire := range s.wiring.wires {
		for _, i := range [2]int{wire.From, wire.To} {
			ends[i] = end{at: s.camera.Fixed(things[i].Area.Centre())}
		}
	}
	for _, strand := range s.frame.Ropes {
		for i := 1; i < len(strand.Points); i++ {
			c.Line(s.camera.Fixed(strand.Points[i-1]), s.camera.Fixed(strand.Points[i]), linkInk)
		}
	}
	for _, s.actor = range s.frame.Actors {
		if a := &s.actor; !a.Traits.Part {
			ends[a.Thing] = end{s.centre(a), true}
			s.drawWorks(a)
		}
	}
	for _, wire := range s.wiring.wires {
		// An endless level's things have no place until they are in play.
		if from, to := ends[wire.From], ends[wire.To]; from.inPlay && to.inPlay || !s.frame.Endless {
			s.drawWire(wire, from.at, to.at)
		}
	}
}

// drawWorks draws what an actor has that the player does not see.
func (s *Scene) drawWorks(a *world.Actor) {
	const arm = 5 // pixels
	c, at, path := s.canvas, s.centre(a), s.level.Rules.Things[a.Thing].Path
	switch is := a.Traits; {
	case is.Strung:
	case is.Link:
		c.Line(at.Sub(image.Pt(arm, 0)), at.Add(image.Pt(arm, 0)), linkInk)
		c.Line(at.Sub(image.Pt(0, arm)), at.Add(image.Pt(0, arm)), linkInk)
	case is.Hidden:
		s.dashOutline(a, wireInk(a.On))
	case path != nil:
		eachView(s.frame, s.camera, func(cam draw.Camera, _ physics.Rect) {
			for i, from := range path.Points {
				if path.Closed || i+1 < len(path.Points) {
					drawDashes(c, cam.Fixed(from), cam.Fixed(path.Points[(i+1)%len(path.Points)]), 0, pathInk)
				}
			}
		})
	}
}

// drawWire draws dashes that run along a wire while its signal is on, and names it at
// the end that obeys.
func (s *Scene) drawWire(wire level.Wire, from, to image.Point) {
	on, phase := s.frame.Signal(wire.Signal), 0
	if on {
		phase = s.frame.Tick / 2
	}
	drawDashes(s.canvas, from, to, phase, wireInk(on))
	if name := to.Add(from.Sub(to).Div(3)); name.In(draw.Bounds()) {
		const longest = 20 // characters
		label := s.canvas.Label().Ink(wireInk(on))
		if !wire.On {
			label.Text("!")
		}
		label.Text(wire.Signal).Clip(longest).Draw(name.X, name.Y-draw.GlyphHeight, draw.Style{Align: draw.Centre, Outline: true})
	}
}

func wireInk(on bool) draw.Color {
	if on {
		return liveInk
	}
	return deadInk
}

func (s *Scene) dashOutline(a *world.Actor, colour draw.Color) {
	s.eachEdge(a, func(from, to physics.Vec) { drawDashes(s.canvas, s.at(a, from), s.at(a, to), 0, colour) })
}

// drawDashes draws what can be seen of a broken line, moved along by so many pixels.
func drawDashes(c *draw.Canvas, from, to image.Point, phase int, colour draw.Color) {
	const dash, pitch, reach = 3, 6, (draw.Width + draw.Height) / 2 // pixels
	way := physics.Vec{X: float64(to.X - from.X), Y: float64(to.Y - from.Y)}
	unit, shadow := way.Unit(), image.Pt(1, 1)
	at := func(pixels float64) image.Point {
		return from.Add(image.Pt(draw.Round(unit.X*pixels), draw.Round(unit.Y*pixels)))
	}
	middle := physics.Vec{X: float64(draw.Width/2 - from.X), Y: float64(draw.Height/2 - from.Y)}.Dot(unit)
	for along := math.Floor(max(middle-reach, 0)/pitch)*pitch + float64(phase%pitch); along < min(middle+reach, way.Len()); along += pitch {
		a, b := at(along), at(min(along+dash-1, way.Len()))
		c.Line(a.Add(shadow), b.Add(shadow), draw.Ink.Fade(0.6))
		c.Line(a, b, colour)
	}
}
