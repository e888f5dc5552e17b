package world

import "kniferunner/physics"

// Coin is a pickup to count.
const Coin Class = "coin"

var coinKind = kind{
	class: Coin, help: "A pickup to count",
	traits: Traits{Pickup: true, Treasure: true},
	size:   physics.Vec{X: 0.75, Y: 0.75},
	touched: func(w *World, e *entity) {
		if w.collect(e) {
			w.score.Coins++
		}
	},
}
