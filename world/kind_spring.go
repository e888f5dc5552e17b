package world

import (
	"cmp"
	"math"

	"kniferunner/physics"
)

// Spring throws whatever lands on it.
const Spring Class = "spring"

var springKind = kind{
	class: Spring, help: "Throws whatever lands on it, 8 m up unless `height` says otherwise. Turned, it throws at a slant",
	traits:     Traits{Shaped: true, Throws: true},
	properties: []*Property{&heightProperty, &whenProperty},
	size:       physics.Vec{X: 1.5, Y: 0.5}, resizes: true,
	act: bounce,
}

func bounce(w *World, spring *entity, on bool) {
	const usualHeight, leaving = 8, 1 // m; m/s
	if !on {
		return
	}
	up, top := physics.Vec{Y: 1}.Rotate(spring.Angle), spring.Bounds().Max.Y
	for load := range w.loadsOn(spring) {
		// A step takes a tick's gravity off before it moves anything.
		rise := max(0, top+cmp.Or(spring.spawn.thing.Height, usualHeight)-load.Bounds().Min.Y)
		speed := math.Sqrt(2*load.gravity*rise) + load.gravity*physics.Tick/2
		// To run or roll the way that it leans is not yet to be leaving it.
		if away := load.Velocity.Dot(up); away > leaving && (load.Velocity.Y > leaving || away > speed/2) {
			continue
		}
		v, across := up.Scale(speed), physics.Vec{X: up.Y, Y: -up.X}
		if v = v.Add(across.Scale(load.Velocity.Dot(across))).Limit(physics.MaxSpeed); load.legs != nil {
			load.legs.Throw(v)
		} else {
			w.check(load.body.SetVelocity(v))
		}
		spring.SinceFired = 0
		w.report(Event{Kind: Sprang, At: spring.Position, Direction: up, Class: Spring})
	}
}
