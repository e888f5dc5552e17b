package progress

import (
	"slices"

	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

// An Attempt is one go at a level, from its start until it is restarted or left.
type Attempt struct {
	Helped   bool // The autopilot played a part, or the map was saved meanwhile.
	Assisted bool // An assist has been on in play.

	// These are as of the latest [Scorekeeper.Record].
	Feats     medal.Feats
	NewBest   bool
	NewMedals [medal.Kinds]bool

	dashTicks []int // They are by the level's clock, so that a rewind can take them back.
}

func newAttempt() Attempt {
	const room = 4096 // No usual attempt has more dashes, so a tick makes no garbage.
	return Attempt{dashTicks: make([]int, 0, room)}
}

func (a *Attempt) reset() { *a = Attempt{dashTicks: a.dashTicks[:0]} }

// Dashes returns how many the player has made.
func (a *Attempt) Dashes() int { return len(a.dashTicks) }

// Rewound takes back what came after a tick of the level's clock.
func (a *Attempt) Rewound(tick int) {
	a.dashTicks = slices.DeleteFunc(a.dashTicks, func(at int) bool { return at > tick })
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
		case e.Kind == world.Dashed:
			a.dashTicks = append(a.dashTicks, w.Score().Ticks)
		}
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
