package bullet

import (
	"math"
	"slices"

	"kniferunner/physics"
)

// An Effect is what came of a [Hit].
type Effect uint8

// The effects.
const (
	Struck    Effect = iota // the bullet, or its blast, met Target: deal the damage
	Rebounded               // it glanced off terrain and flies on
	Spent                   // its flight ended here, by a collision or in a blast; there is no Target
)

// A Hit is something that happened to a bullet in the last tick.
type Hit struct {
	Identity
	Effect   Effect
	Target   *physics.Body
	Point    physics.Vec
	Normal   physics.Vec // out of the surface
	Velocity physics.Vec // of the bullet, coming in
	Damage   float64
}

const (
	// A bullet that meets terrain slower than this, in m/s, rolls along it and uses
	// up no rebound. Otherwise one lying on the ground would rebound in every tick.
	rollingSpeed = 1.5
	// rollingKeep is the share of its speed that a falling kind keeps in each tick of rolling.
	rollingKeep = 0.9
)

// collide plays each bullet's touches in order, until one ends or turns it.
func (m *Manager) collide() {
	var b *Bullet
	var done bool
	for _, touch := range m.factory.space.Hits() {
		if b == nil || b.body != touch.Projectile {
			b = m.factory.bodies[touch.Projectile]
			done = b == nil || b.ended != 0 || !b.body.Flying()
		}
		switch {
		case done:
		case touch.Body.Terrain():
			done = m.meetTerrain(b, touch)
		default:
			done = m.meetTarget(b, touch)
		}
	}
}

func (m *Manager) meetTarget(b *Bullet, touch physics.Hit) (done bool) {
	if slices.Contains(b.passed[:b.pierced], touch.Body) {
		return false
	}
	if b.pierced == b.maker.Flight.Pierce {
		m.stopAt(b, touch)
		return true
	}
	b.passed[b.pierced] = touch.Body
	b.pierced++
	m.strike(b, touch.Body, touch.Point, touch.Normal, touch.Velocity)
	return false
}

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
	m.hits = append(m.hits, Hit{b.Identity(), Rebounded, touch.Body, touch.Point, touch.Normal, touch.Velocity, 0})
	return true
}

func (m *Manager) stopAt(b *Bullet, touch physics.Hit) {
	b.place(touch.Position, b.Angle())
	m.strike(b, touch.Body, touch.Point, touch.Normal, touch.Velocity)
	b.quarry = touch.Body // which the blast must not hurt again
	m.burst(b, Collision, touch.Normal)
}

// strike reports damage and gives the knockback, which box2d does not: to box2d a
// bullet's contacts are disabled, or it would shove light targets away.
func (m *Manager) strike(b *Bullet, target *physics.Body, point, normal, push physics.Vec) {
	f := &b.maker.Flight
	if f.Knockback > 0 && target.Push(push.Unit().Scale(f.Knockback), point) != nil {
		b.end(Offscreen)
	}
	m.hits = append(m.hits, Hit{b.Identity(), Struck, target, point, normal, b.Velocity(), f.Damage})
}

// blastLift tilts a blast's push upwards, so that it throws what it would only slide.
const blastLift = 0.75

// burst ends a flight, with a blast that reaches every target not behind terrain.
func (m *Manager) burst(b *Bullet, why Reason, normal physics.Vec) {
	b.end(why)
	centre, space := b.Position(), m.factory.space
	if radius := b.maker.Flight.Blast; radius > 0 {
		for _, n := range space.Near(centre, radius, b.harms) {
			struck := why == Collision && n.Body == b.quarry
			if struck || !b.canHurt(n.Body) || space.Sheltered(centre, n.Point) {
				continue
			}
			away := n.Body.Position().Sub(centre).Unit()
			m.strike(b, n.Body, n.Point, away.Scale(-1), physics.Vec{X: away.X, Y: math.Max(away.Y, 0) + blastLift})
		}
	}
	m.hits = append(m.hits, Hit{Identity: b.Identity(), Effect: Spent, Point: centre, Normal: normal, Velocity: b.Velocity()})
}

func (b *Bullet) canHurt(body *physics.Body) bool {
	return !body.Terrain() && body != b.shooter && !slices.Contains(b.passed[:b.pierced], body)
}
