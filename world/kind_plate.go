package world

import "kniferunner/physics"

// Plate has its Signal on while it is weighed down.
const Plate Class = "plate"

var plateKind = kind{
	class: Plate, help: "Has its signal on while the player, an enemy or a loose thing weighs it down",
	traits:     Traits{Signals: true},
	properties: []*Property{&signalProperty, &massProperty},
	size:       physics.Vec{X: 2, Y: 0.25}, resizes: true, weighs: true,
	act: func(w *World, e *entity, _ bool) {
		// Farther out, what lies on it may not be in play, so it stays as it was.
		if near, area := around(w.View(), enterMargin), e.Area(); !near.Contains(area.Min) && !near.Contains(area.Max) {
			return
		}
		weight := 0.0
		for load := range w.loadsOn(e) {
			weight += load.body.Mass()
		}
		e.spawn.turn(weight > 0 && rounded(weight) >= e.spawn.thing.Mass)
	},
}
