package bullet

import (
	"slices"

	"kniferunner/physics"
)

// chain makes a hit jump from target to target, each time to the nearest in sight that it has not yet
// reached. A defence ends it.
func (m *Manager) chain(b *Bullet, touch physics.Hit) {
	var room [MaxChain + 1]*physics.Body
	reached, from := append(room[:0], touch.Body), touch.Point
	suits := func(n physics.Neighbour) bool {
		isNew := n.Body != b.source && !slices.Contains(reached, n.Body)
		return isNew && !n.Body.Terrain() && b.meets(n) && !m.sheltered(b, from, n.Middle)
	}
	f := &b.maker.Flight
	for range f.Chain {
		next, found := m.factory.space.Nearest(from, f.Range(), b.sought(), suits)
		if !found || !m.arc(b, from, next) {
			return
		}
		reached = append(reached, next.Body)
		from = next.Middle
	}
}

// arc strikes a target from a point, and reports false if the target kept that off.
func (m *Manager) arc(b *Bullet, from physics.Vec, to physics.Neighbour) bool {
	way := to.Middle.Sub(from).Unit()
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Arced, Target: to.Body, From: from, Point: to.Middle})
	hit := b.struck(to.Body, to.Point, way.Scale(-1))
	hit.From = from
	hit.Velocity = way
	if m.defence(hit) != Undefended {
		m.hits = append(m.hits, b.rebounded(physics.Hit{Body: to.Body, Point: to.Point, Normal: hit.Normal, Velocity: way}))
		return false
	}
	m.strike(b, to.Body, to.Point, hit.Normal, way)
	return true
}
