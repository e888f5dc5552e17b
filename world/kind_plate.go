package world

import (
	"slices"

	"kniferunner/physics"
)

// Plate has its Signal on while it is weighed down.
const Plate Class = "plate"

var plateKind = kind{
	class: Plate, help: "Has its signal on while the player, an enemy or a loose thing weighs it down. It bears all that is stacked on it",
	traits:     Traits{Signals: true},
	properties: []*Property{&signalProperty, &massProperty},
	size:       physics.Vec{X: 2, Y: 0.25}, resizes: true, weighs: true,
	act: func(w *World, e *entity, _ bool) {
		weight := w.massOn(e)
		e.spawn.turn(weight > 0 && rounded(weight) >= e.spawn.thing.Mass)
	},
}

// massOn returns the kg of what is on a plate, and of all that rests on that in turn.
func (w *World) massOn(plate *entity) (kg float64) {
	const upwards = 0.3 // the least y of a normal along which one thing bears another
	borne := w.stage.bodies[:0]
	bear := func(body *physics.Body) {
		if !slices.Contains(borne, body) {
			borne = append(borne, body)
		}
	}
	for load := range w.loadsOn(plate) {
		bear(load.body)
	}
	for i := 0; i < len(borne); i++ { //nolint:intrange // it grows up the stack
		under := borne[i]
		kg += under.Mass()
		for other, normal := range under.Touches {
			if e := w.ownerOf(other); e != nil && e.kind.traits.Loose && -normal.Y >= upwards {
				bear(other)
			}
		}
		if legs := &w.player.legs; legs.Body.Active() && legs.Ground() == under {
			bear(legs.Body)
		}
		for _, e := range w.stage.lively {
			if e.kind.gait == walks && e.legs.Ground() == under {
				bear(e.body)
			}
		}
	}
	return kg
}
