package bullet

import "kniferunner/physics"

// maxReflections bounds the work of a beam that is caught in a narrow gap.
const maxReflections = 16

// A ray is the state of a beam in the tick that it is fired.
type ray struct {
	beaming     bool // The last leg has yet to be reported.
	reflections uint8
	legStart    physics.Vec
}

// lengthen makes a launch into a beam. The bullet starts at the far end of a barrel as
// long as the beam, and physics reports all that stands in a barrel, nearest first.
func lengthen(l *physics.Launch, beam physics.Vec) {
	l.Position = l.Position.Add(beam)
	l.Barrel = l.Barrel.Add(beam)
}

// Beaming reports whether the bullet stands at the far end of a beam that [Manager.Update] has
// yet to follow. It may not get there.
func (b *Bullet) Beaming() bool { return b.beaming }

// beamLeft returns how far a beam has yet to go after a touch, in metres. It is 0 or less for
// a touch of the bullet itself.
func (b *Bullet) beamLeft(touch physics.Hit) float64 {
	if !b.beaming {
		return 0
	}
	return b.Position().Sub(touch.Point).Dot(physics.Heading(b.Angle()))
}

// meetWallAsBeam reflects or ends a beam at terrain or metal. Its bullet's speed makes no difference.
func (m *Manager) meetWallAsBeam(b *Bullet, touch physics.Hit) {
	switch {
	case touch.Body.MaterialAt(touch.Point) == physics.Metal:
		m.glanceAsBeam(b, touch)
	case b.rebounds < b.maker.Flight.Bounces && !b.sticksIn(touch):
		b.rebounds++
		m.reflect(b, touch)
	default:
		m.stopAt(b, touch)
	}
}

// glanceAsBeam is [Manager.meetMetal] for a beam.
func (m *Manager) glanceAsBeam(b *Bullet, touch physics.Hit) {
	b.glanced = true
	b.push(touch.Body, touch.Normal.Scale(-b.knockback()), touch.Point)
	m.reflect(b, touch)
}

// reflect sends the rest of a beam on from a surface, as a mirror would, and plays what that meets.
func (m *Manager) reflect(b *Bullet, touch physics.Hit) {
	const gap = 0.02 // m from the surface, so that the next leg begins outside it
	if b.reflections == maxReflections {
		b.place(touch.Position, b.Angle())
		m.burst(b, Collision, touch.Normal, touch.Body)
		return
	}
	b.reflections++
	m.hits = append(m.hits, b.rebounded(touch))
	m.reportLeg(b, touch.Point)
	m.cutter.addLeg(b, touch.Point)

	along := physics.Heading(b.Angle())
	way := along.Sub(touch.Normal.Scale(2 * along.Dot(touch.Normal))).Scale(b.beamLeft(touch))
	b.steer(b.Velocity().Add(touch.Normal.Scale(max(b.closing(touch), 0) * (1 + b.springiness()))))
	b.legStart = touch.Point.Add(touch.Normal.Scale(gap))
	b.free = b.legStart
	touches, err := b.body.Leap(b.legStart, way)
	if err != nil {
		b.end(Offscreen)
		return
	}
	for _, next := range touches {
		if m.meet(b, next) {
			return // Another reflection has reused the slice.
		}
	}
}

// reportBeam tells how far a beam got, once its touches have been played.
func (m *Manager) reportBeam(b *Bullet) {
	b.beaming = false
	way := b.Position().Sub(b.legStart).Unit()
	m.reportLeg(b, b.Position().Add(way.Scale(b.pool.size.X/2)))
}

func (m *Manager) reportLeg(b *Bullet, end physics.Vec) {
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Beamed, From: b.legStart, Point: end})
}
