package bullet

import (
	"slices"

	"kniferunner/internal/room"
	"kniferunner/physics"
)

// A recalled bullet comes out slowly, so that the eye can follow it, and then gathers speed.
const (
	returnStart = 6.0   // m/s
	returnPull  = 200.0 // m/s²
	returnSpeed = 55.0  // m/s at most
	catchReach  = 0.6   // m from the shooter's origin
)

// A passing is a body that a returning bullet has done with.
type passing struct {
	bullet *Bullet
	body   *physics.Body
}

// Recall pulls out the bullets that a shooter has stuck, with a tug on what they were
// in. They fly back through all terrain, strike each target on the way once, and are
// reclaimed as [Caught]. It also lets fly the bullets that the shooter has gathered.
//
// Call it before the step. It returns a [Recalled] or [Released] hit for each bullet, in a
// slice that is reused by the next call.
func (m *Manager) Recall(shooter *physics.Body) []Hit {
	m.recalled = m.recalled[:0]
	for _, p := range m.factory.pools {
		for _, b := range p.held {
			host := b.body.Host()
			if b.state != Stuck || b.ended != 0 || b.shooter != shooter || shooter == nil || host == nil {
				continue
			}
			m.turnBack(b, host)
			way := shooter.Position().Sub(b.Position()).Unit()
			b.push(host, b.shove(host, way.Scale(b.maker.Flight.Speed), recallHeft), b.Position())
			m.recalled = append(m.recalled, Hit{Identity: b.Identity(), Handle: b.Handle(), Effect: Recalled, Target: host, Point: b.Position(), Normal: way, Velocity: b.Velocity()})
		}
	}
	m.release(shooter)
	return m.recalled
}

// finish ends a flight, unless the bullet is one that returns. It may have struck a body.
func (m *Manager) finish(b *Bullet, why Reason, struck *physics.Body) {
	if b.maker.Flight.Return && b.ended == 0 && b.hasShooter() {
		m.turnBack(b, struck)
	} else {
		b.end(why)
	}
}

// turnBack starts a bullet on its way to its shooter, from a body that it will not strike again.
func (m *Manager) turnBack(b *Bullet, from *physics.Body) {
	if b.state == Flying {
		b.pool.held = append(b.pool.held, b)
	}
	b.body.Release()
	m.stopSparing(b)
	m.enter(b, Returning)
	m.passings = append(m.passings, passing{b, from})
	b.makeFor(b.shooter.Position())
}

// passThrough strikes a target that a returning bullet has not yet met. Metal is proof
// against it.
func (m *Manager) passThrough(b *Bullet, touch physics.Hit) {
	if unharmed(touch) || b.spares(touch.Body) || slices.Contains(m.passings, passing{b, touch.Body}) {
		return
	}
	m.passings = append(m.passings, passing{b, touch.Body})
	if m.defenceAgainst(b, touch) != Undefended {
		m.hits = append(m.hits, b.rebounded(touch))
		return
	}
	m.strikeByTouch(b, touch)
}

// bringBack steers the returning bullets, and ends those that have arrived.
func (m *Manager) bringBack() {
	for _, p := range m.factory.pools {
		for _, b := range p.held {
			switch {
			case b.state != Returning, b.ended != 0:
			case !b.shooter.Active():
				b.end(Recycled)
			case b.shooter.Position().Sub(b.Position()).Len() <= catchReach:
				m.catch(b)
			default:
				b.makeFor(b.shooter.Position())
			}
		}
	}
}

func (m *Manager) catch(b *Bullet) {
	b.end(Caught)
	if b.maker.ReportsCatch {
		hit := b.inFlight(CameBack)
		hit.Point = b.shooter.Position() // The bullet itself may be in a wall.
		hit.Normal = physics.Heading(b.Angle())
		m.hits = append(m.hits, hit)
	}
}

// makeFor sends a bullet straight at a point that moves with its shooter, and no farther than that in a tick.
func (b *Bullet) makeFor(point physics.Vec) {
	way := point.Sub(b.Position())
	speed := min(returnStart+returnPull*float64(b.Age())*physics.Tick, returnSpeed)
	b.face(way)
	b.steer(way.Scale(physics.TicksPerSecond).Limit(speed).Add(b.shooter.Velocity()))
}

// letGo forgets a bullet that was stuck or returning.
func (p *Pool) letGo(b *Bullet) {
	r := &p.factory.reports
	p.held = room.Without(p.held, b)
	r.passings = slices.DeleteFunc(r.passings, func(each passing) bool { return each.bullet == b })
}
