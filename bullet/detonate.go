package bullet

import "kniferunner/physics"

// A detonation waits for [Manager.Update], so that all hits reach the game one way, and
// no blast begins in the middle of another.
type detonation struct {
	at      physics.Vec
	overran int // the step that may have carried the bullet past something that it touched, or 0
}

// Detonate ends a flight now, as if its time had run out, except that the bullet does not
// return. Its blast, if it has one, is where the bullet is now, or at the back of its
// barrel if it has yet to fly. [Manager.Update] reports that: the one that is running, if
// this is called from a Steer function or a defence, or else the next. The bullet is then
// reclaimed as [Expired].
//
// If the flight has ended already, Detonate does nothing.
func (h Handle) Detonate() {
	if h.Ended() {
		return
	}
	b, f := h.Bullet(), h.pool.factory
	b.end(Expired)
	b.lit = true
	b.detonation = detonation{b.Position(), f.space.Steps()}
	if b.state == Flying && b.launched == f.space.Steps() {
		// Its barrel has not been checked, and may reach through a wall.
		b.detonation = detonation{at: b.free}
		b.beaming = false
	}
	f.reports.detonated = append(f.reports.detonated, h)
}

// holdAt takes a bullet that was detonated after the step back to the touch at hand, or
// it might go off on the far side of a wall.
func (m *Manager) holdAt(b *Bullet, touch physics.Hit) {
	if b.detonation.overran == m.factory.space.Steps() {
		b.detonation = detonation{at: touch.Position}
		b.place(touch.Position, b.Angle())
	}
}

// setOff plays the detonations, and any that a defence adds to them meanwhile.
func (m *Manager) setOff() {
	for i := 0; i < len(m.detonated); i++ { //nolint:intrange // the list may grow
		if b := m.detonated[i].Bullet(); b != nil && b.lit {
			if b.state != Stuck {
				b.place(b.detonation.at, b.Angle())
			}
			m.expire(b)
			b.lit = false
		}
	}
	m.detonated = m.detonated[:0]
}
