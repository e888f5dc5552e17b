package world

import "kniferunner/physics"

// A Snapshot is a world as it was between two ticks. The zero value is ready for [World.Save],
// and its memory is reused by each later one. Its method Size returns the bytes that it holds.
//
// It points into its world, so it cannot be written to a file or given to another. Nor may it be
// copied by value.
type Snapshot = physics.Snapshot

// Save copies the world into a snapshot. It makes no garbage once the snapshot has its size, and
// parked bullets are left out.
func (w *World) Save(s *Snapshot) { w.sim.Space.Save(s) }

// Restore puts the world back as a snapshot has it, with that tick's events. From there it goes on
// as it would have, to the last bit. Any number of snapshots may be restored, any number of times
// and in any order.
//
// One of another world, or from before a [World.Retune], gives an error. Then nothing changes.
func (w *World) Restore(s *Snapshot) error { return w.sim.Space.Restore(s) }

// save is called by the physics world, which has saved itself, the bullets and the weapons.
func (w *World) save(to *Snapshot) {
	w.sim.Save(to)
	w.player.Save(to)
	w.entities.Save(to)
	physics.Keep(to, w.camera)
	w.combat.Save(to)
	w.dash.Save(to)
	w.respawn.Save(to)
	if w.endless != nil {
		w.endless.Save(to)
	}
}
