package world

import (
	"cmp"

	"kniferunner/physics"
)

// Health is a pickup that heals.
const Health Class = "health"

var healthKind = kind{
	class: Health, help: "A pickup that heals",
	traits:     Traits{Pickup: true, Heals: true},
	properties: []*Property{&healthProperty},
	size:       physics.Vec{X: 0.75, Y: 0.75}, respawns: true,
	touched: func(w *World, e *entity) {
		const usual = 30                                             // health points
		if p := &w.player; p.Health < p.FullHealth && w.collect(e) { // or else it will keep
			p.Health = min(p.FullHealth, p.Health+cmp.Or(e.spawn.thing.Health, usual))
		}
	},
}
