package world

import (
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// Charger is an armoured enemy that runs at the player, and is dazed by what it runs into.
const Charger Class = "charger"

// ChargeSpeed is how fast an enemy that charges runs, in m/s.
const ChargeSpeed = 13

var chargerKind = enemy(kind{
	class: Charger, help: "An armoured enemy that paws the ground, then charges. It sets off a barrel or breaks a breakable in its way, " +
		"and can be hurt while a wall has dazed it",
	traits: Traits{Charges: true},
	size:   physics.Vec{X: 1.7, Y: 1.2}, health: 30, sting: 25, gait: walks, warns: true,
	behaviours: []mind.Behaviour{mind.Charge(ChargeSpeed)},
	defend:     armour,
})

// ram strikes what an enemy has run into, as a heavy shot would.
func (w *World) ram(e *entity) {
	const (
		horn     = 0.5 // m beyond its body
		damage   = 60  // health points
		momentum = 400 // N·s, for how it looks and sounds
	)
	way := physics.Vec{X: e.Facing}
	nose := e.Position.Add(way.Scale(e.Size.X / 2))
	w.report(Event{Kind: Crashed, At: nose, Direction: way, Amount: momentum, Class: e.Class, Material: physics.Metal})
	for _, n := range w.space.Near(nose, horn, Footing) {
		if struck := w.ownerOf(n.Body); struck != nil {
			w.batter(struck, damage)
		}
	}
}
