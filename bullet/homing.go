package bullet

import (
	"cmp"
	"math"

	"kniferunner/physics"
)

const (
	homingRange = 16  // m within which a homing bullet notices a target
	lookEvery   = 6   // ticks between searches for the nearest
	stillSpeed  = 0.1 // m/s below which a target counts as standing still
)

// A chase is a homing bullet's pursuit of its nearest target.
type chase struct {
	target   *physics.Body
	bullseye physics.Vec // from the target's origin
	moved    bool        // something that it chased has been on the move
	circled  float64     // radians turned round it, too near to reach it
	looping  bool        // it has flown past the target, to come back at it
}

func (c *chase) aim() physics.Vec { return c.target.Position().Add(c.bullseye) }

// home turns a bullet towards the nearest target in plain sight, keeping its speed.
func (m *Manager) home(b *Bullet) {
	if b.Age()%lookEvery == 0 {
		m.findTarget(b)
	}
	if b.target == nil || !b.target.Active() {
		return
	}
	v, way, turn := b.Velocity(), b.aim().Sub(b.Position()), b.maker.homingTurn
	b.moved = b.moved || b.target.Velocity().Len() > stillSpeed
	if way.Dot(v) >= turn.X*way.Len()*v.Len() {
		b.circled = 0
		b.steer(cmp.Or(way, v).Unit().Scale(v.Len()))
		return
	}
	aside := physics.Vec{X: -v.Y, Y: v.X}
	if way.Dot(aside) < 0 {
		aside = aside.Scale(-1)
	}
	if b.needsRoom(way, aside) {
		b.looping = true
		return
	}
	b.steer(v.Scale(turn.X).Add(aside.Scale(turn.Y)))
}

// mostTurn returns the radians by which homing turns a bullet in a tick.
func (f *Flight) mostTurn() float64 { return f.Homing * radiansPerDegree * physics.Tick }

// needsRoom reports whether a bullet should fly straight on, because it has passed
// a target that lies inside its tightest circle, and would go round it for ever.
// Targets that move may well cross the circle, so they are given a lap to do so.
// Aside is its velocity, turned a right angle towards the way to the target.
func (b *Bullet) needsRoom(way, aside physics.Vec) bool {
	v, turn := b.Velocity(), b.maker.homingTurn
	centre := aside.Scale((1 + turn.X) / turn.Y).Sub(v).Scale(physics.Tick / 2) // from the bullet
	if way.Dot(way) >= 2*way.Dot(centre) {
		b.circled = 0
		return false
	}
	b.circled += b.maker.Flight.mostTurn()
	return way.Dot(v) < 0 && (!b.moved || b.circled > 2*math.Pi)
}

// findTarget picks the nearest target in sight. With none in range it keeps the one
// that it had, from which a wide turn may have taken it.
func (m *Manager) findTarget(b *Bullet) {
	if b.target != nil && (!b.target.Active() || b.hasPierced(b.target) || m.sheltered(b, b.Position(), b.aim())) {
		b.target = nil
		b.looping = false
	}
	if b.looping {
		return // or it might swing between two targets and reach neither
	}
	suits := func(n physics.Neighbour) bool { return !b.hasPierced(n.Body) && m.noticed(b, n) }
	within := float64(homingRange)
	if b.target != nil { // It is likely to suit still, and then nothing farther matters.
		within = min(within, b.aim().Sub(b.Position()).Len())
	}
	n, found := m.factory.space.Nearest(b.Position(), within, b.sought(), suits)
	if !found && within < homingRange {
		n, found = m.factory.space.Nearest(b.Position(), homingRange, b.sought(), suits)
	}
	if found {
		b.target = n.Body
		b.bullseye = n.Middle.Sub(n.Body.Position())
	}
}
