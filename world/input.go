package world

import (
	"math"

	"kniferunner/physics"
)

// A Command is all that the game hears in one tick.
type Command struct {
	Buttons Input
	Aimed   bool    // without it, a throw goes level, the way that the player faces
	Aim     float64 // degrees anticlockwise from the right
}

// Aiming returns a command to hold the buttons and aim.
func (in Input) Aiming(degrees float64) Command {
	return Command{Buttons: in, Aimed: true, Aim: degrees}
}

// direction returns the aim, which is exact along the axes. It is false if there is
// none, or if it is not a number.
func (c Command) direction() (way physics.Vec, aimed bool) {
	const quarter = 90
	degrees := math.Mod(c.Aim, 4*quarter)
	if way = physics.Heading(degrees * math.Pi / (2 * quarter)); math.Mod(degrees, quarter) == 0 {
		way = physics.Vec{X: math.Round(way.X) + 0, Y: math.Round(way.Y) + 0} // adding 0 turns −0 into 0
	}
	return way, c.Aimed && !math.IsNaN(degrees)
}

// Input is a set of buttons held.
type Input uint16

// The buttons. Replays store these values, so they never change.
const (
	Left Input = 1 << iota
	Right
	Down
	Jump
	Fire
	Next    // take the next weapon
	Prev    // take the previous weapon
	Restart // begin the level again
	Retry   // after dying, go on from the last checkpoint
	Respawn // as Retry, but also while alive
	Recall  // call stuck bullets back to the hand
	// NoDamage is an assist, which is held like a button so that replays have it. Nothing
	// hurts the player, and what would kill outright sets them down on safe ground.
	NoDamage
)

// Has reports whether any of the buttons is held.
func (in Input) Has(buttons Input) bool { return in&buttons != 0 }
