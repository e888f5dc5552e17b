package world

import "kniferunner/physics"

// Trigger is an unseen area that turns its Signal on once the player enters it.
const Trigger Class = "trigger"

var triggerKind = kind{
	class: Trigger, help: "An unseen area that turns its signal on for good once the player enters it",
	traits:     Traits{Signals: true, Hidden: true},
	properties: []*Property{&signalProperty},
	size:       physics.Vec{X: 2, Y: 4}, resizes: true,
	touched: func(w *World, e *entity) {
		if e.Area().Overlaps(w.player.Area()) {
			e.spawn.turn(true)
		}
	},
}
