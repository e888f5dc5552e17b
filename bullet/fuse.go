package bullet

import (
	"cmp"
	"slices"

	"kniferunner/physics"
)

// fused reports whether something happens when a bullet's time runs out, besides
// its being reclaimed.
func (m *Manufacturer) fused() bool {
	f := &m.Flight
	return f.Blast > 0 || f.Return || f.Cling > 0 || f.Proximity > 0 || m.ReportsExpiry
}

// due reports whether a bullet's time is up, or a target has come near enough to set it
// off. One that clings is a mine, which senses nothing until it has landed.
func (m *Manager) due(b *Bullet) bool {
	f := &b.maker.Flight
	if b.Age()+1 >= b.lifetime && (b.state == Flying || f.Cling > 0) {
		return true
	}
	armed := f.Proximity > 0 && (f.Cling == 0 || b.state == Stuck)
	if !armed {
		return false
	}
	near := m.factory.space.Near(b.Position(), f.Proximity, b.sought())
	return slices.ContainsFunc(near, func(n physics.Neighbour) bool { return m.noticed(b, n) })
}

// sought returns the layers that a bullet's shot seeks.
func (b *Bullet) sought() physics.Layers { return b.harms & cmp.Or(b.seeks, physics.AllLayers) }

// noticed reports whether a bullet may home in on a neighbour, or be set off by it.
func (m *Manager) noticed(b *Bullet, n physics.Neighbour) bool {
	return n.Body != b.source && m.exposed(b, n)
}

// expire ends a bullet that is due.
func (m *Manager) expire(b *Bullet) {
	lapse := b.inFlight(TimedOut)
	if b.state == Stuck {
		lapse.Normal = b.outwards()
		lapse.Stopper = b.body.Host()
	}
	if b.maker.Flight.Blast > 0 {
		m.burst(b, Expired, physics.Vec{Y: 1}, nil)
	} else {
		m.finish(b, Expired, nil)
	}
	if b.maker.ReportsExpiry {
		m.hits = append(m.hits, lapse)
	}
}

// lieInWait looks after a stuck bullet. One that clings goes off when its host is gone.
func (m *Manager) lieInWait(b *Bullet) {
	if m.due(b) || b.maker.Flight.Cling > 0 && b.body.Host() == nil {
		m.expire(b)
	}
}

// outwards returns the way out of what a bullet is stuck in.
func (b *Bullet) outwards() physics.Vec { return physics.Heading(b.Angle()).Scale(-1) }
