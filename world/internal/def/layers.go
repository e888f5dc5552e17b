package def

import "kniferunner/physics"

// These are the layers of the game's bodies.
const (
	GroundLayer physics.Layers = 1 << iota // It has terrain, doors and solid platforms.
	LedgeLayer                             // Feet stand on it, and heads pass through.
	PropLayer                              // It has crates, breakables and seesaws.
	PlayerLayer
	EnemyLayer // Dummies are in it too.
	PlayerShotLayer
	EnemyShotLayer
	FrameLayer   // It has the level's sides, and what joints hang from. Bullets and feet never meet it.
	StuckLayer   // Only feet meet these stuck bullets.
	SwitchLayer  // Bullets of both sides meet it, and nothing else does.
	HurtboxLayer // It has the part of the player that enemies' bullets meet.
)

// Footing is the layers that can be stood on.
const Footing = GroundLayer | LedgeLayer | PropLayer

// GroundFriction is that of everything solid.
const GroundFriction = 0.6

// The sides are the tags of their bullets.
const (
	PlayerSide = iota
	EnemySide
)
