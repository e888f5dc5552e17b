package bullet

import (
	"slices"

	"kniferunner/physics"
)

// blastLift tilts a blast's push upwards, so that it throws what it would only slide.
const blastLift = 0.75

// burst ends a flight. Its blast, if it has one, reaches every target that is not
// behind terrain, except the one that the bullet itself has just struck.
func (m *Manager) burst(b *Bullet, why Reason, normal physics.Vec, struck *physics.Body) {
	b.end(why)
	centre, radius := b.Position(), b.maker.Flight.Blast
	if radius > 0 {
		for _, n := range m.factory.space.Near(centre, radius, b.harms) {
			if n.Body != struck && m.exposed(b, n) {
				away := n.Middle.Sub(centre).Unit()
				m.strike(b, n.Body, n.Point, away.Scale(-1), physics.Vec{X: away.X, Y: max(away.Y, 0) + blastLift})
			}
		}
	}
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Effect: Spent, Point: centre, Normal: normal, Velocity: b.Velocity(), Blast: radius})
}

// exposed reports whether a neighbour is a target that the bullet could hurt, in
// plain sight of it.
func (m *Manager) exposed(b *Bullet, n physics.Neighbour) bool {
	spared := n.Body.Terrain() || n.Body == b.shooter || n.Ignores&b.layer == b.layer || slices.Contains(b.passed[:b.pierced], n.Body)
	return !spared && !m.sheltered(b, b.Position(), n.Point)
}

// sheltered reports whether terrain that stops the bullet lies between two points.
func (m *Manager) sheltered(b *Bullet, from, to physics.Vec) bool {
	const surface = 0.025 // m; a point on the ground is not behind it
	_, met := m.factory.space.Obstacle(from, to.Sub(to.Sub(from).Limit(surface)), b.harms)
	return met
}
