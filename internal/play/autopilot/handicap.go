package autopilot

import (
	"math/rand/v2"

	"kniferunner/world"
)

// A Handicap makes a pilot play less well. The zero value is none.
type Handicap struct {
	Reaction int     // ticks that news of enemies, bullets and loose things takes to reach it
	AimError float64 // the most degrees by which a throw is off, either way
	Seed     uint64  // of those errors, and of the moves that it thinks of
	NoHints  bool    // it plays as if the level had none
	Blind    bool    // it sees no bullets
	brawls   bool
}

// Human returns the handicap of a fair player: 200 ms to react, and 3° of error.
func Human(seed uint64) Handicap { return Handicap{Reaction: 12, AimError: 3, Seed: seed} }

// Brawling returns the handicap in the Gauntlet, where the pilot aims freely and holds fire. It always
// has a person's reaction there, as the Gauntlet is balanced by how it fares.
func (h Handicap) Brawling() Handicap {
	h.brawls = true
	h.Reaction = Human(0).Reaction
	return h
}

// spoil adds the error to a throw, whether that was aimed or level.
func (h Handicap) spoil(c world.Command, facing float64, rng *rand.PCG) world.Command {
	const left, steps = 180, 1000 // degrees; errors on each side of none
	if h.AimError == 0 || !c.Buttons.Has(world.Fire) {
		return c
	}
	if run := controlsOf(c.Buttons).Run; !c.Aimed && (run < 0 || run == 0 && facing < 0) {
		c.Aim = left
	}
	return c.Buttons.Aiming(c.Aim + h.AimError*(float64(rng.Uint64()%(2*steps+1))/steps-1))
}
