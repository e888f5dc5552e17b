package physics

import (
	"errors"

	"kniferunner/internal/snapshot"
)

// A Snapshot is a world as it was between two steps. The zero value is ready for [World.Save],
// and its memory is reused by each later one. Its method Size returns the bytes that it holds.
//
// It points into its world, so it cannot be written to a file or given to another. Nor may it be
// copied by value.
type Snapshot = snapshot.Snapshot

var (
	errNothingSaved = errors.New("physics: nothing has been saved in the snapshot; call Save between two steps")
	errOtherWorld   = errors.New("physics: the snapshot is of another world")
	errInStep       = errors.New("physics: a world cannot be restored from inside its own step; do it after Step has returned")
	errNewSaver     = errors.New("physics: the snapshot no longer applies, as it lacks what has since been given to OnSave, such as a new manager of bullets")
	errNoProjectile = errors.New("physics: the snapshot no longer applies, as a projectile has since been destroyed")
)

// Keep adds a variable of your own to a snapshot that is being saved, such as a score or a gun.
// The copy is shallow: what the variable points at needs a call of its own.
func Keep[T any](s *Snapshot, variable *T) { snapshot.Value(s, variable) }

// KeepSlice is [Keep] for a slice's length and elements.
func KeepSlice[T any](s *Snapshot, slice *[]T) { snapshot.Slice(s, slice) }

// OnSave has f called by every [World.Save] from now on, to [Keep] what belongs with the world.
// Managers of bullets and arsenals do this for themselves. Call it while setting up, as earlier
// snapshots no longer apply afterwards.
func (w *World) OnSave(f func(*Snapshot)) {
	w.savers = append(w.savers, f)
	w.saversAdded++
}

// Save copies the world into a snapshot, with all that [World.OnSave] adds. Its cost follows
// the bodies and the projectiles that fly. During a step it only empties the snapshot.
func (w *World) Save(s *Snapshot) {
	snapshot.Reset(s)
	if w.b2.IsLocked() {
		return
	}
	snapshot.Guard(s, &w.saversAdded, errNewSaver)
	snapshot.Guard(s, &w.destroyedProjectiles, errNoProjectile)
	snapshot.Value(s, &w.state)
	snapshot.Slice(s, &w.launched)
	snapshot.Slice(s, &w.stuck)
	snapshot.Slice(s, &w.ledges)
	snapshot.Slice(s, &w.hits)
	snapshot.Slice(s, &w.contacts)
	w.reordered.Save(s)
	w.saveBox2D(s)
	w.saveProjectiles(s)
	for _, save := range w.savers {
		save(s)
	}
}

// Restore puts the world back as a snapshot has it. From there it goes on as it would have,
// to the last bit. Any number of snapshots may be restored, any number of times and in any order.
//
// Bodies and joints that were destroyed since are back, and those that were made since are gone.
// Projectiles that were built since are parked. Shapes, user data's contents and a game's own
// listeners are left as they are.
//
// A snapshot of another world, or from before a projectile was destroyed or a pool of bullets was
// registered, filled or cleared, gives an error. Then nothing changes.
func (w *World) Restore(s *Snapshot) error {
	if err := w.checkSnapshot(s); err != nil {
		return err
	}
	w.setQueued(false)
	w.restoreBox2D(s)
	w.restoreProjectiles(s)
	snapshot.Restore(s)
	w.setQueued(true)
	return nil
}

func (w *World) checkSnapshot(s *Snapshot) error {
	if s == nil {
		return errNothingSaved
	}
	switch owner := snapshot.ListOf[savedWorld](s).Items; {
	case len(owner) == 0:
		return errNothingSaved
	case owner[0].world != w:
		return errOtherWorld
	case w.b2.IsLocked():
		return errInStep
	}
	return snapshot.Check(s)
}

// setQueued marks those that await their barrel's check. Some may be parked, and so not in a snapshot.
func (w *World) setQueued(queued bool) {
	for _, p := range w.launched {
		p.queued = queued
	}
}
