package bullet

import (
	"math"

	"kniferunner/physics"
)

const (
	homingRange = 16 // m within which a homing bullet notices a target
	lookEvery   = 6  // ticks between searches for the nearest
)

// home turns a bullet towards the nearest target in plain sight, keeping its speed.
func (m *Manager) home(b *Bullet) {
	if b.age%lookEvery == 0 {
		b.quarry = m.nearestQuarry(b)
	}
	if b.quarry == nil || !b.quarry.Active() {
		return
	}
	v := b.Velocity()
	off := math.Remainder(b.quarry.Position().Sub(b.Position()).Angle()-v.Angle(), 2*math.Pi)
	most := b.maker.Flight.Homing * radiansPerDegree * physics.Tick
	b.steer(physics.Heading(v.Angle() + min(max(off, -most), most)).Scale(v.Len()))
}

func (m *Manager) nearestQuarry(b *Bullet) *physics.Body {
	layers, space := b.harms, m.factory.space
	if b.seeks != 0 {
		layers = b.seeks
	}
	for _, n := range space.Near(b.Position(), homingRange, layers) {
		if b.canHurt(n.Body) && !space.Sheltered(b.Position(), n.Point) {
			return n.Body
		}
	}
	return nil
}
