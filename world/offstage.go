package world

import (
	"math"
	"slices"

	"kniferunner/physics"
)

// What happens beyond the view runs to its end. A thing that is astir there keeps in play
// all that it may set off: a barrel whose fuse burns, and a loose thing that moves.

const (
	// A loose thing is astir for some ticks after it last moved at this many m/s, so that
	// it is not left hanging at the top of a throw.
	stirringSpeed, stirringTicks = 0.25, 20
	// offstageTicks is how long a thing can be astir with the view far away. Some never rest.
	offstageTicks = 60 * physics.TicksPerSecond
	// footingMargin is how much farther out, in metres, fixed things are kept for the rest to stand on.
	footingMargin = 3
)

// runOffstage holds in play, for this tick, what is needed outside the area in which
// everything is.
func (w *World) runOffstage(onstage physics.Rect) {
	if !w.stage.stirs {
		return
	}
	w.wakePlates()
	for i := 0; i < len(w.stage.active); i++ { //nolint:intrange // it grows as things are woken
		e := w.stage.active[i]
		if e.fixed || e.spawn.state == gone {
			continue
		}
		if e.kind.weighs {
			w.holdLoads(e)
		}
		if e.kind.traits.Loose {
			w.holdWithinReach(e, onstage)
		}
	}
}

// wakePlates has each plate weigh its load once, as what obeys it may be far from it.
func (w *World) wakePlates() {
	for _, s := range w.stage.sections {
		for i := 0; !s.weighed && i < len(s.spawns); i++ {
			if p := &s.spawns[i]; p.kind.weighs {
				w.hold(p)
			}
		}
		s.weighed = true
	}
}

// holdLoads keeps what may rest on a plate in play for as long as the plate is. What the
// level has put high above it is left to wait for the view.
func (w *World) holdLoads(plate *entity) {
	const drop = 1 // m
	top := plate.Area()
	top.Max.Y += drop
	for p := range w.stage.spawnsIn(columnOver(top)) {
		is := &p.kind.traits
		if (is.Loose || is.Walks) && p.bounds().Overlaps(top) || is.Loose && p.state != unseen {
			w.hold(p)
		}
	}
}

// holdWithinReach keeps a loose thing in play while it is astir, with what it may meet.
func (w *World) holdWithinReach(e *entity, onstage physics.Rect) {
	const ahead = 1 // m, besides the way that it goes in two ticks
	own := e.spawn
	if e.Velocity.Len() >= stirringSpeed {
		own.stirsUntil = w.clock + stirringTicks
	}
	if own.offstage++; own.bounds().Overlaps(onstage) {
		own.offstage = 0
	}
	burning := e.kind.fused && e.Lit
	if !burning && (w.clock >= own.stirsUntil || own.offstage > offstageTicks) {
		return
	}
	reach := e.Bounds().Grow(ahead + 2*e.Velocity.Len()*physics.Tick)
	if burning {
		reach = reach.Grow(barrelRadius)
	}
	footing := reach.Grow(footingMargin)
	if onstage.Contains(footing.Min) && onstage.Contains(footing.Max) {
		return
	}
	// What is tied, such as a windmill, stirs the air round it for ever and harms nobody by that.
	harms := burning || own.mass > 0 && !own.tied
	for p := range w.stage.spawnsIn(footing) {
		is := &p.kind.traits
		if is.Solid && !is.Loose || p.canBeSetOff() && (harms || !is.Enemy) && p.bounds().Overlaps(reach) {
			w.hold(p)
		}
	}
	reach.Min.Y -= tallMargin // It may be about to land on a stack.
	for p := range w.stage.spawnsIn(reach) {
		if p.kind.weighs {
			w.hold(p)
		}
	}
}

// holdHeaps keeps in play the loose things that lean on any that stay, or those would fall.
func (w *World) holdHeaps(leaves func(*entity) bool) {
	if !slices.ContainsFunc(w.stage.active, func(e *entity) bool { return e.kind.traits.Loose && leaves(e) }) {
		return
	}
	staying := w.stage.bodies[:0]
	for _, e := range w.stage.active {
		if e.kind.traits.Loose && !leaves(e) {
			staying = append(staying, e.body)
		}
	}
	for i := 0; i < len(staying); i++ { // It grows through the heap.
		for other := range staying[i].Touches {
			e := w.ownerOf(other)
			if e == nil || !e.kind.traits.Loose || !leaves(e) {
				continue
			}
			w.hold(e.spawn)
			if !leaves(e) {
				staying = append(staying, other)
			}
		}
	}
}

// wakeHeap brings back the loose things that one was left lying against.
func (w *World) wakeHeap(e *entity) {
	const touching = 0.05 // m
	for p := range w.stage.spawnsIn(e.Bounds().Grow(touching)) {
		if p.kind.traits.Loose && p.state == resting {
			w.hold(p)
		}
	}
}

// canBeSetOff reports whether a blast or a loose thing can have to do with a thing.
func (b *blueprint) canBeSetOff() bool {
	is := &b.kind.traits
	return is.Solid || is.Throws || is.Signals && !is.Hidden || b.kind.health > 0
}

// hold puts or keeps a thing in play for this tick, with the rest of its machine, unless
// that would take an entity that the view may need.
func (w *World) hold(p *spawn) {
	if p.machine == nil && p.pool.Live() >= p.offstageShare || !w.due(p) {
		return
	}
	p.heldAt = w.stage.recyclings
	if p.machine != nil {
		p.machine.near = w.stage.recyclings
	}
	if p.waiting() {
		w.enterWhole(p)
	}
}

// markNeededOffstage finds the things that may all be needed at once: those that are loose,
// and those that the level has put near a barrel or a plate.
func markNeededOffstage(placed []*blueprint) {
	const side = barrelRadius + 2*footingMargin // m
	type cell struct{ x, y int }
	cellOf := func(p physics.Vec) cell { return cell{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))} }
	near := map[cell]bool{}
	for _, b := range placed {
		if !b.kind.fused && !b.kind.weighs {
			continue
		}
		middle := cellOf(b.area.Centre())
		for i := range 9 {
			near[cell{middle.x + i%3 - 1, middle.y + i/3 - 1}] = true
		}
	}
	for _, b := range placed {
		b.neededOffstage = b.kind.traits.Loose || near[cellOf(b.area.Centre())]
	}
}

// mostOffstage returns how many entities to provide for some alike blueprints beyond the
// view, given how many it needs itself.
func (w *World) mostOffstage(blueprints []*blueprint, onstage int) int {
	if !blueprints[0].canBeSetOff() || !w.stage.stirs {
		return 0
	}
	n := onstage
	for _, b := range blueprints {
		if b.neededOffstage {
			n++
		}
	}
	return n
}
