package world

import "kniferunner/physics"

// Exit wins the level. With none, the right edge does.
const Exit Class = "exit"

var exitKind = kind{
	class: Exit, help: "Wins the level. With none, the right edge does",
	traits: Traits{Goal: true},
	size:   physics.Vec{X: 2, Y: 3}, resizes: true,
	touched: func(w *World, e *entity) {
		if e.Area().Overlaps(w.player.Area()) {
			w.win()
		}
	},
}
