package bullet_test

import (
	"math"
	"slices"
	"strings"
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
			visits++
			if visits > 3 {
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
		r.must(err)
		if h.Bullet().Velocity().Sub(c.want).Len() > 1e-9 {
			t.Errorf("%+v flies at %v, want %v", c.shot, h.Bullet().Velocity(), c.want)
		}
	}
}

func TestAShotsSpeedAndDamageStandInForTheFlightsInThatShotOnly(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Speed, f.Damage, f.Blast = 20, 10, 3 }), 1, bullet.Refuse)
		target, bystander := r.target(5, 0), r.target(5, 3)
		for _, c := range []struct {
			shot          bullet.Shot
			speed, damage float64
		}{
			{bullet.Shot{Speed: 60, Damage: 7}, 60, 7},
			{bullet.Shot{}, 20, 10},
			{bullet.Shot{Speed: 60, Damage: 8, Power: 0.5, Carry: v(1, 0)}, 31, 4},
			{bullet.Shot{Speed: 60, Exact: true, Carry: v(9, 0)}, 9, 10},
		} {
			r.hits = nil
			h, err := r.Launch("shot", c.shot)
			r.must(err)
			speed := h.Bullet().Velocity().X
			r.flyOut()
			if speed != c.speed || r.damageTo(target) != c.damage || r.damageTo(bystander) != c.damage {
				t.Errorf("%+v flew at %v m/s, and dealt %v and %v", c.shot, speed, r.damageTo(target), r.damageTo(bystander))
			}
		}
	})
}

func TestAShotsBadNumberIsRefusedByName(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(bullet.Knife(), 1, bullet.Recycle)
	flying := r.fire(v(0, 0), v(1, 0))
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
		for name, shot := range map[string]bullet.Shot{"speed": {Speed: bad}, "damage": {Damage: bad}, "power": {Power: bad}} {
			if _, err := r.Launch("shot", shot); err == nil || !strings.Contains(err.Error(), name) || flying.Ended() {
				t.Errorf("a %s of %v gave %v", name, bad, err)
			}
		}
	}
}

func TestEveryHitCarriesTheHandleOfItsOwnFlight(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Pierce, f.Bounces, f.Rebound = 1, 1, 1 }), 1, bullet.Refuse)
		r.target(3, 0)
		r.ground(6, -2, 7, 2)
		var last bullet.Handle
		for range 2 {
			r.hits = nil
			h := r.fire(v(0, 0), v(1, 0))
			if h.Ended() || !last.Ended() {
				t.Error("the body's flights are mixed up")
			}
			r.flyOut()
			if len(r.hits) != 4 || slices.ContainsFunc(r.hits, func(hit bullet.Hit) bool { return hit.Handle != h }) {
				t.Errorf("want a strike, a rebound, a strike and an end, all by one handle; got %+v", r.hits)
			}
			last = h
		}
	})
}
