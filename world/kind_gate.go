package world

import (
	"slices"

	"kniferunner/physics"
)

// Gate is a barrier that opens for good when the rest of its group is destroyed, or
// is open while its signals hold.
const Gate Class = "gate"

var gateKind = kind{
	class: Gate, help: "Opens for good when the rest of its group is destroyed, or is open while its `when` holds",
	traits:     Traits{Shaped: true, Solid: true, Door: true},
	properties: []*Property{&groupProperty, &materialProperty, &whenProperty},
	size:       physics.Vec{X: 1, Y: 4}, resizes: true,
	body: func(p prefab) physics.BodyDef {
		def := p.slab(groundLayer)
		def.Terrain = true
		return def
	},
	act: workGate,
}

func workGate(w *World, gate *entity, on bool) {
	open := on || gate.Lit && gate.spawn.staysOpen
	if open != gate.Lit && (open || w.clearOf(gate)) {
		w.toggle(gate)
	}
	gate.body.SetActive(!gate.Lit)
}

// clearOf reports whether a gate can close on nothing.
func (w *World) clearOf(gate *entity) bool {
	const inset = -0.05 // m; what only leans on it is not in the way
	return !gate.overlaps(w.player.Area().Grow(inset)) && !slices.ContainsFunc(w.stage.active, func(e *entity) bool {
		return e.body != nil && e.body.Mass() > 0 && e.overlaps(gate.Bounds().Grow(inset))
	})
}
