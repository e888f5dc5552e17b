package launch

import (
	"math/rand/v2"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/run"
)

// NewSeed returns the seed of a run that the player has not asked to be any one in particular.
func (l *Launcher) NewSeed() uint64 {
	const seeds = 1_000_000 // It is short enough to read out to a friend.
	if l.mustRepeat() {
		return l.flags.Seed
	}
	return rand.Uint64N(seeds)
}

// StartGauntlet begins a run of the Gauntlet, or takes one up.
func (l *Launcher) StartGauntlet(state gauntlet.State) (*run.Run, error) {
	return l.flags.StartGauntlet(state)
}
