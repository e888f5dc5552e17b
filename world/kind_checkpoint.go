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
		if !e.Lit && w.passes(e) {
			e.Lit = true
			if feet, found := w.footingNear(e.Feet()); found {
				w.player.lastCheckpoint, w.player.checkpoint = w.player.checkpoint, feet
				w.player.reachedFlag = true
			}
			w.report(Event{Kind: Collected, At: e.Position, Class: Checkpoint})
		}
	},
}

// passes reports whether the player is at a flag, or over it with no floor between. A flag
// drawn inside the ground belongs to the floor above it.
func (w *World) passes(flag *entity) bool {
	const headroom = 10 // m above it at which passing still counts
	offset := w.player.Position.Sub(flag.Position)
	if math.Abs(offset.X) >= flag.Size.X || offset.Y <= -flag.Size.Y || offset.Y >= headroom {
		return false
	}
	_, roofed := w.space.Obstacle(flag.Position, flag.Position.Add(physics.Vec{Y: max(offset.Y, flag.Size.Y)}), groundLayer)
	return offset.Y < flag.Size.Y || !roofed || w.space.Buried(flag.Position, groundLayer)
}
