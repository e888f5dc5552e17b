package world

import "kniferunner/physics"

// Dummy is a target that bullets hit and the player walks through.
const Dummy Class = "dummy"

var dummyKind = kind{
	class: Dummy, help: "A target that the player walks through",
	traits:     Traits{Travels: true},
	properties: []*Property{&healthProperty, &dxProperty, &dyProperty, &periodProperty, &groupProperty, &materialProperty, &pathProperty},
	size:       physics.Vec{X: 1, Y: 2}, resizes: true, health: 30,
	body: prefab.target,
}
