package world

import "kniferunner/physics"

// Secret is a pickup that a level hides.
const Secret Class = "secret"

var secretKind = kind{
	class: Secret, help: "A gem to hide. The world map shows who has found it",
	traits: Traits{Pickup: true, Secret: true},
	size:   physics.Vec{X: 1, Y: 1},
	touched: func(w *World, e *entity) {
		if w.collect(e) {
			w.score.Secrets++
		}
	},
}
