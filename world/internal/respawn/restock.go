package respawn

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// Restock puts the loose things and ropes of a boss's ring back as the level placed them, when the
// boss calls for that, so that its fight can always be won.
func (s *System) Restock(ctx *entity.Context) {
	for _, boss := range s.entities.Lively {
		if boss.Behaviour.Restocks == nil {
			continue
		}
		if ring, due := boss.Behaviour.Restocks(ctx, boss); due {
			s.restock(ring)
			return // That has changed what is in play.
		}
	}
}

func (s *System) restock(ring physics.Rect) {
	for e := range s.entities.Laid {
		if !e.Is().Loose || e.Group != nil || !ring.Contains(e.Home()) {
			continue
		}
		parts := []*entity.Entity{e}
		if e.Machine != nil {
			parts = e.Machine.Parts
		}
		if slices.ContainsFunc(parts, isUsed) && !slices.ContainsFunc(parts, s.playerIsInTheWayOf) {
			for _, part := range parts {
				s.putBack(part)
			}
		}
	}
}

// isUsed reports whether an entity has been destroyed or moved from its place.
func isUsed(e *entity.Entity) bool {
	const moved = 1.5 // m
	return e.Presence == entity.Gone || e.Is().Loose && e.Position.Sub(e.Home()).Len() > moved
}

// playerIsInTheWayOf reports whether the player is where a solid thing began.
func (s *System) playerIsInTheWayOf(e *entity.Entity) bool {
	return e.Is().Solid && e.StartArea.Shift(e.Section.Shift).Overlaps(s.player.Area())
}

func (s *System) putBack(e *entity.Entity) {
	if e.Is().Loose && e.Presence != entity.Gone {
		s.sim.Report(def.Event{Kind: def.Appeared, At: e.Position, Class: e.Class()})
	}
	s.entities.DismissOne(e)
	e.Restore(entity.State{})
	if e.Is().Loose {
		s.sim.Report(def.Event{Kind: def.Appeared, At: e.Position, Class: e.Class()})
	}
}
