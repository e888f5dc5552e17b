package bullet

import "kniferunner/physics"

// A Defence is what a target does about a bullet that touches it.
type Defence uint8

// The defences. All but the first keep the target from harm, and are reported as
// [Rebounded]. A bullet that is returning passes on through.
const (
	Undefended Defence = iota // the target is struck
	Deflect                   // the bullet rebounds, as off metal
	Absorb                    // its flight ends, with no blast
)

// DefendWith lets targets carry shields and armour. The function is asked about each
// [Struck] hit before it happens, with the bullet's centre at that moment in From. One that
// is a blast's has the radius in Blast, and the way from its centre in Velocity.
func (m *Manager) DefendWith(defend func(Hit) Defence) { m.factory.defend = defend }

func (m *Manager) defence(hit Hit) Defence {
	if m.factory.defend == nil {
		return Undefended
	}
	return m.factory.defend(hit)
}

// defenceAgainst asks a target what it does about a bullet's touch.
func (m *Manager) defenceAgainst(b *Bullet, touch physics.Hit) Defence {
	hit := b.struck(touch.Body, touch.Point, touch.Normal)
	hit.From = touch.Position
	return m.defence(hit)
}

// meetDefence reports whether a target kept a flying bullet off, and if so whether that
// ended or turned it.
func (m *Manager) meetDefence(b *Bullet, touch physics.Hit) (defended, done bool) {
	if b.glanced && b.closing(touch) <= 0 && b.beamLeft(touch) <= 0 {
		return true, false // it is still leaving the last rebound
	}
	switch defence := m.defenceAgainst(b, touch); {
	case defence == Undefended:
		return false, false
	case b.maker.Flight.Orbit > 0:
		return true, false
	case defence == Deflect && b.beamLeft(touch) > 0:
		m.glanceAsBeam(b, touch)
		return true, true
	case defence == Deflect:
		return true, m.meetMetal(b, touch)
	}
	b.place(touch.Position, b.Angle())
	m.hits = append(m.hits, b.rebounded(touch))
	m.finish(b, Collision, touch.Body)
	return true, true
}

// withstandsBlast reports whether a neighbour defends itself from a bullet's blast.
func (m *Manager) withstandsBlast(b *Bullet, n physics.Neighbour, away physics.Vec) bool {
	hit := b.struck(n.Body, n.Point, away.Scale(-1))
	hit.From = b.Position()
	hit.Velocity = away
	hit.Blast = b.maker.Flight.Blast
	if m.defence(hit) == Undefended {
		return false
	}
	m.hits = append(m.hits, b.rebounded(physics.Hit{Body: n.Body, Point: n.Point, Normal: hit.Normal, Velocity: away}))
	return true
}
