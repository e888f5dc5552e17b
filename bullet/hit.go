package bullet

import "kniferunner/physics"

// An Effect is what came of a [Hit].
type Effect uint8

// The effects.
const (
	Struck    Effect = iota // the bullet, or its blast, met Target: deal the damage
	Rebounded               // it glanced off terrain or metal, or met a [Defence]
	Ended                   // its flight ended here, by a collision or in a blast; there is no Target
	Embedded                // it stuck in Target, after being Struck
	Recalled                // it was pulled out of Target; see [Manager.Recall]
	Cut                     // another bullet or a [Slash] stopped it; there is no Target
	TimedOut                // its time ran out, as it was going along Normal; see [Manufacturer.ReportsExpiry]
	Beamed                  // it went at once from From to Point; a beam that rebounds has one for each leg
	Gathered                // after being Cut, it has changed sides; see [Flight.Gather]
	Released                // it had been gathered, and was let fly along Normal; there is no Target
	Arced                   // its hit jumped from From to Point on Target, which is Struck next unless it has a [Defence]
	Pulled                  // its pull has added Velocity to Target's; a body has one of these in a tick, however many pull it
	CameBack                // it was caught by its shooter, at Point; see [Manufacturer.ReportsCatch]
	Passed                  // it is at Point, and going along Normal; see [Manufacturer.ReportsEvery]
)

// A Hit is something that happened to a bullet in the last tick.
type Hit struct {
	Identity
	Handle   Handle // turns stale when the bullet is reclaimed
	Effect   Effect
	Target   *physics.Body
	Point    physics.Vec
	Normal   physics.Vec   // out of the surface
	Velocity physics.Vec   // of the bullet, coming in
	Damage   float64       // if Struck
	Blast    float64       // its radius, if Ended
	From     physics.Vec   // if Beamed or Arced, or put to a [Defence]
	Stopper  *physics.Body // if Ended or TimedOut: what it ran into or clung to, or nil
}

// inFlight returns a hit that tells where a bullet is and how it is moving.
func (b *Bullet) inFlight(effect Effect) Hit {
	return Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: effect, Point: b.Position(), Normal: b.way(b.Velocity()), Velocity: b.Velocity()}
}

// collide plays each bullet's touches in order, until one ends or turns it.
func (m *Manager) collide() {
	touches := m.factory.space.Hits()
	// In a loop this short the processor waits for the memory of many bullets at once.
	m.listed = m.listed[:0]
	for i := range touches {
		m.listed = append(m.listed, m.factory.bulletOf(touches[i].Projectile))
	}
	var done bool
	for i, touch := range touches {
		b := m.listed[i]
		if i == 0 || b != m.listed[i-1] {
			done = b == nil || b.ended != 0 || !b.body.Flying() || !m.hasFlown(b)
		}
		if !done {
			done = m.meet(b, touch)
		} else if b != nil && b.lit {
			m.holdAt(b, touch)
		}
	}
}

// meet plays one touch, and reports whether that ended or turned the bullet.
func (m *Manager) meet(b *Bullet, touch physics.Hit) (done bool) {
	switch {
	case b.state == Stuck, touch.Body == b.source:
	case b.state == Returning:
		m.passThrough(b, touch)
	case b.maker.Flight.Orbit > 0 && unharmed(touch):
	case b.beamLeft(touch) > 0 && unharmed(touch):
		m.meetWallAsBeam(b, touch)
		done = true
	case touch.Body.MaterialAt(touch.Point) == physics.Metal:
		done = m.meetMetal(b, touch)
	case touch.Body.Terrain():
		done = m.meetTerrain(b, touch)
	default:
		done = m.meetTarget(b, touch)
	}
	if b.lit {
		m.holdAt(b, touch)
	}
	return done || b.lit
}

// unharmed reports whether a touch is of terrain or metal, which some bullets pass through.
func unharmed(touch physics.Hit) bool {
	return touch.Body.Terrain() || touch.Body.MaterialAt(touch.Point) == physics.Metal
}

func (m *Manager) meetTarget(b *Bullet, touch physics.Hit) (done bool) {
	if b.spares(touch.Body) {
		return false
	}
	if b.bouncy() && m.pokesThrough(b, touch.Point) {
		return false // it outlived the wall, and its tip pokes through
	}
	if defended, done := m.meetDefence(b, touch); defended {
		return done
	}
	if b.pierced == b.maker.Flight.Pierce {
		m.stopAt(b, touch)
		return true
	}
	b.pierce(touch)
	m.strikeByTouch(b, touch)
	return false
}

func (m *Manager) stopAt(b *Bullet, touch physics.Hit) {
	if b.sticksIn(touch) || b.maker.Flight.Cling > 0 {
		m.stick(b, touch)
		return
	}
	rebounds := b.bouncy()
	if !rebounds && b.Age() > 0 { // nothing has kept track of it since its launch
		b.free = b.Position().Sub(b.Velocity().Scale(physics.Tick))
	}
	b.place(touch.Position, b.Angle())
	if rebounds || touch.Body.Terrain() && touch.Body.VelocityAt(touch.Point) != (physics.Vec{}) {
		m.pushOut(b) // or it might burst on the far side
	}
	m.strikeByTouch(b, touch)
	m.burst(b, Collision, touch.Normal, touch.Body)
}

// strikeByTouch strikes what the bullet itself has met. Unlike a blast, that may begin a chain.
func (m *Manager) strikeByTouch(b *Bullet, touch physics.Hit) {
	m.strike(b, touch.Body, touch.Point, touch.Normal, touch.Velocity)
	if b.maker.Flight.Chain > 0 && !touch.Body.Terrain() {
		m.chain(b, touch)
	}
}

// strike reports damage and gives the knockback, which box2d does not: to box2d a
// bullet's contacts are disabled, or it would shove light targets away.
func (m *Manager) strike(b *Bullet, target *physics.Body, point, normal, push physics.Vec) {
	b.push(target, push.Unit().Scale(b.knockback()), point)
	m.hits = append(m.hits, b.struck(target, point, normal))
}

func (b *Bullet) push(target *physics.Body, impulse, point physics.Vec) {
	if impulse != (physics.Vec{}) && target.Push(impulse, point) != nil {
		b.end(Offscreen)
	}
}

func (b *Bullet) struck(target *physics.Body, point, normal physics.Vec) Hit {
	f := &b.maker.Flight
	damage := b.damage * b.power * b.weight
	if f.Falloff > 0 {
		damage *= max(0, 1-point.Sub(b.origin).Len()/f.Falloff)
	}
	return Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Struck, Target: target, Point: point, Normal: normal, Velocity: b.Velocity(), Damage: damage}
}

func (b *Bullet) knockback() float64 { return b.maker.Flight.Knockback * b.power }
