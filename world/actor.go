package world

import (
	"kniferunner/world/internal/def"
)

type (
	// An Actor is what can be seen of the player or of a thing: its Class, Pose, Size, Velocity and
	// Health, and what it is doing.
	Actor = def.Actor
	// A Pose is where an actor's centre is and how it is turned.
	Pose = def.Pose
	// A Stance names the state that an actor is in. While a boss's lasts, the signal CLASS.STANCE is on.
	Stance = def.Stance
	// An Anchor is what a dash would go to: a stuck bullet, or an enemy that one has just hit.
	Anchor = def.Anchor
	// A Strand is a rope, or one of the two pieces of a cut one.
	Strand = def.Strand
	// A Stretch says that the level from x = Left to x = Right stands in the world, moved to the right by Shift.
	Stretch = def.Stretch
	// An Outcome is how a run stands.
	Outcome = def.Outcome
	// A Score is what the player has done since the level began or was restarted.
	Score = def.Score
	// Stakes are for a life that lasts several levels: the Wounds that the player begins with, and the
	// FallDamage that a pit takes in place of killing.
	Stakes = def.Stakes
)

// These are the outcomes.
const (
	Playing = def.Playing
	Won     = def.Won
	Died    = def.Died
)

// These are the size of the view, in metres.
const (
	ViewWidth  = def.ViewWidth
	ViewHeight = def.ViewHeight
)

// DashReach is how many metres from the player an anchor may be.
const DashReach = def.DashReach

// Footing is the layers that can be stood on, for queries of [World.Physics].
const Footing = def.Footing
