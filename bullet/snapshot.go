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
	snapshot.Slice(s, &m.gathered)
	for _, p := range f.pools {
		p.save(s)
	}
	snapshot.OnRestore(s, m.restoreHook)
}

type savedFlight struct {
	bullet *Bullet
	flight flight
}

// restore comes before the rest of a snapshot is put back.
func (m *Manager) restore(s *physics.Snapshot) {
	for _, p := range m.factory.pools {
		for i := range p.bullets.Span() {
			p.reviews[i] = never
		}
	}
	flights := snapshot.ListOf[savedFlight](s).Items // Any other manager's are there too, which does no harm.
	for i := range flights {
		flights[i].bullet.flight = flights[i].flight
	}
}

func (p *Pool) save(s *physics.Snapshot) {
	p.bullets.Save(s)
	snapshot.Value(s, &p.tally)
	snapshot.Head(s, &p.reviews, p.bullets.Span())
	snapshot.Slice(s, &p.held)
	snapshot.Slice(s, &p.debts)
	p.queue.compact()
	snapshot.Slice(s, &p.queue.flights)
	snapshot.Value(s, &p.queue.head)

	flights := snapshot.ListOf[savedFlight](s)
	for _, b := range p.bullets.All {
		saved := flights.Next()
		saved.bullet = b
		saved.flight = b.flight
		if p.hasGuidance {
			snapshot.Value(s, &b.guidance)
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
