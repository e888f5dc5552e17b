package bullet

import "kniferunner/physics"

const (
	// A bullet that meets terrain slower than this, in m/s, rolls along it and uses
	// up no rebound. Otherwise one lying on the ground would rebound in every tick.
	rollingSpeed = 1.5
	// rollingKeep is the share of its speed that a falling kind keeps in each tick of rolling.
	rollingKeep = 0.9
)

func (m *Manager) meetTerrain(b *Bullet, touch physics.Hit) (done bool) {
	f, v := &b.maker.Flight, b.Velocity()
	into := -v.Sub(touch.Body.VelocityAt(touch.Point)).Dot(touch.Normal)
	if f.Bounces > 0 && into <= 0 {
		return false // it is still leaving the last rebound
	}
	if b.rebounds == f.Bounces {
		m.stopAt(b, touch)
		return true
	}

	v = v.Add(touch.Normal.Scale(into * (1 + f.Rebound)))
	if into < rollingSpeed {
		sunk := touch.Position.Sub(b.Position()).Dot(touch.Normal)
		b.place(b.Position().Add(touch.Normal.Scale(max(0, sunk))), b.Angle())
		if f.Gravity != 0 {
			v = v.Scale(rollingKeep)
		}
		b.steer(v)
		return false
	}
	b.rebounds++
	b.place(touch.Position, b.Angle())
	b.steer(v)
	m.hits = append(m.hits, Hit{b.Identity(), Rebounded, touch.Body, touch.Point, touch.Normal, touch.Velocity, 0, 0})
	return true
}

// keepFree brings back a rebounding bullet whose centre has got behind terrain. One
// that outlives a touch can overlap the ground: fired against a wall, turning in a
// corner, or rolling. Once its centre is through, box2d's normal points the wrong way.
func (m *Manager) keepFree(b *Bullet) {
	const gap = 0.02 // m
	if b.maker.Flight.Bounces == 0 {
		return
	}
	if wall, behind := m.factory.space.Obstacle(b.free, b.Position(), b.harms); behind {
		b.place(wall.Point.Add(b.free.Sub(wall.Point).Limit(gap)), b.Angle())
		v := b.Velocity()
		b.steer(v.Sub(wall.Normal.Scale(min(0, v.Dot(wall.Normal)) * (1 + b.maker.Flight.Rebound))))
	}
	b.free = b.Position()
}
