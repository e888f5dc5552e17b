package bullet

import (
	"kniferunner/internal/core/blast"
	"kniferunner/physics"
)

const (
	// A bullet that meets terrain slower than this, in m/s, rolls along it and uses
	// up no rebound. Otherwise one lying on the ground would rebound in every tick.
	rollingSpeed = 1.5
	// rollingKeep is the share of its speed that a falling kind keeps in each tick of rolling.
	rollingKeep = 0.9
)

func (m *Manager) meetTerrain(b *Bullet, touch physics.Hit) (done bool) {
	if b.bouncy() && b.closing(touch) <= 0 {
		return false // it is still leaving the last rebound
	}
	if b.rebounds == b.maker.Flight.Bounces || b.sticksIn(touch) {
		m.stopAt(b, touch)
		return true
	}
	done = m.rebound(b, touch)
	if done {
		b.rebounds++
	}
	return done
}

// meetMetal turns back any bullet, unharmed and doing no harm, and uses up no rebound.
func (m *Manager) meetMetal(b *Bullet, touch physics.Hit) (done bool) {
	if !b.bouncy() && b.Age() > 0 { // nothing has kept track of it since its launch
		b.free = b.Position().Sub(b.Velocity().Scale(physics.Tick))
	}
	if !b.guided() {
		b.pool.guided++
	}
	b.glanced = true
	done = b.closing(touch) > 0 && m.rebound(b, touch)
	if done {
		b.face(b.Velocity())
		b.push(touch.Body, touch.Normal.Scale(-b.knockback()), touch.Point)
	}
	return done
}

// closing returns the speed at which a bullet is going into a surface.
func (b *Bullet) closing(touch physics.Hit) float64 {
	return -b.Velocity().Sub(touch.Body.VelocityAt(touch.Point)).Dot(touch.Normal)
}

// springiness is the share of that speed that a rebound gives back. A bullet that
// is not made to bounce comes off metal as light does off a mirror.
func (b *Bullet) springiness() float64 {
	if f := &b.maker.Flight; f.Bounces > 0 {
		return f.Rebound
	}
	return 1
}

// rebound reports false if the bullet only rolls.
func (m *Manager) rebound(b *Bullet, touch physics.Hit) bool {
	f, v, into := &b.maker.Flight, b.Velocity(), b.closing(touch)
	v = v.Add(touch.Normal.Scale(into * (1 + b.springiness())))
	b.sway = b.sway.Sub(touch.Normal.Scale(b.sway.Dot(touch.Normal) * (1 + b.springiness())))
	if into < rollingSpeed {
		sunk := touch.Position.Sub(b.Position()).Dot(touch.Normal)
		b.place(b.Position().Add(touch.Normal.Scale(max(0, sunk))), b.Angle())
		if f.Gravity != 0 {
			v = v.Scale(rollingKeep)
		}
		b.steer(v)
		return false
	}
	b.place(touch.Position, b.Angle())
	b.steer(v)
	m.hits = append(m.hits, b.rebounded(touch))
	return true
}

func (b *Bullet) rebounded(touch physics.Hit) Hit {
	return Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Rebounded, Target: touch.Body, Point: touch.Point, Normal: touch.Normal, Velocity: touch.Velocity}
}

// keepFree keeps a rebounding bullet on its own side of all terrain, and ends one
// that moving terrain has left no room.
func (m *Manager) keepFree(b *Bullet) {
	if wall, crushed := m.pushOut(b); crushed {
		m.burst(b, Collision, wall.Normal, nil)
	}
	b.free = b.Position()
}

// pushOut brings back a bullet whose centre has got behind terrain. One that
// outlives a touch can overlap the ground: fired against a wall, turning in a corner,
// rolling, or overrun by a platform. Once its centre is through, box2d's normal
// points the wrong way.
func (m *Manager) pushOut(b *Bullet) (wall physics.RayHit, crushed bool) {
	const (
		gap   = 0.02 // m
		tries = 4    // one wall may push it through the next
	)
	for range tries {
		var behind bool
		wall, behind = m.factory.space.Crossed(b.free, b.Position(), b.harms)
		if !behind {
			return wall, false
		}
		back, moving := b.free.Sub(wall.Point), wall.Body.VelocityAt(wall.Point)
		if moving != (physics.Vec{}) {
			back = wall.Normal // the way that it came may be behind the wall by now
		}
		b.place(wall.Point.Add(back.Limit(gap)), b.Angle())
		if v := b.Velocity(); b.bouncy() {
			b.steer(v.Sub(wall.Normal.Scale(min(0, v.Sub(moving).Dot(wall.Normal)) * (1 + b.springiness()))))
		}
	}
	return wall, true
}

// pokesThrough reports whether terrain lies between a bullet's centre and a point
// that it touches.
func (m *Manager) pokesThrough(b *Bullet, point physics.Vec) bool {
	_, met := m.factory.space.Crossed(b.free, blast.ShortOf(b.free, point), b.harms)
	return met
}
