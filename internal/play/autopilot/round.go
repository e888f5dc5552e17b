package autopilot

import (
	"cmp"
	"slices"

	"kniferunner/world"
)

// mostLaps is how often the pilot goes round before it goes back to the flag.
const mostLaps = 20

// roundOf returns the repeat that has the same step as a hint, and is not before it, or none.
func roundOf(w *world.World, hint int) int {
	things := w.Level().Things
	for i := hint; i < len(things) && !w.Endless(); i++ {
		if t := &things[i]; t.Class.Traits().Advises && t.Do == world.Repeat && t.Step == things[hint].Step {
			return i
		}
	}
	return none
}

// followRound is [Pilot.followTrail] among hints that repeat. A fight does not wait for
// the pilot, so such a hint ends as soon as its signals hold or its time is up, done or not.
func (p *Pilot) followRound(w *world.World) bool {
	l, things := &p.lesson, w.Level().Things
	l.open = true
	l.ticks++
	l.flight = max(l.flight-1, 0)
	l.findFoothold(w)
	l.findKnives(w)
	var next int
	laps := l.laps
	switch {
	case w.Holds(&things[l.round]):
		next = hintAfter(w, l.round, l.stretch)
		laps = 0
	case l.hint == l.round:
		if l.ticks == 1 { // so that a round of hints which are all done takes a tick
			return false
		}
		next = slices.IndexFunc(things, func(t world.Thing) bool { return t.Class.Traits().Advises && t.Step == l.Step })
		laps++
	case l.When != "" && w.Holds(l.Thing), l.When == "" && p.hasActed(w), l.ticks >= cmp.Or(l.holdTicks(), hintPatience):
		next = hintAfter(w, l.hint, l.stretch)
	default:
		return false
	}
	p.lesson = newLesson(w, next, l.stretch)
	p.lesson.laps = laps
	return true
}
