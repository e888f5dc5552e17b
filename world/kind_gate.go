package world

import "kniferunner/physics"

// Gate is a barrier that opens when the rest of its group is destroyed.
const Gate Class = "gate"

var gateKind = kind{
	class: Gate, help: "Opens when the rest of its group is destroyed",
	traits:     Traits{Shaped: true, Solid: true, Door: true},
	properties: []*Property{&groupProperty, &materialProperty},
	size:       physics.Vec{X: 1, Y: 4}, resizes: true,
	body: func(p prefab) physics.BodyDef {
		def := p.slab(groundLayer)
		def.Terrain = true
		return def
	},
	signalled: (*World).destroy,
}
