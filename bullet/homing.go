package bullet

import (
	"cmp"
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
		m.findQuarry(b)
	}
	if b.quarry == nil || !b.quarry.Active() {
		return
	}
	v := b.Velocity()
	off := math.Remainder(b.quarry.Position().Add(b.bullseye).Sub(b.Position()).Angle()-v.Angle(), 2*math.Pi)
	most := b.maker.Flight.Homing * radiansPerDegree * physics.Tick
	b.steer(physics.Heading(v.Angle() + min(max(off, -most), most)).Scale(v.Len()))
}

func (m *Manager) findQuarry(b *Bullet) {
	b.quarry = nil
	for _, n := range m.factory.space.Near(b.Position(), homingRange, b.harms&cmp.Or(b.seeks, physics.AllLayers)) {
		if m.exposed(b, n) {
			b.quarry, b.bullseye = n.Body, n.Middle.Sub(n.Body.Position())
			return
		}
	}
}
