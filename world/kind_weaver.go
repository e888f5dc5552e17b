package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Weaver is an enemy that hangs in the air and fills the screen with a pattern.
const Weaver Class = "weaver"

var weaverKind = enemy(kind{
	class: Weaver, help: "An enemy that hangs in the air and, while on screen, fires its `weapon` downwards: a pattern of fragile bullets",
	traits: Traits{Hangs: true},
	size:   physics.Vec{X: 1.6, Y: 1.6}, health: 120, sting: 15, gait: drifts, warns: true, weapons: []string{"weave-petals"},
	behaviours: []mind.Behaviour{mind.Weave(1)},
})
