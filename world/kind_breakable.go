package world

import "kniferunner/physics"

// Breakable is a block that bullets destroy.
const Breakable Class = "breakable"

var breakableKind = kind{
	class: Breakable, help: "A block that bullets destroy",
	traits:     Traits{Shaped: true, Solid: true},
	properties: []*Property{&healthProperty, &groupProperty, &materialProperty},
	size:       physics.Vec{X: 1, Y: 1}, resizes: true, health: 20,
	body: func(p prefab) physics.BodyDef { return p.slab(propLayer) },
}
