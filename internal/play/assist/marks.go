package assist

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// A mark is something in view that a throw can act on.
type mark struct {
	at, velocity physics.Vec
	// foe is set if hitting it is always welcome. Whether to hit a rope, a barrel or a
	// switch is for the player to say.
	foe  bool
	rope bool
	// guarded is set for an enemy that a plain throw would not hurt, and that may send it back.
	guarded bool
}

func (t *throw) marks(yield func(mark) bool) {
	view := t.world.View()
	for a := range t.world.Actors {
		is := a.Traits
		foe, device := a.Health > 0 && !is.Solid, a.Health > 0 && is.Throws || is.Button && !a.On
		guarded := a.Defended()
		if (foe || device) && view.Contains(a.Position) && !yield(mark{at: a.Position, velocity: a.Velocity, foe: foe && !guarded, guarded: guarded}) {
			return
		}
	}
	for s := range t.world.Strands {
		for i := 1; i < len(s.Points); i++ {
			if at := t.nearestOn(s.Points[i-1], s.Points[i]); view.Contains(at) && !yield(mark{at: at, rope: true}) {
				return
			}
		}
	}
}

// aside returns how far a point is to the left of the throw's line.
func (t *throw) aside(at physics.Vec) float64 {
	return at.Sub(t.from).Dot(physics.Vec{X: -t.way.Y, Y: t.way.X})
}

// nearestOn returns the point between two that is nearest to the throw's line.
func (t *throw) nearestOn(a, b physics.Vec) physics.Vec {
	if span := t.aside(a) - t.aside(b); span != 0 {
		return a.Lerp(b, min(max(t.aside(a)/span, 0), 1))
	}
	return a
}

// sees reports whether no ground lies between the hand and a point.
func (t *throw) sees(at physics.Vec) bool {
	_, hidden := t.world.Physics().Obstacle(t.from, at, world.Footing)
	return !hidden
}

// sticks reports whether the throw would lodge in wood within some metres.
func (t *throw) sticks(reach float64) bool {
	hit, met := t.world.Physics().RayCast(t.from, t.from.Add(t.way.Scale(reach)), world.Footing)
	return met && t.world.InHand().Stick > 0 && hit.Body.MaterialAt(hit.Point) == physics.Wood
}

// meddles reports whether the throw would move the player's stuck knives, set off a
// machine or meet a guard, before it met a foe. Held fire leaves such throws to the player.
func (t *throw) meddles() bool {
	first, met := t.firstMark()
	if !met {
		return t.sticks(world.ViewWidth)
	}
	return !first.foe || t.sticks(first.at.Sub(t.from).Dot(t.way))
}

// firstMark returns the nearest that is in the throw's line.
func (t *throw) firstMark() (first mark, met bool) {
	const width = 1 // m on each side of the line
	reach := float64(world.ViewWidth)
	for m := range t.marks {
		if ahead := m.at.Sub(t.from).Dot(t.way); ahead > 0 && ahead < reach && math.Abs(t.aside(m.at)) < width && t.sees(m.at) {
			first = m
			reach = ahead
			met = true
		}
	}
	return first, met
}

// correction is how many degrees an aimed throw may be turned.
const correction = 10

// turned returns the way to the mark that is nearest to the throw's own, led if it moves.
// An aimed throw is only corrected. A level one may turn far, but not away from a
// foothold, and never to a rope; one that the player did not press for turns only to a foe.
func (t *throw) turned(aimed, pressed bool) (way physics.Vec, ok bool) {
	const (
		sweep    = 60 // degrees
		foothold = 8  // m within which a throw at wood is meant for it
	)
	least, speed := float64(sweep), t.world.InHand().Speed
	if aimed {
		least = correction
	}
	if t.sticks(foothold) {
		return way, false
	}
	for m := range t.marks {
		if m.guarded || !m.foe && !pressed || m.rope && !aimed {
			continue
		}
		to := m.at.Sub(t.from)
		if speed > m.velocity.Len() {
			to = to.Add(m.velocity.Scale(to.Len() / speed))
		}
		if off := math.Acos(min(to.Unit().Dot(t.way), 1)) * degrees; off < least && t.sees(m.at) {
			way = to.Unit()
			least = off
			ok = true
		}
	}
	return way, ok
}

// AimAlong returns a way as a command's aim: in whole degrees, to keep replays small.
func AimAlong(way physics.Vec) float64 { return math.Round(math.Atan2(way.Y, way.X)*degrees) + 0 }
