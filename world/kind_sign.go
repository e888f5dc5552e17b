package world

import "kniferunner/physics"

// Sign shows its Text when the player is near.
const Sign Class = "sign"

var signKind = kind{
	class: Sign, help: "Shows its text to a player nearby",
	traits:     Traits{Readable: true},
	properties: []*Property{&textProperty},
	size:       physics.Vec{X: 1, Y: 1.125},
	touched: func(w *World, e *entity) {
		const readingRange = 4.5 // m
		e.Lit = w.player.Position.Sub(e.Position).Len() < readingRange
	},
}
