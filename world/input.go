package world

// Input is all that the game hears in one tick: the set of buttons held.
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
)

// Has reports whether any of the buttons is held.
func (in Input) Has(buttons Input) bool { return in&buttons != 0 }
