package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Beetle is an enemy that is armoured all over.
const Beetle Class = "beetle"

var beetleKind = enemy(kind{
	class: Beetle, help: "An enemy that patrols in armour which turns every bullet. A crate with a `mass` or a barrel kills it",
	size: physics.Vec{X: 1.6, Y: 1.1}, health: 20, sting: 20, gait: walks,
	behaviours: []mind.Behaviour{mind.Patrol(1.5), mind.Track(360), mind.Shoot(1)},
	defend:     armour,
})
