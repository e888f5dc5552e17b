package bullet_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/bullet"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

func TestThreeThousandShotsUseAHandfulOfBodies(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(bullet.Knife(), 0, bullet.Grow)
		r.ground(10.4, -1, 11, 1) // 24 ticks away
		for range 3000 {
			r.fire(v(0, 0), v(1, 0))
			for range 4 {
				r.tick()
			}
		}
		if c := r.Counts(); c.Built != 24/4 || c.Late != c.Built || c.Peak != c.Built || c.Fired != 3000 {
			t.Errorf("got %+v", c)
		}
	})
}

func TestAFullPoolFollowsItsRule(t *testing.T) {
	for rule, want := range map[bullet.WhenFull]bullet.Counts{
		bullet.Grow:    {Built: 3, Late: 1, Fired: 3, Live: 3, Peak: 3},
		bullet.Refuse:  {Built: 2, Fired: 2, Live: 2, Peak: 2, Refused: 1},
		bullet.Recycle: {Built: 2, Fired: 3, Live: 2, Peak: 2, Recycled: 1},
	} {
		r := newRig(t, physics.Swept)
		r.load(bullet.Knife(), 2, rule)
		first, second := r.fire(v(0, 0), v(1, 0)), r.fire(v(0, 1), v(1, 0))
		_, err := r.Launch("shot", bullet.Shot{})
		r.tick()
		if r.Counts() != want || errors.Is(err, bullet.ErrFull) != (rule == bullet.Refuse) || len(r.reclaimed) != want.Recycled {
			t.Errorf("%s: got %+v and %v", rule, r.Counts(), err)
		}
		if (first.Bullet() == nil) != (rule == bullet.Recycle) || second.Bullet() == nil {
			t.Errorf("%s: only recycling takes a bullet, and only the oldest", rule)
		}
	}
}

func TestAHandleFromAnEarlierFlightIsStale(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(bullet.Knife(), 1, bullet.Refuse)
	old := r.fire(v(0, 0), v(1, 0))
	body := old.Bullet()
	body.Stop()
	body.Stop()
	if _, err := r.Launch("shot", bullet.Shot{}); !errors.Is(err, bullet.ErrFull) {
		t.Fatal("a body was reused in the tick in which it was stopped")
	}
	r.tick()
	if again := r.fire(v(0, 0), v(1, 0)); again.Bullet() != body || old.Bullet() != nil || (bullet.Handle{}).Bullet() != nil || len(r.reclaimed) != 1 {
		t.Error("the body should fly again, under a new handle only")
	}
}

func TestRetuningLeavesFlightsAloneUnlessTheShapeChanges(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		target := r.target(5, 0)
		r.load(bullet.Knife(), 2, bullet.Grow)
		r.fire(v(0, 0), v(1, 0))
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Damage = 1 }), 2, bullet.Grow)
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if r.damageTo(target) != 11 {
			t.Errorf("the damage is %v, want 10 + 1", r.damageTo(target))
		}

		flying := r.fire(v(0, 0), v(1, 0))
		r.load(bullet.Ball(), 3, bullet.Grow)
		r.tick()
		if flying.Bullet() != nil || r.Counts().Recycled != 1 || r.space.Box2D().GetBodyCount() != 1+3 {
			t.Errorf("got %+v", r.Counts())
		}
	})
}

func TestMisuseGivesAnError(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(bullet.Knife(), 1, bullet.Recycle)
	flying := r.fire(v(0, 0), v(1, 0))
	register := func(m bullet.Manufacturer) error { _, err := r.factory.Register("other", m); return err }
	launch := func(name string, shot bullet.Shot) error { _, err := r.Launch(name, shot); return err }
	for name, err := range map[string]error{
		"no shape":      register(bullet.Manufacturer{Flight: bullet.Knife().Flight}),
		"too fast":      register(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Speed = 300 })),
		"NaN damage":    register(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Damage = math.NaN() })),
		"no lifetime":   register(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Lifetime = 0 })),
		"a huge pool":   r.pool.Fill(bullet.MaxBodies+1, bullet.Grow),
		"no such rule":  r.pool.Fill(1, "wait"),
		"no such name":  launch("other", bullet.Shot{}),
		"a NaN aim":     launch("shot", bullet.Shot{Aim: v(math.NaN(), 0)}),
		"a NaN muzzle":  launch("shot", bullet.Shot{Position: v(math.NaN(), 0)}),
		"endless carry": launch("shot", bullet.Shot{Carry: v(math.Inf(1), 0)}),
	} {
		if err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
	r.tick()
	if flying.Bullet() == nil || r.Counts().Fired != 1 {
		t.Errorf("a refused launch changed the pool: %+v", r.Counts())
	}
}

