package weapon_test

import (
	"math"
	"testing"

	"kniferunner/physics"
	"kniferunner/weapon"
)

type lastShot struct{ weapon.Shot }

func (l *lastShot) Launch(s weapon.Shot) bool {
	l.Shot = s
	return true
}

func TestOnlyTheDirectionOfAnAimCounts(t *testing.T) {
	v := func(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }
	for _, c := range []struct {
		aim               physics.Vec
		topDown           bool
		muzzle, direction physics.Vec
	}{
		{v(20, 0), false, v(1, 0), v(0, 1)},
		{v(3e-200, 4e-200), false, v(0.6, 0.8), v(-0.8, 0.6)},
		{v(3e200, 4e200), false, v(0.6, 0.8), v(-0.8, 0.6)},
		{v(0, 0), false, v(1, 0), v(0, 1)},
		{v(0, -1), false, v(0, -1), v(1, 0)},
		{v(math.Copysign(0, -1), -1), false, v(0, -1), v(1, 0)},
		{v(-1, 0), false, v(-1, 0), v(0, 1)},
		{v(-1, 0), true, v(-1, 0), v(0, -1)},
	} {
		var got lastShot
		(&weapon.Weapon{Angle: 90}).Fire(weapon.Shooter{Radius: 0.9, Aim: c.aim, TopDown: c.topDown}, &got)
		if !(got.Muzzle.Sub(c.muzzle).Len() < 1e-9 && got.Direction.Sub(c.direction).Len() < 1e-9) {
			t.Errorf("%+v: got %+v", c, got.Shot)
		}
	}
}
