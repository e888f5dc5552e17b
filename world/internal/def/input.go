package def

// A Command is all that the game hears in one tick.
type Command struct {
	Buttons Input
	Aimed   bool    // Without it, a throw goes level, the way that the player faces.
	Aim     float64 // It is in degrees, anticlockwise from the right.
}

// Aiming returns a command to hold the buttons and aim.
func (in Input) Aiming(degrees float64) Command {
	return Command{Buttons: in, Aimed: true, Aim: degrees}
}

// Input is a set of buttons held.
type Input uint16

// These are the buttons. Package world says what each does. Replays store these values, so they never change.
const (
	Left Input = 1 << iota
	Right
	Down
	Jump
	Fire
	Next
	Prev
	Restart
	Retry
	Respawn
	Recall
	NoDamage
	Dash
)

// Has reports whether any of the buttons is held.
func (in Input) Has(buttons Input) bool { return in&buttons != 0 }
