package world

import (
	"math"

	"kniferunner/physics"
)

// Switch turns its Signal on when a bullet hits it, for good or for its Hold.
const Switch Class = "switch"

var switchKind = kind{
	class: Switch, help: "Turns its signal on when a bullet hits it, for good or for `hold` seconds",
	traits:     Traits{Signals: true, Button: true},
	properties: []*Property{&signalProperty, &holdProperty},
	size:       physics.Vec{X: 1, Y: 1},
	body:       func(p prefab) physics.BodyDef { return physics.BodyDef{HitBox: p.shape(), Layer: switchLayer} },
	shot: func(w *World, e *entity) {
		p := e.spawn
		p.turn(true)
		p.until, e.SinceHurt = w.clock+int(math.Round(p.thing.Hold.Seconds()*physics.TicksPerSecond)), 0
	},
}
