package measure

import "kniferunner/world"

// A rewinder lets one world serve many trials, as building it takes as long as a short trial.
type rewinder struct {
	world *world.World
	start world.Snapshot
}

func newRewinder(w *world.World) *rewinder {
	r := &rewinder{world: w}
	w.Save(&r.start)
	return r
}

// rewind returns the world as it was at first.
func (r *rewinder) rewind() (*world.World, error) { return r.world, r.world.Restore(&r.start) }