func TestThePoolsBooksBalanceUnderRandomFiringAndReclaiming(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t, rapid.SampledFrom([]physics.Engine{physics.Pooled, physics.Swept}).Draw(rt, "engine"))
		rule := rapid.SampledFrom([]bullet.WhenFull{bullet.Grow, bullet.Refuse, bullet.Recycle}).Draw(rt, "rule")
		size := rapid.IntRange(0, 4).Draw(rt, "size")
		r.load(tuned(bullet.Spear(), func(f *bullet.Flight) { f.Lifetime = 150 * time.Millisecond }), size, rule)
		r.view = physics.RectAt(v(0, 0), v(1, 1))
		r.target(2, 0)
		var handles []bullet.Handle
		rt.Repeat(map[string]func(*rapid.T){
			"fire": func(rt *rapid.T) {
				if h, err := r.Launch("shot", bullet.Shot{Aim: physics.Heading(rapid.Float64Range(0, 7).Draw(rt, "aim"))}); err == nil {
					handles = append(handles, h)
				} else if rule == bullet.Grow || !errors.Is(err, bullet.ErrFull) {
					rt.Fatal(err)
				}
			},
			"stop": func(rt *rapid.T) {
				if len(handles) > 0 {
					if b := rapid.SampledFrom(handles).Draw(rt, "handle").Bullet(); b != nil {
						b.Stop()
					}
				}
			},
			"tick": func(*rapid.T) { r.tick() },
			"": func(rt *rapid.T) {
				var held []*bullet.Bullet
				for _, h := range handles {
					if b := h.Bullet(); b != nil && !slices.Contains(held, b) {
						held = append(held, b)
					} else if b != nil {
						rt.Fatal("two handles hold one bullet")
					}
				}
				c := r.Counts()
				if len(held) != c.Live || len(slices.Collect(r.All)) != c.Live || c.Built != max(size, c.Peak) || rule != bullet.Grow && c.Late > 0 {
					rt.Fatalf("%d handles are live, and the counts are %+v", len(held), c)
				}
			},
		})
		r.tick()
		if len(r.reclaimed) != len(handles)-r.Counts().Live {
			rt.Fatalf("%d were reported reclaimed, of %+v", len(r.reclaimed), r.Counts())
		}
	})
}

func TestNoKindOfFlightAllocates(t *testing.T) {
	for name, kind := range bullet.Kinds() {
		r := newRig(t, physics.Swept)
		r.ground(-50, -3, 50, -2)
		r.target(6, 0)
		r.target(9, 0)
		r.load(tuned(kind, func(f *bullet.Flight) {
			f.Angle, f.Gravity, f.Homing, f.Pierce, f.Bounces, f.Rebound, f.Blast, f.Knockback = 0, 0.5, 90, 1, 2, 0.7, 2, 1
		}), 30, bullet.Recycle)
		r.tick()
		effects := [3]int{}
		tally := garbage.Count(func() {
			for tick := range 600 {
				if tick%3 == 0 {
					r.fire(v(0, 0), physics.Heading(float64(tick)))
				}
				r.space.Step()
				for _, h := range r.Update() {
					effects[h.Effect]++
				}
				r.Reclaim(r.view)
			}
		})
		if tally.Ours != 0 || slices.Contains(effects[:], 0) {
			t.Errorf("%s: effects %v, and allocations at %v", name, effects, tally.Where)
		}
	}
}

func TestABulletLaunchedAfterTheStepHasNoHitsAndNoAge(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(bullet.Knife(), 1, bullet.Recycle)
	r.target(1, 0)
	last := r.fire(v(0, 0), v(1, 0))
	r.space.Step()
	fresh := r.fire(v(0, 9), v(1, 0))
	r.frame(0)
	if len(r.hits) != 2 || r.hits[0].Handle != last || r.hits[1].Handle != last {
		t.Errorf("the body's last flight struck and was spent, but the hits are %+v", r.hits)
	}
	if fresh.Ended() || fresh.Bullet().Age() != 0 {
		t.Errorf("the new flight is %+v", fresh.Bullet())
	}
}

func TestAPoolCanBeClearedWhileItsBulletsAreListed(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(bullet.Knife(), 3, bullet.Grow)
	r.fire(v(0, 0), v(1, 0))
	r.fire(v(0, 1), v(1, 0))
	for range r.All {
		r.pool.Clear()
	}
	if c := r.Counts(); c.Built != 0 || c.Recycled != 2 || r.pool.State(0) != bullet.Parked {
		t.Errorf("got %+v", c)
	}
}
