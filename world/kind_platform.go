package world

import "kniferunner/physics"

// Platform is a slab that may move.
const Platform Class = "platform"

var platformKind = kind{
	class: Platform, help: "Ground; a ledge if it is a polyline or `oneway`; a moving slab with `dx`, `dy` or `path`",
	traits:     Traits{Shaped: true, Solid: true, Travels: true},
	properties: []*Property{&dxProperty, &dyProperty, &periodProperty, &oneWayProperty, &materialProperty, &pathProperty, &whenProperty},
	size:       physics.Vec{X: 3, Y: 0.5}, resizes: true,
	body: func(p prefab) physics.BodyDef {
		def := p.slab(groundLayer)
		if def.Terrain, def.OneWay = true, p.oneWay; p.oneWay {
			def.Layer = ledgeLayer
		}
		return def
	},
}
