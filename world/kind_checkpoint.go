package world

import (
	"math"

	"kniferunner/physics"
)

// Checkpoint is where the player comes back after dying.
const Checkpoint Class = "checkpoint"

var checkpointKind = kind{
	class: Checkpoint, help: "Where the player comes back",
	traits: Traits{Respawn: true},
	size:   physics.Vec{X: 1, Y: 2.25},
	touched: func(w *World, e *entity) {
		const headroom = 10 // m above it at which passing still counts
		offset := w.player.Position.Sub(e.Position)
		if !e.Lit && math.Abs(offset.X) < e.Size.X && offset.Y > -e.Size.Y && offset.Y < headroom {
			e.Lit, w.player.checkpoint = true, e.Feet()
			w.report(Event{Kind: Collected, At: e.Position, Class: Checkpoint})
		}
	},
}
