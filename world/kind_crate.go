package world

import "kniferunner/physics"

// Crate is a loose box to push, stack and throw.
const Crate Class = "crate"

var crateKind = kind{
	class: Crate, help: "A loose box, ball or beam",
	traits:     Traits{Shaped: true, Solid: true, Loose: true},
	properties: []*Property{&materialProperty},
	size:       physics.Vec{X: 1, Y: 1}, resizes: true, respawns: true,
	body: crateBody, bumped: crush,
}

func crateBody(p prefab) physics.BodyDef {
	const (
		density = 2.0   // kg/m²
		rolling = 0.15  // of a ball's speed lost in a second, or it would never stop
		skin    = 0.015 // m that box2d keeps between polygons, so that stacks stand as drawn
	)
	def := p.slab(propLayer)
	def.Motion, def.Density = physics.Dynamic, density
	switch o := p.outline; {
	case o == nil || o.box:
		def.Shape = physics.Box(p.size.X-skin, p.size.Y-skin)
	case o.round:
		def.Damping = rolling
	}
	return def
}

// crush hurts an enemy that a flying crate strikes.
func crush(w *World, crate, other *entity, speed float64) {
	const leastSpeed, damage = 6.0, 30.0 // m/s; health points
	thrown := crate.Position.Sub(crate.Before.Position).Len() >= leastSpeed/2*physics.Tick
	if speed >= leastSpeed && thrown && other.kind.traits.Enemy && other.Health > 0 {
		w.hurt(other, damage)
	}
}
