package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Flyer is an enemy that hovers, closes in and spits.
const Flyer Class = "flyer"

var flyerKind = enemy(kind{
	class: Flyer, help: "An enemy that hovers, closes in and spits",
	size: physics.Vec{X: 1, Y: 0.9}, health: 20, sting: 15, gait: flies, weapons: []string{"spit"},
	behaviours: []mind.Behaviour{mind.FacePlayer, mind.Stalk(4.5, 7), mind.Bob(2, 1.7), mind.Track(360), mind.Shoot(1.2)},
})
