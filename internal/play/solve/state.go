package solve

import (
	"kniferunner/physics"
	"kniferunner/world"
)

// These say what a deed is worth, as metres nearer to the exit.
const (
	signalWorth = 10
	neededWorth = 15  // This is for all of a needed thing's health.
	bossWorth   = 150 // A boss is worth getting hurt for.
	keyWorth    = 2   // This is for any other key.
	healthWorth = 0.4 // This is for each point.
	secondWorth = 0.5 // It only chooses between the states of one cell.
)

// A state is a node, and how good it looks.
type state struct {
	node *node
	feet physics.Vec
	// merit is what the player has done and kept, and promise is that less the distance still to go.
	merit, promise float64
}

// appraise returns the state that a world is in, less its node.
func (s *survey) appraise(w *world.World) state {
	player := w.Player()
	merit := healthWorth * (player.Health - player.FullHealth)
	for _, each := range s.signals {
		if w.Signal(each.name) {
			merit += signalWorth
		}
	}
	for _, k := range s.keys {
		merit += k.worth * (1 - w.Intact(k.thing))
	}
	return state{feet: player.Feet(), merit: merit, promise: merit - s.distance.at(player.Position)}
}

// losesTo reports whether another state in the same cell is better by enough to be worth the change.
func (s *state) losesTo(merit float64, ticks int) bool {
	const margin = 0.5 // m
	return merit-s.merit+secondWorth*float64(s.node.ticks-ticks)*physics.Tick > margin
}
