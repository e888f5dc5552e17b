package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Turret is a fixed enemy that aims and fires.
const Turret Class = "turret"

var turretKind = enemy(kind{
	class: Turret, help: "A fixed enemy that aims and fires",
	size: physics.Vec{X: 1, Y: 1}, health: 40, sting: 10, gait: fixed, weapons: []string{"cannon"},
	behaviours: []mind.Behaviour{mind.Track(120), mind.Shoot(0.9)},
})
