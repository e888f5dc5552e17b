package bullet

import (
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
	v := b.Velocity()
	off := math.Remainder(b.aim().Sub(b.Position()).Angle()-v.Angle(), 2*math.Pi)
	most := b.maker.Flight.Homing * radiansPerDegree * physics.Tick
	turn := min(max(off, -most), most)
	if b.needsRoom(off, turn) {
		b.looping = true
		return
	}
	b.steer(physics.Heading(v.Angle() + turn).Scale(v.Len()))
}

// needsRoom reports whether a bullet should fly straight on, because it has passed
// a target that lies inside its tightest circle, and would go round it for ever.
// Targets that move may well cross the circle, so they are given a lap to do so.
func (b *Bullet) needsRoom(off, turn float64) bool {
	b.moved = b.moved || b.target.Velocity().Len() > stillSpeed
	if turn == off || !b.turnsRound(b.aim(), turn) {
		b.circled = 0
		return false
	}
	b.circled += math.Abs(turn)
	return math.Abs(off) > math.Pi/2 && (!b.moved || b.circled > 2*math.Pi)
}

// turnsRound reports whether a point lies inside the circle that a bullet flies if
// it turns by the same angle in every tick.
func (b *Bullet) turnsRound(point physics.Vec, turn float64) bool {
	v := b.Velocity()
	radius := v.Len() * physics.Tick / (2 * math.Sin(turn/2)) // negative to the right
	centre := b.Position().Add(physics.Heading(v.Angle() + turn/2 + math.Pi/2).Scale(radius))
	return point.Sub(centre).Len() < math.Abs(radius)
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
	if n, found := m.factory.space.Nearest(b.Position(), homingRange, b.sought(), suits); found {
		b.target = n.Body
		b.bullseye = n.Middle.Sub(n.Body.Position())
	}
}
