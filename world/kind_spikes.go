package world

import "kniferunner/physics"

// Spikes hurts the player.
const Spikes Class = "spikes"

var spikesKind = kind{
	class: Spikes, help: "Hurts on touch",
	traits: Traits{Shaped: true, Harmful: true},
	size:   physics.Vec{X: 1, Y: 0.5}, resizes: true, sting: 25,
	touched: func(w *World, e *entity) {
		w.sting(e, physics.Vec{Y: 1.5 * flinchUp}) // high enough to steer clear
	},
}
