package world

import "kniferunner/physics"

const (
	groundLayer physics.Layers = 1 << iota // terrain, doors and solid platforms
	ledgeLayer                             // what feet stand on and heads pass through
	propLayer                              // crates, breakables and seesaws
	playerLayer
	enemyLayer // and dummies
	playerShotLayer
	enemyShotLayer
	frameLayer  // the level's sides, and what joints hang from; bullets and feet never meet it
	stuckLayer  // stuck bullets, which only feet meet
	switchLayer // what bullets of both sides meet, and nothing else does
)

// Footing is the layers that can be stood on, for queries of [World.Physics].
const Footing = groundLayer | ledgeLayer | propLayer

// walkerIgnores is what the hull of anyone on legs passes through. Legs decide
// about ledges, and touching an enemy hurts rather than blocks.
const walkerIgnores = ledgeLayer | playerLayer | enemyLayer
