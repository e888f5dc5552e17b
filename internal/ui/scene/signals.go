package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// signalColours are given out in turn, so that a switch is seen to belong to its door.
var signalColours = [...]draw.Color{draw.Gold, draw.Pink, draw.Sky, draw.Lime, draw.Flame}

// A lamp shows a signal on something that obeys it.
type lamp struct {
	signal string
	colour draw.Color
	on     bool // is how that thing needs the signal to be
}

// signals is how a level's signals are shown to the player. Only those of things that
// can be seen are: a trigger's is meant to surprise, and a group's has its padlock.
type signals struct {
	colours map[int]draw.Color // by the thing that sets one
	lamps   map[int][]lamp     // by the thing that obeys them
}

func newSignals(things []world.Thing) signals {
	const mostLamps = 4
	s, named := signals{map[int]draw.Color{}, map[int][]lamp{}}, map[string]draw.Color{}
	for i := range things {
		if is := things[i].Class.Traits(); is.Signals && !is.Hidden {
			signal := things[i].Sets()
			if named[signal] == 0 {
				named[signal] = signalColours[len(named)%len(signalColours)]
			}
			s.colours[i] = named[signal]
		}
	}
	for i := range things {
		for signal, on := range things[i].Obeys {
			if named[signal] != 0 && len(s.lamps[i]) < mostLamps {
				s.lamps[i] = append(s.lamps[i], lamp{signal, named[signal], on})
			}
		}
	}
	return s
}

// drawLamps puts a lamp on an actor for each signal that it obeys. One is lit while
// its signal is as the actor needs it.
func (s *Scene) drawLamps(a *world.Actor) {
	const pitch = 10 // pixels
	lamps, frames := s.signals.lamps[a.Thing], s.canvas.Sprite("lamp")
	step := image.Pt(pitch, 0)
	if a.Size.Y > a.Size.X {
		step = image.Pt(0, pitch)
	}
	first := s.centre(a).Sub(step.Mul(len(lamps) - 1).Div(2))
	for i, l := range lamps {
		s.canvas.Draw(either(frames, s.frame.Signal(l.signal) == l.on), first.Add(step.Mul(i)), draw.Look{Tint: l.colour})
	}
}

// either returns a sprite's second frame if something is so, and otherwise its first.
func either(frames draw.Sprite, so bool) image.Rectangle {
	if so {
		return frames[1]
	}
	return frames[0]
}

// drawSwitch shows one that is on with rays.
func (s *Scene) drawSwitch(a *world.Actor, look *art) {
	c, at, colour := s.canvas, s.centre(a), s.signals.colours[a.Thing]
	c.Draw(either(c.Sprite("switch-lens"), a.On), at, draw.Look{Tint: colour})
	c.Draw(s.sprite(a, look), at, draw.Look{Flash: s.flashes(a.SinceHurt)})
	if a.On {
		c.Draw(c.Sprite("switch-rays").Loop(s.beat(a), 12), at, draw.Look{Tint: colour})
	}
}

// drawPlate sinks a pad into its sill, and writes what it takes to do that underneath.
func (s *Scene) drawPlate(a *world.Actor, look *art) {
	const up, down, rim = 2, -1, 2 // pixels
	c, feet, width, colour := s.canvas, s.feet(a), draw.Pixels(a.Size).X, s.signals.colours[a.Thing]
	pad, rise := s.sprite(a, look), up
	if a.On {
		rise = max(up-1-a.SinceFired, down)
		pad.Max.Y += min(rise, 0)
		for i := range 5 { // a glow
			c.Rect(draw.Box(feet.X-width/2+rim, feet.Y-5-2*i, width-2*rim, 2), colour.Fade(0.5-0.1*float64(i)))
		}
	}
	drawBar(c, pad, feet.Sub(image.Pt(0, max(rise, 1))), width-2*rim, draw.Look{Tint: colour})
	drawBar(c, c.Sprite("sill")[0], feet, width, draw.Look{})
	if mass := s.level.Rules.Things[a.Thing].Mass; mass > 0 {
		c.Label().Ink(colour).Fixed(mass, -1).Text(" kg").Draw(feet.X, feet.Y+rim+1, draw.Style{Align: draw.Centre, Outline: true})
	}
}
