package world

import "kniferunner/physics"

// Patterning reports whether a pattern is being played, and so may yet fire.
func (w *World) Patterning() bool {
	for runner := range w.weapons.Runners {
		if runner.Running() {
			return true
		}
	}
	return false
}

// nearestFoe returns what a side's pattern aims at: the player, or else the nearest
// enemy or dummy in view.
func (w *World) nearestFoe(from physics.Vec, side int) (at physics.Vec, found bool) {
	if side == enemySide {
		return w.player.Position, true
	}
	view := w.View()
	for _, e := range w.stage.active {
		if e.Health <= 0 || e.kind.traits.Solid || !view.Contains(e.Position) {
			continue
		}
		if !found || e.Position.Sub(from).Len() < at.Sub(from).Len() {
			at, found = e.Position, true
		}
	}
	return at, found
}

// chance returns a seeded number from 0 up to 1.
func (w *World) chance() float64 {
	const bits = 53 // of a float's fraction
	return float64(w.dice.Uint64()>>(64-bits)) / (1 << bits)
}
