package world

import (
	"slices"

	"kniferunner/internal/core/walk"
	"kniferunner/physics"
)

// crushWalkers kills those who have been pressed flat, the player among them.
func (w *World) crushWalkers() {
	if p := &w.player; p.legs.Body.Active() && w.crushed(&p.legs.Legs) {
		p.legs.Body.SetActive(false)
		w.lose()
	}
	for _, e := range w.stage.lively {
		if e.kind.gait == walks && e.Health > 0 && w.crushed(&e.legs) {
			w.hurt(e, e.Health)
		}
	}
}

// crushed reports whether a walker has been forced into ground, or something heavy into
// it. One that a level has only drawn in the ground is not.
func (w *World) crushed(legs *walk.Legs) bool {
	return w.underWeight(legs) || (legs.Overrun() || legs.Squeezed()) && w.pressedOn(legs)
}

// underWeight reports whether something heavy has reached the middle of a walker.
func (w *World) underWeight(legs *walk.Legs) bool {
	const core = 0.2 // m round the middle of the hull
	middle := legs.Body.Position().Add(physics.Vec{Y: walk.StepHeight / 2})
	for other := range legs.Body.Touches {
		if e := w.ownerOf(other); e == nil || other.Mass() < crushingMass && !e.spawn.tied {
			continue
		}
		if slices.ContainsFunc(w.space.Near(middle, core, propLayer), func(n physics.Neighbour) bool { return n.Body == other }) {
			return true
		}
	}
	return false
}

// pressedOn reports whether anything that can move is against a walker. A light thing
// counts too, as it may pass on the push of a platform.
func (w *World) pressedOn(legs *walk.Legs) bool {
	const nearby = 1 // m
	for other := range legs.Body.Touches {
		if other.Mass() > 0 {
			return true
		}
	}
	reach := physics.RectAt(legs.Body.Position(), legs.Size).Grow(nearby)
	return slices.ContainsFunc(w.stage.lively, func(e *entity) bool {
		return e.kind.traits.Solid && e.spawn.moves && e.Bounds().Union(e.Before.bounds(e.Size)).Overlaps(reach)
	})
}

// pinched reports whether a loose thing has just been forced into ground, or ground into
// it. One that a level has only drawn in the ground is not, until it has come clear.
func (w *World) pinched(e *entity) bool {
	const give = 0.1 // m
	_, overrun := w.space.Crossed(e.Before.Position, e.Position, groundLayer)
	sunk, wasClear := e.body.Sunk() > give, e.clear
	e.clear = wasClear || !sunk
	return wasClear && sunk || overrun
}
