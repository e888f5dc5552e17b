package world

import (
	"kniferunner/bullet"
	"kniferunner/weapon"
	"kniferunner/world/internal/def"
)

// Hostile reports whether one of a world's bullets is an enemy's.
func Hostile(id bullet.Identity) bool { return id.Tag == def.EnemySide }

// Bullets returns the bullets in flight and their counts, to be read only.
func (w *World) Bullets() *bullet.Manager { return w.weapons.Bullets }

// Pools returns the pools of bullets, to be read only. Each has its weapon's name.
func (w *World) Pools() []*bullet.Pool { return w.weapons.Factory.Pools() }

// Patterning reports whether a pattern is being played, and so may yet fire.
func (w *World) Patterning() bool { return w.weapons.Patterning() }

// Weapons returns a copy of the weapons in force.
func (w *World) Weapons() []weapon.Weapon { return w.combat.Weapons() }

// Weapon returns the weapon of a name, such as a pool's or an event's.
func (w *World) Weapon(name string) (weapon.Weapon, bool) {
	if found := w.weapons.Find(name); found != nil {
		return *found, true
	}
	return weapon.Weapon{}, false
}

// Retune changes weapons, or adds new ones, between two steps. Those not given stay as they are.
// Bullets in the air fly on as they were fired, unless their size or kind changes or their pool
// shrinks: then they are reclaimed. What they fire on impact follows the new numbers. On an error
// nothing changes.
func (w *World) Retune(weapons []weapon.Weapon) error { return w.combat.Retune(weapons) }

// Arsenal yields the weapons that the player owns, in the order that Next takes them.
func (w *World) Arsenal(yield func(weapon.Weapon) bool) {
	for _, each := range w.player.Owned() {
		if !yield(*each) {
			return
		}
	}
}

// InHand returns the player's weapon.
func (w *World) InHand() weapon.Weapon { return *w.player.Gun().Weapon }

// Charge returns how much of a full charge the player's weapon holds, from 0 to 1.
func (w *World) Charge() float64 { return w.player.Gun().Charge() }

// Reloading returns the share of the player's reload that is still to come, or 0.
func (w *World) Reloading() float64 { return w.player.Gun().Reloading() }
