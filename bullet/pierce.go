package bullet

import (
	"slices"

	"kniferunner/physics"
)

// A piercing is what a bullet remembers of the targets that it has gone through.
type piercing struct {
	pierced int
	spared  uint32      // a bit for each of them that it may not yet strike again
	inward  physics.Vec // its velocity at the earliest of those
}

func (b *Bullet) hasPierced(body *physics.Body) bool {
	return slices.Contains(b.passed[:b.pierced], body)
}

func (b *Bullet) spares(body *physics.Body) bool {
	for i, each := range b.passed[:b.pierced] {
		if each == body && b.spared&(1<<i) != 0 {
			return true
		}
	}
	return false
}

func (b *Bullet) pierce(touch physics.Hit) {
	if b.spared == 0 {
		b.inward = touch.Velocity
	}
	b.passed[b.pierced] = touch.Body
	b.spared |= 1 << b.pierced
	b.pierced++
}

// turnedRound reports whether a bullet is heading back, as it must at some time if it
// is to meet a target again.
func (b *Bullet) turnedRound() bool { return b.spared != 0 && b.Velocity().Dot(b.inward) < 0 }

// stopSparing lets a bullet strike again the targets that it is clear of.
func (m *Manager) stopSparing(b *Bullet) {
	const clearance = 0.1 // m
	if b.spared == 0 {
		return
	}
	near := m.factory.space.Near(b.Position(), b.pool.size.Len()/2+clearance, b.harms)
	for i, body := range b.passed[:b.pierced] {
		if !slices.ContainsFunc(near, func(n physics.Neighbour) bool { return n.Body == body }) {
			b.spared &^= 1 << i
		}
	}
}
