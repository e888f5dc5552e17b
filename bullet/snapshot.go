package bullet

import (
	"errors"

	"kniferunner/internal/snapshot"
	"kniferunner/physics"
)

var errRestocked = errors.New("bullet: the snapshot no longer applies, as a pool has since been registered, filled or cleared")

// save adds the manager, its factory and the live bullets to a snapshot of their world.
func (m *Manager) save(s *physics.Snapshot) {
	f := m.factory
	snapshot.Guard(s, &f.restocks, errRestocked)
	snapshot.Value(s, &m.peak)
	snapshot.Value(s, &f.factoryState)
	f.renumbered.Save(s)
	snapshot.Slice(s, &m.hits)
	snapshot.Value(s, &m.hitsRead)
	snapshot.Slice(s, &m.recycled)
	snapshot.Slice(s, &m.passings)
	snapshot.Slice(s, &m.detonated)
	for _, p := range f.pools {
		p.save(s)
	}
}

func (p *Pool) save(s *physics.Snapshot) {
	snapshot.BeforeRestore(s, p.cancelReviews)
	p.bullets.Save(s)
	snapshot.Value(s, &p.tally)
	snapshot.Head(s, &p.reviews, p.bullets.Span())
	snapshot.Slice(s, &p.held)
	p.queue.compact()
	snapshot.Slice(s, &p.queue.flights)
	snapshot.Value(s, &p.queue.head)

	flights, guidances := snapshot.ValuesOf[flight](s), snapshot.ValuesOf[guidance](s)
	for _, b := range p.bullets.All {
		flights.Add(&b.flight)
		if p.hasGuidance {
			guidances.Add(&b.guidance)
		}
		if p.hasGuidance && b.pierced > 0 {
			snapshot.Value(s, &b.passed)
		}
		if b.lit {
			snapshot.Value(s, &b.detonation)
		}
		if b.ended != 0 {
			b.body.KeepParked(s)
		}
	}
}
