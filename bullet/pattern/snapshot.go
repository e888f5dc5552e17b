package pattern

import (
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
)

// Save adds every emitter and script to a snapshot. Give it to [physics.World.OnSave]. The state
// of a [Host]'s own Rand is the host's to keep.
func (r *Runner) Save(s *physics.Snapshot) {
	m := r.machine
	snapshot.Value(s, &m.now)
	snapshot.Value(s, &m.emitters)
	snapshot.Value(s, &m.kept)
	snapshot.Value(s, &m.rng)
	snapshot.Slice(s, &m.live)
	snapshot.Slice(s, &m.spareEmitters)
	snapshot.Slice(s, &m.spareBullets)

	for _, a := range m.live {
		snapshot.Value(s, a)
		snapshot.Value(s, a.orders)
		if a.emitter {
			snapshot.Slice(s, &a.others)
		}
		for _, each := range a.scripts {
			snapshot.Value(s, each.memory)
			snapshot.Slice(s, &each.stack)
		}
	}
}
