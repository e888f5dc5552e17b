package respawn

import (
	"cmp"
	"slices"
	"time"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// Behaviours has that of the area which keeps a machine from being spoilt.
var Behaviours = map[def.Class]*entity.Behaviour{def.Restock: {Restocks: restockIsDue}}

// restockIsDue stays true until everything is back, as the player may be in the way at first.
func restockIsDue(c *entity.Context, area *entity.Entity) (physics.Rect, bool) {
	const usualWait = 5 * time.Second
	spoilt := false
	for e := range c.Laid {
		spoilt = spoilt || isStock(e, area.Area()) && wasUsed(e)
	}
	if !spoilt || !area.Enabled() {
		area.SpoiltTicks = 0
		return physics.Rect{}, false
	}
	area.SpoiltTicks++
	return area.Area(), float64(area.SpoiltTicks)*physics.Tick >= cmp.Or(area.Thing.Period, usualWait).Seconds()
}

// Restock puts the loose things and ropes of an area back as the level placed them, when a boss or
// a restock calls for that, so that a fight or a puzzle can always be won.
func (s *System) Restock(ctx *entity.Context) {
	for _, e := range s.entities.Lively {
		if e.Behaviour.Restocks == nil {
			continue
		}
		if area, due := e.Behaviour.Restocks(ctx, e); due && s.restock(area) {
			return // That has changed what is in play.
		}
	}
}

// restock reports whether it put anything back.
func (s *System) restock(area physics.Rect) (changed bool) {
	for e := range s.entities.Laid {
		if !isStock(e, area) || !wasUsed(e) {
			continue
		}
		parts := []*entity.Entity{e}
		if e.Machine != nil {
			parts = e.Machine.Parts
		}
		if slices.ContainsFunc(parts, s.playerIsInTheWayOf) {
			continue
		}
		for _, part := range parts {
			s.putBack(part)
		}
		changed = true
	}
	return changed
}

// isStock reports whether an entity is one that an area puts back. A member of a group is not, as
// that would take back a signal.
func isStock(e *entity.Entity, area physics.Rect) bool {
	return e.Is().Loose && e.Group == nil && area.Contains(e.Home())
}

// wasUsed reports whether an entity, or any part of its machine, has been destroyed or moved.
func wasUsed(e *entity.Entity) bool {
	return isUsed(e) || e.Machine != nil && slices.ContainsFunc(e.Machine.Parts, isUsed)
}

// isUsed reports whether an entity has been destroyed, cut or moved from its place.
func isUsed(e *entity.Entity) bool {
	const moved = 1.5 // m
	return e.Presence == entity.Gone || e.CutAt != 0 || e.Is().Loose && e.Position.Sub(e.Home()).Len() > moved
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
