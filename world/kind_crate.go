package world

import "kniferunner/physics"

// Crate is a loose box to push, stack and throw.
const Crate Class = "crate"

var crateKind = kind{
	class: Crate, help: "A loose box, ball or beam. One with a `mass` hurts what it lands on",
	traits:     Traits{Shaped: true, Solid: true, Loose: true},
	properties: []*Property{&materialProperty, &massProperty},
	size:       physics.Vec{X: 1, Y: 1}, resizes: true, respawns: true,
	body: prefab.loose, bumped: crush,
}

// crush hurts what a moving crate strikes: by its momentum if it has a mass, and
// otherwise only an enemy that it has been thrown at.
func crush(w *World, crate *entity, b bump) {
	const leastSpeed, damage = 6.0, 30.0 // m/s; health points
	if crate.spawn.mass > 0 {
		w.crushWithWeight(crate, b)
		return
	}
	thrown := crate.Position.Sub(crate.Before.Position).Len() >= leastSpeed/2*physics.Tick
	if b.speed >= leastSpeed && thrown && b.other != nil && b.other.kind.traits.Enemy && b.other.Health > 0 {
		w.hurt(b.other, damage)
	}
}
