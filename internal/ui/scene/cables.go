package scene

import (
	"image"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// mostCables is how many are drawn at once. More could not be told apart.
const mostCables = 24

// cables shows the player what each switch and plate drives.
type cables struct {
	list  []cable
	plugs []*plug // It is indexed by thing, and is nil for one with no cable.
}

// A cable leads from a switch or a plate to something that obeys it.
type cable struct {
	signal   string
	colour   draw.Color
	from, to *plug
}

// A plug is a thing at an end of some cables, as it was last seen. A cable may be in view while
// the thing is too far away to be in play.
type plug struct {
	at       image.Point // This is its pixel while it is in play.
	place    physics.Vec
	inPlay   bool
	on       bool
	hold     int        // A timed switch stays on for this many ticks.
	offAt    int        // It goes off at this tick.
	timeLeft float64    // This is the share of its own timer, or of the one that drives it.
	colour   draw.Color // This is that timer's.
}

// newCables takes the colours of the things that set a signal in plain view.
func newCables(things []world.Thing, colours map[int]draw.Color) cables {
	if len(colours) == 0 {
		return cables{}
	}
	c := cables{plugs: make([]*plug, len(things))}
	for _, wire := range level.Wires(withoutUnseenSignals(things, colours)) {
		c.list = append(c.list, cable{wire.Signal, colours[wire.From], c.plugOf(things, wire.From), c.plugOf(things, wire.To)})
	}
	for i, colour := range colours { // A switch shows its timer even if it has no cable.
		c.plugOf(things, i).colour = colour
	}
	return c
}

// withoutUnseenSignals returns a copy in which nothing sets or obeys a signal unless a cable can end at it.
// An enemy that roams would drag one across the room, so it has only its lamp.
func withoutUnseenSignals(things []world.Thing, colours map[int]draw.Color) []world.Thing {
	things = slices.Clone(things)
	for i := range things {
		t := &things[i]
		t.Group = ""
		if _, seen := colours[i]; !seen {
			t.Signal = ""
		}
		if is := t.Class.Traits(); is.Hidden || is.Region || is.Walks || is.Flies {
			t.When = ""
		}
	}
	return things
}

// plugOf returns a thing's plug, which it makes the first time.
func (c *cables) plugOf(things []world.Thing, i int) *plug {
	if c.plugs[i] == nil {
		t := &things[i]
		c.plugs[i] = &plug{place: t.Area.Centre(), hold: draw.Round(t.Hold.Seconds() * physics.TicksPerSecond)}
	}
	return c.plugs[i]
}

// plugAt returns an actor's plug, or nil. A part or a spawn has the index of another thing.
func (s *Scene) plugAt(a *world.Actor) *plug {
	if a.Thing < 0 || a.Thing >= len(s.cables.plugs) || s.level.Rules.Things[a.Thing].Class != a.Class {
		return nil
	}
	return s.cables.plugs[a.Thing]
}

// placePlugs brings the plugs up to date with the frame being drawn.
func (s *Scene) placePlugs() {
	const buried = 7 // A plate's cable runs this many pixels under the floor.
	if len(s.cables.plugs) == 0 {
		return
	}
	for _, c := range s.cables.list {
		c.from.forget(s.camera)
		c.to.forget(s.camera)
	}
	for i := range s.frame.Actors {
		a := &s.frame.Actors[i]
		p := s.plugAt(a)
		if p == nil {
			continue
		}
		p.inPlay = true
		p.place = a.Position
		p.at = s.centre(a)
		p.on = a.On
		p.offAt = s.frame.Tick - a.SinceHurt + p.hold
		p.timeLeft = p.shareLeft(s.frame.Tick)
		if a.Traits.Signals && !a.Traits.Button {
			p.at = s.feet(a).Add(image.Pt(0, buried))
		}
	}
}

// forget treats the thing as out of play, where it was last seen.
func (p *plug) forget(camera draw.Camera) {
	p.inPlay = false
	p.at = camera.Fixed(p.place)
	p.timeLeft = 0
}

// shareLeft returns how much of a timed switch's time is left at a tick. It is 0 for anything else.
func (p *plug) shareLeft(tick int) float64 {
	if !p.on || p.hold == 0 {
		return 0
	}
	return min(max(float64(p.offAt-tick)/float64(p.hold), 0), 1)
}

// isGone reports whether a cable should not lead to a thing. One that is in view and not in play
// has been destroyed, and an endless level's things have no place until they are in play.
func (s *Scene) isGone(p *plug) bool {
	return !p.inPlay && (s.frame.Endless || p.at.In(draw.Bounds()))
}

// isLit reports whether a cable carries its signal. Another switch may have turned the same one on.
func (s *Scene) isLit(c *cable) bool {
	if c.from.inPlay {
		return c.from.on
	}
	return s.frame.Signal(c.signal)
}
