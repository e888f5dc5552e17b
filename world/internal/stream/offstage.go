package stream

import (
	"slices"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// What happens beyond the view runs to its end. A barrel whose fuse burns there, or a loose thing
// that moves, holds in play all that it may set off.

const (
	// A loose thing counts as moving for this long after it stops, so that it is not left hanging
	// at the top of a throw.
	stirringTicks = 20
	// It can move for this long with the view far away, as some never rest.
	mostOffstageTicks = 60 * physics.TicksPerSecond
	// Fixed things are held this many metres farther out, for the rest to stand on.
	footingMargin = 3
)

// runOffstage holds in play, for this update, what is needed outside the area in which everything is.
func (s *System) runOffstage(onstage physics.Rect) {
	if !s.stirs {
		return
	}
	s.wakePlates()
	for i := 0; i < len(s.entities.Active); i++ { //nolint:intrange // It grows as things are woken.
		e := s.entities.Active[i]
		if e.Fixed || e.Presence == entity.Gone {
			continue
		}
		if e.Kind.Weighs {
			s.holdLoads(e)
		}
		if e.Is().Loose && s.stirring(e, onstage) {
			s.holdWithinReach(e, onstage)
		}
	}
}

// wakePlates has each plate weigh its load once, as what obeys it may be far from it.
func (s *System) wakePlates() {
	for _, section := range s.entities.Sections {
		if section.Weighed {
			continue
		}
		section.Weighed = true
		for i := range section.Entities {
			if e := &section.Entities[i]; e.Kind.Weighs {
				s.hold(e)
			}
		}
	}
}

// holdLoads keeps what may rest on a plate in play for as long as the plate is. What the level has
// put high above it is left to wait for the view.
func (s *System) holdLoads(plate *entity.Entity) {
	const drop = 1 // m
	top := plate.Area()
	top.Max.Y += drop
	for e := range s.entities.Within(entity.ColumnOver(top)) {
		is := e.Is()
		if (is.Loose || is.Walks) && e.Extent().Overlaps(top) || is.Loose && e.Presence != entity.Unseen {
			s.hold(e)
		}
	}
}

// stirring counts a tick for a loose thing, and reports whether it is burning or on the move.
func (s *System) stirring(e *entity.Entity, onstage physics.Rect) bool {
	clock := s.sim.Clock()
	if e.Velocity.Len() >= entity.RestingSpeed {
		e.StirsUntil = clock + stirringTicks
	}
	e.OffstageTicks++
	if e.Extent().Overlaps(onstage) {
		e.OffstageTicks = 0
	}
	return e.Burning || clock < e.StirsUntil && e.OffstageTicks <= mostOffstageTicks
}

// holdWithinReach keeps such a thing in play, with what it may meet.
func (s *System) holdWithinReach(e *entity.Entity, onstage physics.Rect) {
	const ahead = 1 // It reaches this many metres, besides the way that it goes in two ticks.
	reach := e.Bounds().Grow(ahead + 2*e.Velocity.Len()*physics.Tick)
	if e.Burning {
		reach = reach.Grow(def.BarrelRadius)
	}
	footing := reach.Grow(footingMargin)
	if onstage.Contains(footing.Min) && onstage.Contains(footing.Max) {
		return
	}
	// What is tied, such as a windmill, stirs the air round it for ever and harms nobody by that.
	harms := e.Burning || e.Mass > 0 && !e.Tied
	for other := range s.entities.Within(footing) {
		is := other.Is()
		if is.Solid && !is.Loose || canBeSetOff(other.Definition) && (harms || !is.Enemy) && other.Extent().Overlaps(reach) {
			s.hold(other)
		}
	}
	reach.Min.Y -= entity.TallMargin // It may be about to land on a stack.
	for other := range s.entities.Within(reach) {
		if other.Kind.Weighs {
			s.hold(other)
		}
	}
}

// holdHeaps keeps in play the loose things that lean on any that stay, or those would fall.
func (s *System) holdHeaps(leaves func(*entity.Entity) bool) {
	if !slices.ContainsFunc(s.entities.Active, func(e *entity.Entity) bool { return e.Is().Loose && leaves(e) }) {
		return
	}
	staying := s.entities.ScratchBodies()
	for _, e := range s.entities.Active {
		if e.Is().Loose && !leaves(e) {
			staying = append(staying, e.Body)
		}
	}
	for i := 0; i < len(staying); i++ { // It grows through the heap.
		for other := range staying[i].Touches {
			e := s.entities.OwnerOf(other)
			if e == nil || !e.Is().Loose || !leaves(e) {
				continue
			}
			s.hold(e)
			if !leaves(e) {
				staying = append(staying, other)
			}
		}
	}
}

// wakeHeap brings back the loose things that one was left lying against.
func (s *System) wakeHeap(e *entity.Entity) {
	const touching = 0.05 // m
	for other := range s.entities.Within(e.Bounds().Grow(touching)) {
		if other.Is().Loose && other.Presence == entity.Resting {
			s.hold(other)
		}
	}
}

// canBeSetOff reports whether a blast or a loose thing can have to do with a thing.
func canBeSetOff(d *entity.Definition) bool {
	is := d.Is()
	return is.Solid || is.Throws || is.Signals && !is.Hidden || d.Kind.Health > 0
}

// hold puts or keeps an entity in play for this update, with the rest of its machine, unless that
// would take a rig that the view may need.
func (s *System) hold(e *entity.Entity) {
	if e.Pool != nil && e.Pool.Live() >= e.Pool.OffstageShare || !e.Due(s.sim.Clock()) {
		return
	}
	s.heldAt[e.ID] = s.update
	s.holdMachine(e.Machine)
	if e.Waiting() {
		s.enterWhole(e)
	}
}
