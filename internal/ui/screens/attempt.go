package screens

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/ui/medal"
	"kniferunner/world"
)

// An attempt is one go at a level, from its start until it is restarted or left.
// The pools' own figures run on through restarts, so it counts for itself.
type attempt struct {
	fired, bodies int    // by anyone; and how many different bodies that took
	flown         []bool // by the body's number
	helped        bool   // the autopilot played a part, or the map was saved meanwhile
	assisted      bool   // an assist has been on in play

	feats     medal.Feats // as of the latest [Game.record]
	newBest   bool
	newMedals [medal.Kinds]bool
}

func newAttempt() attempt { return attempt{flown: make([]bool, bullet.MaxBodies+1)} }

func (a *attempt) reset() {
	clear(a.flown)
	*a = attempt{flown: a.flown}
}

// noteBest takes in whether the attempt has just improved a record, and whether it holds that
// record. It loses its claim when an assist moves it to other records, or another window beats it.
func (a *attempt) noteBest(improved, holds bool) { a.newBest = (a.newBest || improved) && holds }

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
