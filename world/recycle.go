package world

import (
	"cmp"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

const (
	// Things come into play this many metres beside the view, and leave it farther
	// out, so that nothing flickers on the border.
	enterMargin = 6
	leaveMargin = 12
	// More is allowed above and below, so that a stack comes and goes as a whole.
	tallMargin = 16
	// pitDepth is how far below the level, in metres, a falling thing is lost.
	pitDepth = 2
)

// recycleThings takes entities from the things that the view has left behind, and
// gives them to those that it is coming to.
func (w *World) recycleThings() {
	w.restockRings()
	keep, wake := around(w.View(), leaveMargin), around(w.View(), enterMargin)
	w.stage.recyclings++
	allStay := true
	for _, e := range w.stage.active {
		p := e.spawn
		p.pose, p.health, p.lit = e.Pose, e.Health, e.Lit
		if e.fixed {
			allStay = allStay && p.state != gone && e.bounds.Overlaps(keep)
			continue
		}
		if p.state != gone && e.Position.Y < -pitDepth && e.body != nil && e.body.Mass() > 0 {
			w.destroy(e)
		}
		if p.state == gone || !p.bounds().Overlaps(keep) {
			allStay = false
		} else if p.machine != nil {
			p.machine.near = w.stage.recyclings
		}
	}
	w.runOffstage(wake)
	if !allStay {
		leaves := func(e *entity) bool {
			p := e.spawn
			return p.state == gone || !p.bounds().Overlaps(keep) && !p.heldIn(w.stage.recyclings)
		}
		w.holdHeaps(leaves)
		w.dismiss(leaves)
	}
	for _, s := range w.stage.sections {
		if !s.bounds.Overlaps(wake) {
			continue
		}
		for i := range s.spawns {
			if p := &s.spawns[i]; p.waiting() && p.bounds().Overlaps(wake) && w.due(p) {
				w.enterWhole(p)
			}
		}
	}
}

// heldIn reports whether a recycling has found a reason to keep a thing that is far from the view.
func (p *spawn) heldIn(recycling int) bool {
	return p.heldAt == recycling || p.machine != nil && p.machine.near == recycling
}

func (p *spawn) waiting() bool { return p.state == unseen || p.state == resting }

// enterWhole puts a thing into play with the rest of its machine.
func (w *World) enterWhole(p *spawn) {
	if p.machine == nil {
		w.enter(p)
		return
	}
	for _, part := range p.machine.parts {
		if part.waiting() {
			w.enter(part)
		}
	}
}

func around(view physics.Rect, margin float64) physics.Rect {
	m := physics.Vec{X: margin, Y: margin + tallMargin}
	return physics.Rect{Min: view.Min.Sub(m), Max: view.Max.Add(m)}
}

// leave deactivates an entity and returns it to its pool.
func (e *entity) leave() {
	p := e.spawn
	if p.state == playing {
		p.state = resting
		p.section.bounds = p.section.bounds.Union(p.bounds())
	}
	e.inPlay = false
	e.setActive(false)
	p.supply().Free(e.handle)
}

// dismiss takes some entities out of play, or all if which is nil.
func (w *World) dismiss(which func(*entity) bool) {
	before := len(w.stage.active)
	w.stage.active = slices.DeleteFunc(w.stage.active, func(e *entity) bool {
		if which != nil && !which(e) {
			return false
		}
		e.leave()
		return true
	})
	if len(w.stage.active) < before {
		w.stage.lively = slices.DeleteFunc(w.stage.lively, func(e *entity) bool { return !e.inPlay })
	}
}

// enter puts a thing into play, on an entity that remembers nothing of its last use.
func (w *World) enter(p *spawn) {
	e, handle, err := p.supply().Obtain()
	if err != nil {
		w.check(err)
		return
	}
	if p.state == unseen && p.heldBack() {
		w.report(Event{Kind: Appeared, At: p.pose.Position, Class: p.thing.Class})
	}
	fresh := p.state == unseen
	if p.moves {
		p.pose.Position = w.placeOf(p)
	}
	p.state, e.spawn, e.handle = playing, p, handle
	e.Actor, e.crushedBy = newActor(p.thing.Class, p.index, p.pose, p.size, p.fullHealth()), nil
	e.Health, e.Lit, e.clear = p.health, p.lit, false
	w.stage.active, e.inPlay = append(w.stage.active, e), true
	e.fixed, e.bounds = e.static && len(e.planks) == 0 && p.machine == nil && p.inert(), p.bounds()
	if !p.inert() {
		w.stage.lively = append(w.stage.lively, e)
	}
	w.place(e, fresh || p.machine == nil)
	e.setActive(!e.kind.traits.Door || !e.Lit)
	if p.drift != (drift{}) {
		w.check(cmp.Or(e.body.SetVelocity(p.drift.velocity), e.body.SetSpin(p.drift.spin)))
		e.Velocity, p.drift = p.drift.velocity, drift{}
	}
	if fresh && p.kind.entered != nil {
		p.kind.entered(w, e)
	}
	if e.kind.traits.Enemy {
		const outOfStep = 600 // ticks
		e.Facing, e.Aim = -1, physics.Vec{X: -1}
		e.mind = mind.Mind{Clock: w.roll(outOfStep), Facing: e.Facing, Aim: e.Aim, Triggers: e.mind.Triggers}
		e.bout = bout{}
		w.arm(e)
	}
	if e.kind.gait == walks {
		w.check(e.legs.Stand())
	}
	if e.kind.weighs {
		w.holdLoads(e)
	}
	if e.kind.traits.Loose && !fresh {
		w.wakeHeap(e)
	}
}

// place puts an entity's bodies where its thing was last. Its planks stay as they
// were left, unless they are to be at rest.
func (w *World) place(e *entity, atRest bool) {
	p := e.spawn
	if e.body == nil {
		return
	}
	e.Material, e.body.Material = p.thing.Material, cmp.Or(p.kind.material, p.thing.Material)
	w.check(e.body.Place(p.pose.Position, p.pose.Angle))
	for i := range e.planks {
		k := &e.planks[i]
		if atRest {
			k.Actor = newActor(Plank, p.index, Pose{p.pose.Position.Add(k.rest.Position), k.rest.Angle}, k.Size, 0)
		}
		k.Material, k.body.Material = e.Material, e.Material
		w.check(k.body.Place(k.Position, k.Angle))
	}
}

func (p *spawn) supply() *pool.Pool[*entity] { return cmp.Or(p.entities, p.pool) }
