// Package stream decides which entities are in play: those near the view, and those that something
// beyond it still needs. At load it finds the machines and fills the pools of rigs.
package stream

import (
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/sim"
)

// A System keeps its state in the entities.
type System struct {
	sim      *sim.Sim
	ctx      *entity.Context
	entities *entity.Set
	stirs    bool // The level has loose things or plates.

	// These are scratch memory. An entity or a machine is held for an update if its mark is that
	// update's number. Both are indexed by ID, a machine by its first part's.
	update      int
	heldAt      []int
	machineHeld []int
}

// Update takes out of play what the view has left behind, and brings in what it is coming to.
func (s *System) Update() {
	view := s.ctx.View()
	keep, wake := around(view, entity.LeaveMargin), around(view, entity.EnterMargin)
	s.update++
	allStay := s.survey(keep)
	s.runOffstage(wake)
	if !allStay {
		leaves := func(e *entity.Entity) bool {
			return e.Presence == entity.Gone || !e.Extent().Overlaps(keep) && !s.held(e)
		}
		s.holdHeaps(leaves)
		s.entities.Dismiss(leaves)
	}
	for _, section := range s.entities.Sections {
		if !section.Bounds.Overlaps(wake) {
			continue
		}
		for i := range section.Entities {
			if e := &section.Entities[i]; e.Waiting() && e.Extent().Overlaps(wake) && e.Due(s.sim.Clock()) && !s.ambushes(e) {
				s.enterWhole(e)
			}
		}
	}
}

// ambushes reports whether an enemy that comes late in its wave would appear on top of the player.
// It waits only so long, or standing there would stop the wave. A boss is never kept waiting,
// as its entrance is a warning.
func (s *System) ambushes(e *entity.Entity) bool {
	const clearance, patience = 2.5, 3 * physics.TicksPerSecond // m; ticks
	isLate := e.Presence == entity.Unseen && e.Thing.Delay > 0 && !e.Due(s.sim.Clock()-patience)
	return isLate && e.Is().Enemy && !e.Is().Boss && e.Area().Grow(clearance).Contains(s.ctx.Player.Position())
}

func around(view physics.Rect, margin float64) physics.Rect {
	m := physics.Vec{X: margin, Y: margin + entity.TallMargin}
	return physics.Rect{Min: view.Min.Sub(m), Max: view.Max.Add(m)}
}

// survey destroys what has fallen into a pit, and holds the machines that have a part in an area.
// It reports whether every entity in play is in that area, and is not gone.
func (s *System) survey(keep physics.Rect) (allStay bool) {
	allStay = true
	for _, e := range s.entities.Active {
		if e.Fixed {
			allStay = allStay && e.Presence != entity.Gone && e.FixedExtent.Overlaps(keep)
			continue
		}
		if e.Position.Y < -def.PitDepth && e.HasMass() {
			s.ctx.Destroy(e)
		}
		if e.Presence == entity.Gone || !e.Extent().Overlaps(keep) {
			allStay = false
		} else {
			s.holdMachine(e.Machine)
		}
	}
	return allStay
}

func (s *System) holdMachine(m *entity.Machine) {
	if m != nil {
		s.machineHeld[m.Parts[0].ID] = s.update
	}
}

// held reports whether this update has found a reason to keep an entity that is far from the view.
func (s *System) held(e *entity.Entity) bool {
	return s.heldAt[e.ID] == s.update || e.Machine != nil && s.machineHeld[e.Machine.Parts[0].ID] == s.update
}

// enterWhole puts an entity into play with the rest of its machine.
func (s *System) enterWhole(e *entity.Entity) {
	if e.Machine == nil {
		s.enter(e)
		return
	}
	for _, part := range e.Machine.Parts {
		if part.Waiting() {
			s.enter(part)
		}
	}
}

func (s *System) enter(e *entity.Entity) {
	wasResting := e.Presence == entity.Resting
	s.entities.Enter(s.ctx, e)
	if e.Kind.Weighs {
		s.holdLoads(e)
	}
	if e.Is().Loose && wasResting {
		s.wakeHeap(e)
	}
}
