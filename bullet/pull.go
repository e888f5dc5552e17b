package bullet

import (
	"math"

	"kniferunner/physics"
)

// mostWells bounds the places that pull in one tick, and so the work of a swarm that pulls.
const mostWells = 32

// A well is a bullet that pulls, for itself and for those like it that are close by.
type well struct {
	bullet *Bullet
	centre physics.Vec
	reach  float64
}

// pull gives a tick's acceleration to all that is within reach of a well. Ground is no shelter from it.
func (m *Manager) pull() {
	var room [mostWells]well
	wells := m.appendWells(room[:0])
	if len(wells) == 0 {
		return
	}
	var harms, cuts physics.Layers
	zone := physics.Rect{Min: wells[0].centre, Max: wells[0].centre}
	for _, w := range wells {
		harms |= w.bullet.harms
		cuts |= w.bullet.cuts
		zone = zone.Union(physics.Rect{Min: w.centre, Max: w.centre}.Grow(w.reach))
	}
	for _, n := range m.factory.space.Near(zone.Centre(), zone.Size().Len()/2, harms) {
		if !n.Body.Terrain() && n.Body.Mass() > 0 {
			m.pullBody(n, wells)
		}
	}
	if cuts == 0 {
		return
	}
	for b := range m.All {
		if b.layer&cuts != 0 && b.state == Flying && b.ended == 0 && !b.beaming && zone.Contains(b.Position()) {
			b.pullTo(wells)
		}
	}
}

func (m *Manager) appendWells(wells []well) []well {
	for _, p := range m.factory.pools {
		if p.pulling == 0 {
			continue
		}
		for _, b := range p.bullets.All {
			if len(wells) == mostWells {
				return wells
			}
			if b.pulls() && !b.joins(wells) {
				wells = append(wells, well{b, b.Position(), b.maker.Flight.Range()})
			}
		}
	}
	return wells
}

// pulls is false for a bullet that stays in wood, as it would pull for ever.
func (b *Bullet) pulls() bool {
	f := &b.maker.Flight
	return f.Pull != 0 && b.ended == 0 && !b.beaming && (b.state != Stuck || f.Cling > 0)
}

// joins reports whether there is a well that will do for the bullet too.
func (b *Bullet) joins(wells []well) bool {
	const near = 0.25 // share of the reach
	at := b.Position()
	for i := range wells {
		w := &wells[i]
		if way := w.centre.Sub(at); way.Dot(way) < near*near*w.reach*w.reach && w.bullet.maker == b.maker && w.bullet.tag == b.tag {
			return true
		}
	}
	return false
}

// A pullSum adds up the pulls on one thing. Together they are no stronger than the strongest.
type pullSum struct {
	acceleration physics.Vec
	strongest    *Bullet
}

func (s *pullSum) add(w *well, at physics.Vec) {
	way := w.centre.Sub(at)
	if way.Dot(way) > w.reach*w.reach {
		return
	}
	s.acceleration = s.acceleration.Add(way.Unit().Scale(w.bullet.maker.Flight.Pull))
	if s.strongest == nil || w.bullet.pullStrength() > s.strongest.pullStrength() {
		s.strongest = w.bullet
	}
}

// gain returns the velocity that a tick adds.
func (s *pullSum) gain() physics.Vec {
	return s.acceleration.Limit(s.strongest.pullStrength()).Scale(physics.Tick)
}

func (b *Bullet) pullStrength() float64 { return math.Abs(b.maker.Flight.Pull) }

func (m *Manager) pullBody(n physics.Neighbour, wells []well) {
	var sum pullSum
	for i := range wells {
		// A bullet that pulled its own host would drive it along.
		if b := wells[i].bullet; b.harms&n.Layer != 0 && n.Body != b.shooter && n.Ignores&b.layer != b.layer && n.Body != b.body.Host() {
			sum.add(&wells[i], n.Middle)
		}
	}
	b := sum.strongest
	if b == nil {
		return
	}
	if n.Body.SetVelocity(n.Body.Velocity().Add(sum.gain()).Limit(physics.MaxSpeed)) == nil {
		m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Pulled, Target: n.Body, Point: n.Middle, Velocity: sum.gain()})
	}
}

func (b *Bullet) pullTo(wells []well) {
	var sum pullSum
	at := b.Position()
	for i := range wells {
		if other := wells[i].bullet; other != b && other.cuts&b.layer != 0 {
			sum.add(&wells[i], at)
		}
	}
	if sum.strongest != nil {
		b.steer(b.Velocity().Add(sum.gain()))
	}
}
