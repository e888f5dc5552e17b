package world

import (
	"fmt"
	"math"

	"kniferunner/physics"
)

// Checkpoint is where the player comes back after dying.
const Checkpoint Class = "checkpoint"

var checkpointKind = kind{
	class: Checkpoint, help: "Where the player comes back",
	traits: Traits{Respawn: true},
	size:   physics.Vec{X: 1, Y: 2.25},
	warn: func(w *World, b *blueprint) error {
		if _, found := w.footingNear(physics.Vec{X: b.area.Centre().X, Y: b.area.Min.Y}); !found && w.road == nil {
			return fmt.Errorf("there is no safe footing within %d m, so the player will come back at the flag before it", footingReach)
		}
		return nil
	},
	touched: func(w *World, e *entity) {
		const headroom = 10 // m above it at which passing still counts
		offset := w.player.Position.Sub(e.Position)
		if !e.Lit && math.Abs(offset.X) < e.Size.X && offset.Y > -e.Size.Y && offset.Y < headroom {
			e.Lit = true
			if feet, found := w.footingNear(e.Feet()); found {
				w.player.lastCheckpoint, w.player.checkpoint = w.player.checkpoint, feet
			}
			w.report(Event{Kind: Collected, At: e.Position, Class: Checkpoint})
		}
	},
}
