package world

import (
	"math"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// Borer is an armoured drill. It bursts up under the player, and charges from wall to
// wall. A weight or a barrel stuns it, which opens the hatch in its roof.
const Borer Class = "borer"

// The borer's stances.
const (
	Digging  Stance = "digging"
	Rumbling Stance = "rumbling"
	Bursting Stance = "bursting"
	Landing  Stance = "landing"
	Revving  Stance = "revving"
	Charging Stance = "charging"
	Jammed   Stance = "jammed" // at the end of a charge
	Stunned  Stance = "stunned"
)

const (
	burstHeight = 7.0 // m
	borerDepth  = 3.0 // m that it sinks
	borerWall   = 5.0 // m from its middle to the side of its ring, when it is jammed
	borerRuns   = 4   // charges between one dig and the next
)

var borerKind = boss(kind{
	class: Borer, help: "An armoured boss that digs and charges. A crate with a `mass` or a barrel stuns it; then strike its roof, as with a rebound",
	size: physics.Vec{X: 4.5, Y: 2.4}, health: 390, sting: 16, weapons: []string{"boss-rubble"},
	defend: func(e *entity, hit bullet.Hit) bullet.Defence {
		if e.Stance == Stunned && hit.Normal.Y > math.Abs(hit.Normal.X) && !fromWithin(e, hit) {
			return bullet.Undefended
		}
		return bullet.Deflect
	},
	stances: []stanceDef{
		{name: Digging, seconds: 2, during: dig, then: always(Rumbling)},
		{name: Rumbling, seconds: 1, then: always(Bursting), begin: func(w *World, e *entity) {
			e.bout.to = w.nearPlayer(e, e.Size.X/2)
			w.threaten(e, e.bout.to.X-e.Size.X/2, e.bout.to.X+e.Size.X/2, burstHeight)
		}, during: func(w *World, e *entity) { w.moveTo(e, e.bout.to.Sub(physics.Vec{Y: borerDepth})) }},
		{name: Bursting, seconds: 0.9, strikes: true, begin: (*World).thud, then: always(Landing),
			during: func(w *World, e *entity) { w.leap(e, burstHeight-e.Size.Y/2) }},
		{name: Landing, seconds: 0.4, stings: true, begin: (*World).thud,
			during: func(w *World, e *entity) { w.moveTo(e, e.bout.to) },
			then: func(e *entity) Stance {
				if e.bout.count++; e.bout.count <= e.Phase {
					return Digging
				}
				e.bout.count = 0
				return Revving
			}},
		{name: Revving, seconds: 1.2, stings: true, restocks: true, begin: aimCharge, during: stunIfBattered, then: always(Charging)},
		{name: Charging, seconds: 3, stings: true, during: chargeToWall, then: always(Jammed)},
		{name: Jammed, seconds: 3, stings: true, during: stunIfBattered,
			begin: func(w *World, e *entity) {
				w.thud(e)
				e.pull(0, physics.Vec{Y: 1}, e.Phase > 0)
			},
			then: func(e *entity) Stance {
				if e.bout.count++; e.bout.count < borerRuns {
					return Revving
				}
				e.bout.count = 0
				return Digging
			}},
		{name: Stunned, seconds: 7, then: always(Digging),
			begin:  func(w *World, e *entity) { e.bout.count = 0; w.shatterWeight(e) },
			during: func(_ *World, e *entity) { e.bout.frailty = 1 }},
	},
})

// dig sinks the borer, and then follows the player under the floor.
func dig(w *World, e *entity) {
	const sinking, following = 5, 22 // m/s
	way := w.nearPlayer(e, e.Size.X/2).Sub(physics.Vec{Y: borerDepth}).Sub(e.Position)
	step := physics.Vec{Y: way.Y}.Limit(sinking * physics.Tick)
	if math.Abs(way.Y) < sinking*physics.Tick {
		step = way.Limit(following * physics.Tick)
	}
	w.moveTo(e, e.Position.Add(step))
}

// aimCharge faces the farther wall.
func aimCharge(w *World, e *entity) {
	ring := w.ring(e)
	e.Facing = math.Copysign(1, ring.Centre().X-e.Position.X)
	e.bout.to.X = ring.Centre().X + e.Facing*max(0, ring.Size().X/2-borerWall)
	w.threaten(e, e.Position.X, e.bout.to.X+e.Facing*e.Size.X/2, e.Size.Y)
}

func chargeToWall(w *World, e *entity) {
	const speed, faster = 13, 3 // m/s; more in each phase
	way := e.bout.to.Sub(e.Position)
	step := way.Limit((speed + faster*float64(e.Phase)) * physics.Tick)
	if w.moveTo(e, e.Position.Add(step)); step == way {
		w.take(e, Jammed)
	}
	stunIfBattered(w, e)
}

func stunIfBattered(w *World, e *entity) {
	if e.bout.battered {
		w.take(e, Stunned)
	}
}
