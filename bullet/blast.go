package bullet

import (
	"math"
	"slices"

	"kniferunner/internal/core/blast"
	"kniferunner/physics"
)

// blastLift tilts a blast's push upwards, so that it throws what it would only slide.
const blastLift = 0.75

// ShieldWith lets targets shield from a blast, as terrain always does. A target keeps the
// damage off what is behind it if survives reports true of its hit. One that the blast
// throws still passes the knockback on. The function must change nothing: not every hit
// that it sees happens.
func (m *Manager) ShieldWith(survives func(Hit) bool) { m.factory.survives = survives }

// burst ends a flight. Its blast, if it has one, reaches every target that nothing
// shields, except the one that the bullet itself has just struck.
func (m *Manager) burst(b *Bullet, why Reason, normal physics.Vec, struck *physics.Body) {
	centre, radius := b.Position(), b.maker.Flight.Blast
	if radius > 0 {
		near := m.factory.space.Near(centre, radius, b.harms)
		for _, n := range near {
			if n.Body != struck && m.exposed(b, n) {
				m.blastTarget(b, n, m.shelterAt(b, n.Point, near))
			}
		}
	}
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Ended, Point: centre, Normal: normal, Velocity: b.Velocity(), Blast: radius, Stopper: struck})
	m.finish(b, why, struck)
	b.lit = false // it goes off once, even if a defence has just detonated it
}

func (m *Manager) blastTarget(b *Bullet, n physics.Neighbour, shelter blast.Shelter) {
	away := n.Middle.Sub(b.Position()).Unit()
	if shelter == blast.Firm || m.withstandsBlast(b, n, away) {
		return
	}
	push := physics.Vec{X: away.X, Y: max(away.Y, 0) + blastLift}
	if b.knockback() < 0 { // What is drawn in is lifted too.
		push.Y = min(away.Y, 0) - blastLift
	}
	if shelter == blast.Loose {
		b.push(n.Body, push.Unit().Scale(b.knockback()), n.Point)
		return
	}
	m.strike(b, n.Body, n.Point, away.Scale(-1), push)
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
	_, met := m.factory.space.Obstacle(from, blast.ShortOf(from, to), b.harms)
	return met
}

// shelterAt returns the shelter that a blast's neighbours give a point.
func (m *Manager) shelterAt(b *Bullet, point physics.Vec, near []physics.Neighbour) blast.Shelter {
	explosion := blast.Blast{Centre: b.Position(), Impulse: math.Abs(b.knockback()), Layers: b.harms}
	survives := m.factory.survives
	return explosion.ShelterAt(m.factory.space, point, func(met physics.RayHit) bool {
		if !slices.ContainsFunc(near, func(n physics.Neighbour) bool { return n.Body == met.Body && b.meets(n) }) {
			return false
		}
		return met.Body.Terrain() || survives != nil && survives(b.struck(met.Body, met.Point, met.Normal))
	})
}
