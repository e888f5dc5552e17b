package bullet_test

import (
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// shell flies 2 m a tick.
func shell() bullet.Manufacturer {
	return tuned(bullet.Ball(), func(f *bullet.Flight) { *f = bullet.Flight{Speed: 120, Damage: 10, Blast: 3, Lifetime: f.Lifetime} })
}

func (r *rig) wantOneBlastNear(x, tolerance float64) {
	r.t.Helper()
	if blasts := r.effects(bullet.Ended); len(blasts) != 1 || !near(blasts[0].Point.X, x, tolerance) {
		r.t.Errorf("want one blast at x = %v; got %+v", x, blasts)
	}
}

func TestADetonatedBulletGoesOffOnceWhereItWasWheneverInTheTickThatIs(t *testing.T) {
	for moment, name := range []string{"after the step", "after Update", "after Reclaim"} {
		t.Run(name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, r *rig) {
				r.load(shell(), 1, bullet.Refuse)
				ahead, h := r.target(4, 0), r.fire(v(0, 0), v(1, 0))
				for i, phase := range []func(){r.space.Step, func() { r.hits = append(r.hits, r.Update()...) }, func() { r.Reclaim(r.view) }} {
					phase()
					if i == moment {
						h.Detonate()
						h.Detonate()
					}
				}
				ended := h.Ended()
				r.flyOut()
				r.wantOneBlastNear(2, 1e-9)
				if !ended || r.damageTo(ahead) != 10 || r.Counts().Expired != 1 || r.hits[0].Handle != h {
					t.Errorf("ended %v, with %+v and %+v", ended, r.hits, r.Counts())
				}
			})
		})
	}
}

func TestADetonationIsNeverOnTheFarSideOfAWall(t *testing.T) {
	beam := tuned(shell(), func(f *bullet.Flight) { f.Beam = 3 })
	for name, c := range map[string]struct {
		maker bullet.Manufacturer
		shot  bullet.Shot
		steps int
	}{
		"stepped through": {shell(), bullet.Shot{}, 1},
		"fired through":   {shell(), bullet.Shot{Position: v(2, 0), Barrel: v(2, 0)}, 0},
		"a beam":          {beam, bullet.Shot{}, 0},
		"a stepped beam":  {beam, bullet.Shot{}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, r *rig) {
				r.load(c.maker, 1, bullet.Refuse)
				r.ground(1, -5, 1.1, 5)
				sheltered := r.target(3, 2)
				h, err := r.Launch("shot", c.shot)
				r.must(err)
				for range c.steps {
					r.space.Step()
				}
				h.Detonate()
				r.hits = append(r.hits, r.Update()...)
				r.flyOut()
				r.wantOneBlastNear(0.5, 0.5)
				if r.damageTo(sheltered) != 0 {
					t.Errorf("got %+v", r.hits)
				}
			})
		})
	}
}

func TestDetonatingAFlightThatHasEndedDoesNothing(t *testing.T) {
	r := newRig(t, physics.Swept)
	r.load(shell(), 1, bullet.Refuse)
	bullet.Handle{}.Detonate()
	old := r.fire(v(0, 0), v(1, 0))
	old.Bullet().Stop()
	old.Detonate()
	r.tick()
	fresh := r.fire(v(0, 0), v(1, 0))
	old.Detonate()
	r.tick()
	if fresh.Ended() {
		t.Error("a stale handle ended its body's next flight")
	}
	fresh.Detonate()
	r.pool.Clear()
	r.tick()
	if len(r.hits) != 0 {
		t.Errorf("got %+v", r.hits)
	}
}

func TestADefenceMayDetonateTheBulletThatItIsAskedAbout(t *testing.T) {
	for _, answer := range []bullet.Defence{bullet.Undefended, bullet.Deflect, bullet.Absorb} {
		for pierce := range 2 {
			onBothEngines(t, func(t *testing.T, r *rig) {
				r.load(tuned(shell(), func(f *bullet.Flight) { f.Pierce = pierce }), 1, bullet.Refuse)
				shield, behind := r.target(3.5, 0), r.target(4.6, 0)
				r.DefendWith(func(hit bullet.Hit) bullet.Defence {
					hit.Handle.Detonate()
					if hit.Target == shield {
						return answer
					}
					return bullet.Undefended
				})
				r.fire(v(0, 0), v(1, 0))
				r.tick()
				r.tick()
				r.wantOneBlastNear(2.75, 0.25)
				if r.damageTo(behind) != 10 || r.Counts().Live != 0 {
					t.Errorf("answer %d, pierce %d: got %+v", answer, pierce, r.hits)
				}
			})
		}
	}
}

func TestABlastMaySetOffAChainInTheSameUpdate(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(shell(), func(f *bullet.Flight) { f.Speed = 0 }), 5, bullet.Refuse)
		var mines []bullet.Handle
		for i := range 5 {
			r.target(float64(4*i+2), 0)
			mines = append(mines, r.fire(v(float64(4*i), 0), v(1, 0)))
		}
		r.DefendWith(func(hit bullet.Hit) bullet.Defence {
			for _, b := range r.AppendNear(nil, hit.Target.Position(), 2, physics.AllLayers) {
				b.Handle().Detonate()
			}
			return bullet.Undefended
		})
		mines[0].Detonate()
		r.tick()
		if len(r.effects(bullet.Ended)) != 5 || len(r.effects(bullet.Struck)) != 9 || r.Counts().Expired != 5 {
			t.Errorf("got %+v", r.hits)
		}
	})
}

func TestABulletThatIsStuckOrWouldReturnEndsWhenDetonated(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(shell(), func(f *bullet.Flight) { f.Stick, f.Return = 1, true }), 1, bullet.Refuse)
		r.ground(5, -2, 6, 2).Material = physics.Wood
		hero := r.target(0, 0)
		h, err := r.Launch("shot", bullet.Shot{Shooter: hero})
		r.must(err)
		for h.Bullet().State() != bullet.Stuck {
			r.tick()
		}
		h.Detonate()
		recalled := len(r.Recall(hero))
		r.tick()
		r.wantOneBlastNear(5, 0.5)
		if recalled != 0 || r.Counts().Expired != 1 {
			t.Errorf("%d recalled, with %+v", recalled, r.Counts())
		}
	})
}
