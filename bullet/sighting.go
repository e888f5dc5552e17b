package bullet

import (
	"iter"
	"slices"

	"kniferunner/internal/core/pool"
	"kniferunner/physics"
)

// A Sighting is what a renderer needs of a live bullet.
type Sighting struct {
	Body     *physics.Projectile
	Tag      int
	Number   int32 // It is the Body of the bullet's [Identity].
	State    State
	Gathered bool

	launched int
	flight   pool.Handle // This is zero if the bullet must be read again.
}

// A Watcher reads a pool's bullets frame after frame, faster than [Pool.All] can. Bullets are large,
// and reading thousands of them is mostly a wait for memory. But a bullet stays as it was launched
// until it sticks, turns back or is gathered, so a Watcher keeps a small copy of each, and reads
// again only the new flights and those few. The zero Watcher is ready to use.
type Watcher struct {
	pool      *Pool
	sightings []Sighting // There is one for each of the pool's bodies.
	sink      float64    // It keeps the compiler from leaving out the reads of fetchAhead.
}

// Look yields a pool's live bullets with their ages, in the order of [Pool.All]. The pool
// must not change meanwhile. It allocates only when the pool has grown.
func (w *Watcher) Look(p *Pool) iter.Seq2[*Sighting, int] {
	w.prepare(p)
	return func(yield func(*Sighting, int) bool) {
		sightings, aged, fetched := w.sightings, p.factory.aged, 0
		for flight, b := range p.bullets.All {
			if flight.Index() >= fetched {
				fetched = w.fetchAhead(flight.Index())
			}
			s := &sightings[flight.Index()]
			if s.flight != flight {
				s.read(b)
			}
			if !yield(s, max(0, aged-s.launched)) {
				return
			}
		}
	}
}

// fetchAhead brings the next few bodies into the cache, and returns the place of the one after them.
// Its loop is short enough for the processor to wait for many at once, as a caller's is not.
func (w *Watcher) fetchAhead(from int) (next int) {
	const bodies = 64
	some, sum := w.sightings[from:min(from+bodies, len(w.sightings))], 0.0
	for i := range some {
		if body := some[i].Body; body != nil {
			sum += body.Angle()
		}
	}
	w.sink = sum
	return from + len(some)
}

// prepare makes room for the pool's bodies, and forgets those that are no longer as they were launched.
func (w *Watcher) prepare(p *Pool) {
	if w.pool != p {
		w.pool = p
		clear(w.sightings)
	}
	if more := p.bullets.Built() - len(w.sightings); more > 0 {
		w.sightings = slices.Grow(w.sightings, more)[:p.bullets.Built()]
	}
	for _, b := range p.held {
		w.sightings[b.handle.Index()].flight = pool.Handle{}
	}
	for _, h := range p.factory.reports.gathered {
		if h.pool == p && h.Bullet() != nil {
			w.sightings[h.flight.Index()].flight = pool.Handle{}
		}
	}
}

func (s *Sighting) read(b *Bullet) {
	*s = Sighting{Body: b.body, Tag: b.tag, Number: int32(b.number), State: b.state, Gathered: b.Gathered(), launched: b.launched}
	if s.State == Flying && !s.Gathered { // A restored snapshot may undo any other state, unseen.
		s.flight = b.handle
	}
}
