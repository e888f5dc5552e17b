package entity

import (
	"kniferunner/physics"
	"kniferunner/world/internal/signal"
)

// A Section is some entities that lie near each other, so that one test rules out all.
type Section struct {
	SectionState
	Entities []Entity
	Board    *signal.Board
	Timed    []*Entity // These have a signal that goes off by itself.
}

// SectionState is plain data.
type SectionState struct {
	Bounds  physics.Rect // It covers every entity that is out of play.
	Shift   physics.Vec  // In an endless level, this leads from the level's coordinates to the world's.
	Weighed bool         // Its plates have been in play since things were last put back.
}

// Reset puts the section's entities back as the level placed them, moved by a shift.
func (s *Section) Reset(shift physics.Vec) {
	s.SectionState = SectionState{Shift: shift}
	for i := range s.Entities {
		e := &s.Entities[i]
		e.Restore(State{})
		if i == 0 {
			s.Bounds = e.Extent()
		}
	}
}

func (s *Section) cover(e *Entity) { s.Bounds = s.Bounds.Union(e.Extent()) }
