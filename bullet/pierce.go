package bullet

import (
	"slices"

	"kniferunner/physics"
)

// A piercing is what a bullet remembers of the targets that it has gone through.
type piercing struct {
	pierced int
	passed  [MaxPierce]*physics.Body
	spared  uint32      // a bit for each of passed that it may not yet strike again
	inward  physics.Vec // its velocity at the earliest of those
}

func (p *piercing) hasPierced(body *physics.Body) bool {
	return slices.Contains(p.passed[:p.pierced], body)
}

func (p *piercing) spares(body *physics.Body) bool {
	for i, each := range p.passed[:p.pierced] {
		if each == body && p.spared&(1<<i) != 0 {
			return true
		}
	}
	return false
}

func (p *piercing) pierce(touch physics.Hit) {
	if p.spared == 0 {
		p.inward = touch.Velocity
	}
	p.passed[p.pierced] = touch.Body
	p.spared |= 1 << p.pierced
	p.pierced++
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
