package bullet

import (
	"slices"

	"kniferunner/physics"
)

const (
	// blastLift tilts a blast's push upwards, so that it throws what it would only slide.
	blastLift = 0.75
	// What a blast throws at this many m/s or more is out of its way, and shields nothing.
	thrownSpeed = 5
)

// ShieldWith lets targets shield from a blast, as terrain always does. A target
// shields what is behind it if the blast does not throw it and survives reports true
// of its hit. That function must change nothing: not every hit that it sees happens.
func (m *Manager) ShieldWith(survives func(Hit) bool) { m.factory.survives = survives }

// burst ends a flight. Its blast, if it has one, reaches every target that nothing
// shields, except the one that the bullet itself has just struck.
func (m *Manager) burst(b *Bullet, why Reason, normal physics.Vec, struck *physics.Body) {
	centre, radius := b.Position(), b.maker.Flight.Blast
	if radius > 0 {
		near := m.factory.space.Near(centre, radius, b.harms)
		for _, n := range near {
			away := n.Middle.Sub(centre).Unit()
			if n.Body != struck && m.exposed(b, n) && !m.shielded(b, n.Point, near) && !m.withstandsBlast(b, n, away) {
				m.strike(b, n.Body, n.Point, away.Scale(-1), physics.Vec{X: away.X, Y: max(away.Y, 0) + blastLift})
			}
		}
	}
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Spent, Point: centre, Normal: normal, Velocity: b.Velocity(), Blast: radius})
	m.finish(b, why, struck)
	b.lit = false // it goes off once, even if a defence has just detonated it
}

// exposed reports whether a neighbour is a target that the bullet could hurt, with
// no solid terrain in between.
func (m *Manager) exposed(b *Bullet, n physics.Neighbour) bool {
	return !n.Body.Terrain() && b.meets(n) && !m.sheltered(b, b.Position(), n.Point)
}

func (b *Bullet) meets(n physics.Neighbour) bool {
	return n.Body != b.shooter && n.Ignores&b.layer != b.layer && !b.spares(n.Body)
}

// sheltered reports whether solid terrain lies between two points.
func (m *Manager) sheltered(b *Bullet, from, to physics.Vec) bool {
	_, met := m.factory.space.Obstacle(from, shortOf(from, to), b.harms)
	return met
}

// shielded reports whether one of a blast's neighbours would stop a bullet on its
// way to a point, and stands up to the blast.
func (m *Manager) shielded(b *Bullet, point physics.Vec, near []physics.Neighbour) bool {
	const inside = 1e-3 // m; a ray does not see a shape that it starts in
	for from, to := b.Position(), shortOf(b.Position(), point); ; {
		hit, met := m.factory.space.RayCast(from, to, b.harms)
		if !met {
			return false
		}
		stops := slices.ContainsFunc(near, func(n physics.Neighbour) bool { return n.Body == hit.Body && b.meets(n) })
		if stops && (!hit.OneWay || hit.Normal.Y > 0 && to.Y < from.Y) && m.withstands(b, hit) {
			return true
		}
		from = hit.Point.Add(to.Sub(hit.Point).Limit(inside))
	}
}

// withstands reports whether a blast neither throws nor destroys what a ray met.
func (m *Manager) withstands(b *Bullet, met physics.RayHit) bool {
	mass, survives := met.Body.Mass(), m.factory.survives
	if met.Body.Terrain() {
		return true
	}
	thrown := mass > 0 && b.knockback() >= thrownSpeed*mass
	return !thrown && survives != nil && survives(b.struck(met.Body, met.Point, met.Normal))
}

// shortOf ends a line just before a point, as one on a surface is not behind it.
func shortOf(from, to physics.Vec) physics.Vec {
	const surface = 0.025 // m
	return to.Sub(to.Sub(from).Limit(surface))
}
