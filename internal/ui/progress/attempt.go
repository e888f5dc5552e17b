package progress

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// An Attempt is one go at a level, from its start until it is restarted or left.
type Attempt struct {
	// These count anyone's shots, and the different bodies that flew as them. The pools' own
	// figures run on through restarts.
	Fired, Bodies int

	Helped   bool // The autopilot played a part, or the map was saved meanwhile.
	Assisted bool // An assist has been on in play.

	// These are as of the latest [Scorekeeper.Record].
	Feats     medal.Feats
	NewBest   bool
	NewMedals [medal.Kinds]bool

	flown []bool // It is indexed by a body's number.
}

func newAttempt() Attempt { return Attempt{flown: make([]bool, bullet.MaxBodies+1)} }

func (a *Attempt) reset() {
	clear(a.flown)
	*a = Attempt{flown: a.flown}
}

// Rewound takes back the shots that a rewind has undone.
func (a *Attempt) Rewound(shots int) {
	a.Fired = max(a.Fired-shots, 0)
	a.Bodies = min(a.Bodies, a.Fired)
}

// noteBest takes in whether the attempt has just improved a record, and whether it holds that
// record. It loses its claim when an assist moves it to other records, or another window beats it.
func (a *Attempt) noteBest(improved, holds bool) { a.NewBest = (a.NewBest || improved) && holds }

// observe takes in the step that the world has just made.
func (a *Attempt) observe(w *world.World) {
	for _, e := range w.Events() {
		switch {
		case e.Kind == world.Restarted && w.Score().Ticks == 0: // A retry keeps the clock.
			a.reset()
		case e.Kind == world.Fired:
			a.countShot(e.Body)
		}
	}
}

func (a *Attempt) countShot(body int) {
	if body >= len(a.flown) { // Tuning builds new bodies, with new numbers.
		a.flown = slices.Concat(a.flown, make([]bool, body))
	}
	a.Fired++
	if !a.flown[body] {
		a.flown[body] = true
		a.Bodies++
	}
}

// featsOf returns what has been done in a world. Only a secret counts without a win.
func featsOf(w *world.World) medal.Feats {
	score := w.Score()
	coins, secrets := save.Tally{Got: score.Coins}, save.Tally{Got: score.Secrets}
	for i := range w.Level().Things {
		switch is := w.Level().Things[i].Class.Traits(); {
		case is.Treasure:
			coins.Of++
		case is.Secret:
			secrets.Of++
		}
	}
	if w.Outcome() != world.Won {
		return medal.Feats{Record: save.Record{Secrets: secrets}}
	}
	return medal.Feats{Won: true, Time: scene.Duration(score.Ticks), Record: save.Record{Coins: coins, Secrets: secrets, Throws: new(score.Shots)}}
}
