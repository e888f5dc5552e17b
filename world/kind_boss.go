package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Boss is a flying enemy with three phases of bullet patterns.
const Boss Class = "boss"

var bossKind = enemy(kind{
	class: Boss, help: "A flying enemy with three phases of bullet patterns",
	traits: Traits{Boss: true},
	size:   physics.Vec{X: 3.5, Y: 3.5}, health: 1050, sting: 20, gait: drifts, weapons: mind.BossWeapons(),
	behaviours: []mind.Behaviour{mind.FacePlayer, mind.Boss()},
	destroyed:  func(w *World, _ *entity) { w.clearHostileBullets() },
})
