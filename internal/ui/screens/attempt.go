package screens

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// An attempt is one go at a level, from its start until it is restarted or left.
// The pools' own figures run on through restarts, so it counts for itself.
type attempt struct {
	fired, bodies int    // by anyone; and how many different bodies that took
	flown         []bool // by the body's number
	helped        bool   // the autopilot played a part
	newBest       bool
}

func newAttempt() attempt { return attempt{flown: make([]bool, bullet.MaxBodies+1)} }

func (a *attempt) reset() {
	clear(a.flown)
	*a = attempt{flown: a.flown}
}

// observe takes in the step that the world has just made.
func (a *attempt) observe(w *world.World) {
	for _, e := range w.Events() {
		switch {
		case e.Kind == world.Restarted && w.Score().Ticks == 0: // a retry keeps the clock
			a.reset()
		case e.Kind == world.Fired:
			if e.Body >= len(a.flown) { // tuning builds new bodies, with new numbers
				a.flown = slices.Concat(a.flown, make([]bool, e.Body))
			}
			if a.fired++; !a.flown[e.Body] {
				a.flown[e.Body] = true
				a.bodies++
			}
		}
	}
}

// ranked reports whether the run may set a record: a person plays a built-in level
// from its start, with the weapons as they come.
func (g *Game) ranked() bool {
	r, f := g.session.run, g.Flags
	name := r.Level().Name
	return len(r.Level().Files) == 0 && (storyIndex(name) >= 0 || name == endlessLevel) &&
		!r.Driven() && !g.session.attempt.helped && !g.unwatched && !f.Tuning.Given() && !f.Given("start") && !f.Given("scale")
}

// record saves what the attempt has achieved so far, if that is a new best. A distance
// counts from the moment it is run, so this comes before every way of ending or
// leaving play.
func (g *Game) record() {
	s := g.session
	if s == nil || !g.ranked() {
		return
	}
	switch w := s.run.World(); {
	case w.Endless():
		s.attempt.newBest = g.Store.RecordDistance(w.Score().Distance) || s.attempt.newBest
	case w.Outcome() == world.Won:
		s.attempt.newBest = g.Store.RecordTime(s.run.Level().Name, scene.Duration(w.Score().Ticks)) || s.attempt.newBest
	}
}
