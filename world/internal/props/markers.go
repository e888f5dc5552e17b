package props

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

func showText(c *entity.Context, sign *entity.Entity) {
	const readingRange = 4.5 // m
	sign.Reading = c.Player.Position().Sub(sign.Position).Len() < readingRange
}

// reachCheckpoint only reports it. Package respawn takes that up at the end of the tick.
func reachCheckpoint(c *entity.Context, checkpoint *entity.Entity) {
	if !checkpoint.Reached && passes(c, checkpoint) {
		checkpoint.Reached = true
		c.Report(def.Event{Kind: def.Collected, At: checkpoint.Position, Class: def.Checkpoint})
	}
}

// passes reports whether the player is at a checkpoint, or over it with no floor between. One that
// is drawn inside the ground belongs to the floor above it.
func passes(c *entity.Context, checkpoint *entity.Entity) bool {
	const headroom = 10 // Passing counts up to this many metres above it.
	at, size := checkpoint.Position, checkpoint.Size
	offset := c.Player.Position().Sub(at)
	if math.Abs(offset.X) >= size.X || offset.Y <= -size.Y || offset.Y >= headroom {
		return false
	}
	_, roofed := c.Space.Obstacle(at, at.Add(physics.Vec{Y: max(offset.Y, size.Y)}), def.GroundLayer)
	return offset.Y < size.Y || !roofed || c.Space.Buried(at, def.GroundLayer)
}
