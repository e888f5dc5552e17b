package bullet_test

import (
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func TestALoopVisitsOnlyTheBulletsThatFlewWhenItBegan(t *testing.T) {
	for _, ofPool := range []bool{false, true} {
		r := newRig(t, physics.Swept)
		r.load(bullet.Knife(), 4, bullet.Grow)
		_, err := r.factory.Register("later", bullet.Ball())
		r.must(err)
		for range 3 {
			r.fire(v(0, 0), v(1, 0))
		}
		all, visits := r.All, 0
		if ofPool {
			all = r.pool.All
		}
		for b := range all {
			if visits++; visits > 3 {
				break
			}
			r.fire(b.Position(), b.Velocity().Scale(-1))
			_, err := r.Launch("later", bullet.Shot{})
			r.must(err)
		}
		if visits != 3 || r.Counts().Live != 9 {
			t.Errorf("%d visits left %d flying", visits, r.Counts().Live)
		}
	}
}

func TestAFlightsAngleIsMirroredOnlyForAnAimToTheLeftInASideView(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Speed, f.Angle = 1, 90 }), 1, bullet.Recycle)
	for _, c := range []struct {
		shot bullet.Shot
		want physics.Vec
	}{
		{bullet.Shot{Aim: v(0, -1)}, v(1, 0)},
		{bullet.Shot{Aim: v(math.Copysign(0, -1), -1)}, v(1, 0)},
		{bullet.Shot{Aim: v(-1, 0)}, v(0, 1)},
		{bullet.Shot{Aim: v(-1e200, 0)}, v(0, 1)},
		{bullet.Shot{Aim: v(-1, 0), TopDown: true}, v(0, -1)},
	} {
		h, err := r.Launch("shot", c.shot)
		if r.must(err); h.Bullet().Velocity().Sub(c.want).Len() > 1e-9 {
			t.Errorf("%+v flies at %v, want %v", c.shot, h.Bullet().Velocity(), c.want)
		}
	}
}
