package bullet

import (
	"cmp"
	"slices"

	"kniferunner/internal/room"
)

// Recycled returns the bullets that full or cleared pools have taken back since
// the last call, for a log that must show each before its body flies again.
// [Manager.Reclaim] returns any that were not collected here.
func (m *Manager) Recycled() []Reclaimed {
	taken := m.recycled
	m.recycled = taken[:0]
	return taken
}

// A launchQueue lists the flights of a pool that recycles, oldest first, so that the oldest
// is found with no search. Flights that are over stay in it until it runs out of room.
type launchQueue struct {
	flights []Handle
	head    int // Those before this index have been taken.
}

// reset lists a pool's live bullets, and takes room for as many launches again as it has bodies.
func (q *launchQueue) reset(p *Pool) {
	q.flights = room.For(q.flights[:0], 2*p.bullets.Built())
	q.head = 0
	for _, b := range p.bullets.All {
		q.flights = append(q.flights, b.Handle())
	}
	slices.SortFunc(q.flights, func(a, b Handle) int { return cmp.Compare(a.Bullet().serial, b.Bullet().serial) })
}

func (q *launchQueue) push(h Handle) {
	if len(q.flights) == cap(q.flights) {
		q.compact()
	}
	q.flights = append(q.flights, h)
}

// compact drops the flights that are taken or over.
func (q *launchQueue) compact() {
	q.flights = slices.Delete(q.flights, 0, q.head)
	q.flights = slices.DeleteFunc(q.flights, func(h Handle) bool { return h.Bullet() == nil })
	q.head = 0
}

// takeOldest returns nil if there is no bullet to recycle. It passes over one that has
// ended in this tick, as the game may still be reading its hits.
func (q *launchQueue) takeOldest() *Bullet {
	for q.head < len(q.flights) {
		b := q.flights[q.head].Bullet()
		q.head++
		if b != nil && (b.ended == 0 || !b.body.Flying()) {
			return b
		}
	}
	return nil
}

// recycleOldest makes room in a full pool. It is the one case in which a body is
// freed and reused in the same tick.
func (m *Manager) recycleOldest(p *Pool) {
	if m.behind() {
		m.catchUp() // The oldest may have hit something in the last step.
	}
	if b := p.queue.takeOldest(); b != nil {
		p.recycle(b)
	}
}

func (p *Pool) recycle(b *Bullet) {
	why := Recycled
	if !b.body.Flying() {
		why = b.ended // Its flight ended in an earlier step.
	}
	r := &p.factory.reports
	r.recycled = append(r.recycled, Reclaimed{b.Identity(), why, b.Position()})
	p.free(b, why)
}
