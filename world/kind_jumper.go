package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Jumper is an enemy that hops at the player.
const Jumper Class = "jumper"

var jumperKind = enemy(kind{
	class: Jumper, help: "An enemy that hops at the player. It shoots if given a weapon",
	traits: Traits{Leaps: true},
	size:   physics.Vec{X: 1, Y: 1}, health: 30, sting: 20, gait: walks,
	behaviours: []mind.Behaviour{mind.FacePlayer, mind.Hop(0.7, 4.5, 12), mind.Track(360), mind.Shoot(1)},
})
