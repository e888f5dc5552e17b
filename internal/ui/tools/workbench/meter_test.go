package workbench

import (
	"math"
	"testing"
)

func TestDamageThatHasLandedIsNeverShownAsNone(t *testing.T) {
	const second = 60 // ticks
	m := newMeter()
	for i, step := range []struct {
		damage, rate float64
		isKnown      bool
	}{{0, 0, false}, {0, 0, true}, {10, 0, false}, {20, 10, true}} {
		m.add(shot{i * second, step.damage}, 1, 2*second)
		if m.hasDamageRate != step.isKnown || math.Abs(m.damageRate-step.rate) > 1e-6 {
			t.Errorf("shot %d gives %v damage/s, and known is %v", i+1, m.damageRate, m.hasDamageRate)
		}
	}
}
