package world

import "kniferunner/world/internal/def"

type (
	// A Command is all that the game hears in one tick: the Buttons held, and if it is Aimed, an Aim in
	// degrees anticlockwise from the right. Without one, a throw goes level, the way that the player faces.
	Command = def.Command
	// Input is a set of buttons held.
	Input = def.Input
)

// These are the buttons. Replays store their values, so those never change.
const (
	Left    = def.Left
	Right   = def.Right
	Down    = def.Down
	Jump    = def.Jump
	Fire    = def.Fire
	Next    = def.Next    // Take the next weapon.
	Prev    = def.Prev    // Take the previous weapon.
	Restart = def.Restart // Begin the level again.
	Retry   = def.Retry   // After dying, go on from the last checkpoint.
	Respawn = def.Respawn // Do as Retry does, but also while alive.
	Recall  = def.Recall  // Call stuck bullets back to the hand, and let gathered ones fly.
	Dash    = def.Dash    // Dash to the [World.Anchor].

	// NoDamage is an assist, which is held like a button so that replays have it. Nothing hurts the
	// player, and what would kill outright sets them down on safe ground.
	NoDamage = def.NoDamage
)
