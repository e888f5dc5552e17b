package world

import "kniferunner/physics"

// Spikes hurts the player.
const Spikes Class = "spikes"

var spikesKind = kind{
	class: Spikes, help: "Hurts on touch. On a pin or a rope, it is a saw or a flail",
	traits: Traits{Shaped: true, Harmful: true},
	size:   physics.Vec{X: 1, Y: 0.5}, resizes: true, sting: 25,
	tiedBody: func(p prefab) physics.BodyDef { // a saw or a flail, which meets nothing
		def := p.loose()
		def.Layer, def.Ignores = frameLayer, physics.AllLayers
		return def
	},
	touched: func(w *World, e *entity) {
		w.sting(e, physics.Vec{Y: 1.5 * flinchUp}) // high enough to steer clear
	},
}
