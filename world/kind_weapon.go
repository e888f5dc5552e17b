package world

import (
	"errors"

	"kniferunner/physics"
)

// Weapon is a pickup that adds to the arsenal.
const Weapon Class = "weapon"

var weaponKind = kind{
	class: Weapon, help: "A pickup that gives a weapon",
	traits:     Traits{Pickup: true, Arms: true},
	properties: []*Property{&weaponProperty},
	size:       physics.Vec{X: 1.5, Y: 1.5},
	check: func(t *Thing) error {
		if t.Weapon == "" {
			return errors.New("it names no weapon; give it the property weapon")
		}
		return nil
	},
	touched: func(w *World, e *entity) {
		if p := &w.player; w.collect(e) {
			p.gun.Weapon = w.weapons.Find(e.spawn.thing.Weapon)
			p.own(p.gun.Weapon)
		}
	},
}
