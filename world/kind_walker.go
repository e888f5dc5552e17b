package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Walker is an enemy that patrols between walls and edges.
const Walker Class = "walker"

var walkerKind = enemy(kind{
	class: Walker, help: "An enemy that patrols between walls and edges. It shoots if given a weapon",
	size: physics.Vec{X: 1.1, Y: 1}, health: 30, sting: 20, gait: walks,
	behaviours: []mind.Behaviour{mind.Patrol(2.5), mind.Track(360), mind.Shoot(1)},
})
