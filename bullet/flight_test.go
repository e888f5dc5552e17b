package bullet_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func TestAKnifeFliesLevelAtItsSpeed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(bullet.Knife(), 1, bullet.Refuse)
		b := r.fire(v(0, 1), v(-3, 0)).Bullet()
		for range 60 {
			r.tick()
		}
		if at := b.Position(); !near(at.X, -25, 1e-9) || at.Y != 1 || b.Velocity() != v(-25, 0) || b.Angle() != math.Pi || b.Age() != 60 {
			t.Errorf("after a second it is at %v, at %v", at, b.Velocity())
		}
	})
}

func TestASpearArcsAndPointsAlongItsPath(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(bullet.Spear(), 2, bullet.Refuse)
		f := bullet.Spear().Flight
		up, along, g := f.Speed*math.Sin(f.Angle*math.Pi/180), f.Speed*math.Cos(f.Angle*math.Pi/180), f.Gravity*gravity
		for _, facing := range []float64{1, -1} {
			b, apex := r.fire(v(0, 0), v(facing, 0)).Bullet(), 0.0
			for b.Position().Y >= 0 {
				r.tick()
				apex = max(apex, b.Position().Y)
				if b.Angle() != b.Velocity().Angle() {
					t.Fatalf("it points at %v and flies at %v", b.Angle(), b.Velocity().Angle())
				}
			}
			if !near(apex, up*up/(2*g), up*physics.Tick) || !near(b.Position().X, facing*along*2*up/g, along*physics.Tick) {
				t.Errorf("it rose to %v and came down at %v", apex, b.Position())
			}
		}
	})
}

func TestEachReasonReclaimsInItsTick(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Lifetime = time.Second }), 1, bullet.Refuse)
		r.view = physics.Rect{Min: v(-8.1, -5), Max: v(100, 5)}
		r.target(6.1, 3)
		for _, c := range []struct {
			from, aim physics.Vec
			reason    bullet.Reason
			ticks     int
		}{
			{v(0, 3), v(1, 0), bullet.Collision, 13},  // 5.1 m at 25 m/s
			{v(0, 0), v(-1, 0), bullet.Offscreen, 25}, // 8.1 m and the margin
			{v(0, 0), v(0, 1), bullet.Offscreen, 17},  // by the top, as nothing brings it back
			{v(0, 0), v(1, 0), bullet.Expired, 60},
		} {
			r.fire(c.from, c.aim)
			if ticks := r.flyOut(); ticks != c.ticks || r.reclaimed[len(r.reclaimed)-1].Reason != c.reason {
				t.Errorf("%+v: got %v after %d ticks", c, r.reclaimed[len(r.reclaimed)-1].Reason, ticks)
			}
		}
	})
}

func TestAnArcThatLeavesByTheTopComesDown(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Spear(), func(f *bullet.Flight) { f.Speed, f.Angle = 40, 85 }), 1, bullet.Refuse)
		r.view = physics.Rect{Min: v(-20, -1), Max: v(20, 5)}
		floor := r.ground(-20, -3, 20, -1)
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if r.damageTo(floor) == 0 {
			t.Errorf("got %+v", r.reclaimed)
		}
	})
}

func TestABulletThatHitsASeamAsItExpiresIsFreedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Lifetime = 200 * time.Millisecond }), 3, bullet.Refuse)
		r.ground(5.3, 0, 6, 2)
		r.ground(5.3, -2, 6, 0)
		r.fire(v(0, 0), v(1, 0))
		if ticks := r.flyOut(); ticks != 12 || len(r.reclaimed) != 1 || r.Counts() != (bullet.Counts{Built: 3, Fired: 1, Peak: 1, Collision: 1}) {
			t.Errorf("after %d ticks: %+v", ticks, r.Counts())
		}
	})
}

func TestAHitDoesItsDamageOnceOverAThousandReuses(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		twoShapes := physics.BodyDef{Position: v(3, 0), Shape: physics.Box(1, 2), HitBox: physics.Circle(0.5)}
		first, overlapping, behind := r.body(twoShapes), r.body(twoShapes), r.target(5, 0)
		for pierce, want := range map[int][3]float64{0: {1e4, 0, 0}, 2: {1e4, 1e4, 1e4}} {
			r.hits = nil
			r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Pierce = pierce }), 1, bullet.Refuse)
			for range 1000 {
				r.fire(v(1.5, 0), v(1, 0))
				r.flyOut()
			}
			if got := [3]float64{r.damageTo(first), r.damageTo(overlapping), r.damageTo(behind)}; got != want {
				t.Errorf("pierce %d: damage is %v, want %v", pierce, got, want)
			}
		}
	})
}

func TestPiercingStopsAtItsCountAndAtTerrain(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Pierce, f.Speed = 2, 120 }), 2, bullet.Refuse)
		var row []*physics.Body
		for i := range 4 {
			row = append(row, r.body(physics.BodyDef{Position: v(3+0.3*float64(i), 0), Shape: physics.Box(0.2, 1)}))
		}
		r.ground(2, 4, 2.1, 6)
		sheltered := r.target(3, 5)
		r.fire(v(0, 0), v(1, 0))
		r.fire(v(0, 5), v(1, 0))
		r.flyOut()
		if got := [...]float64{r.damageTo(row[0]), r.damageTo(row[1]), r.damageTo(row[2]), r.damageTo(row[3]), r.damageTo(sheltered)}; got != [...]float64{10, 10, 10, 0, 0} {
			t.Errorf("damage is %v", got)
		}
	})
}

func TestAReusedBulletFliesLikeANewOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Spear(), func(f *bullet.Flight) { f.Bounces, f.Rebound, f.Pierce = 2, 0.8, 1 }), 1, bullet.Refuse)
		r.ground(-99, -3, 99, -2)
		r.target(-1.5, 1)
		path := func(aim physics.Vec, most int) (poses [][4]float64) {
			h := r.fire(v(0, 0), aim)
			for r.tick(); h.Bullet() != nil; r.tick() {
				b := h.Bullet()
				poses = append(poses, [4]float64{b.Position().X, b.Position().Y, b.Angle(), float64(b.Age())})
				if len(poses) == most {
					b.Stop()
				}
			}
			return append(poses, [4]float64{float64(len(r.effects(bullet.Rebounded))), float64(len(r.effects(bullet.Struck)))})
		}
		fresh := path(v(-1, 0), -1)
		path(v(1, 0), 125) // stopped in mid-fall, after one rebound
		r.hits = nil
		reused := path(v(-1, 0), -1)
		if len(reused) != len(fresh) || fresh[len(fresh)-1][0] != 2 {
			t.Fatalf("flights of %d and %d ticks, ending %v", len(fresh), len(reused), fresh[len(fresh)-1])
		}
		for i := range fresh {
			if reused[i] != fresh[i] {
				t.Fatalf("tick %d: %v, but a new bullet had %v", i+1, reused[i], fresh[i])
			}
		}
	})
}

func TestAReclaimedBulletLeavesNoGhost(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Lifetime = 800 * time.Millisecond }), 1, bullet.Refuse)
		r.fire(v(0, 0), v(1, 0))
		r.flyOut() // at x = 20
		walker := r.crate(23, 0)
		r.must(walker.SetVelocity(v(-3, 0)))
		for range 60 {
			r.tick()
		}
		b := r.fire(v(2, 0), v(-1, 0)).Bullet()
		r.tick()
		if len(r.hits) > 0 || walker.Velocity() != v(-3, 0) || !near(b.Position().X, 2-25*physics.Tick, 1e-9) {
			t.Errorf("hits %v; the bullet is at %v", r.hits, b.Position())
		}
	})
}

func TestKnockbackIsTheOnlyPush(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		for i, impulse := range []float64{0, 6} {
			r.load(tuned(bullet.Knife(), func(f *bullet.Flight) { f.Knockback = impulse }), 1, bullet.Refuse)
			crate := r.crate(4, float64(5*i))
			r.fire(v(0, float64(5*i)), v(1, 0))
			r.flyOut()
			if crate.Velocity() != v(impulse/2, 0) || r.damageTo(crate) != 10 {
				t.Errorf("%v N·s gave 2 kg a velocity of %v", impulse, crate.Velocity())
			}
		}
	})
}

func TestReboundsMirrorThePathAndRunOut(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Speed, f.Bounces, f.Rebound = 100, 3, 0.5 }), 1, bullet.Refuse)
		r.ground(-99, -1.1, 99, -1)
		r.ground(-99, 1, 99, 1.1)
		r.fire(v(0, 0), v(3, -4))
		r.flyOut()
		touches := append(r.effects(bullet.Rebounded), r.effects(bullet.Struck)...)
		if len(touches) != 4 {
			t.Fatalf("got %+v", touches)
		}
		for i, want := range []float64{-80, 40, -20, 10} {
			if h := touches[i]; h.Velocity.Sub(v(60, want)).Len() > 1e-6 || !near(h.Point.Y, math.Copysign(1, want), 0.02) {
				t.Errorf("touch %d: %+v", i, h)
			}
		}
	})
}

func TestARicochetNeverEscapesAClosedRoom(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		_, err := r.space.NewGround(physics.GroundDef{Lines: [][]physics.Vec{{v(-4, -3), v(4, -3), v(4, 1), v(2, 3), v(-14, -3), v(-4, -3)}}})
		r.must(err)
		long := bullet.Knife()
		long.Shape = physics.Box(4, 1)
		for i, kind := range slices.Repeat([]bullet.Manufacturer{bullet.Ball(), bullet.Knife(), bullet.Spear(), long}, 2) {
			r.load(tuned(kind, func(f *bullet.Flight) {
				f.Speed, f.Bounces, f.Rebound, f.Lifetime = float64(25+i/4*95), 100, 1, 3*time.Second
			}), 36, bullet.Refuse)
			for i := range 36 {
				r.fire(v(0, 0), physics.Heading(float64(i)*math.Pi/18))
			}
			for r.Counts().Live > 0 {
				r.tick()
				for b := range r.All {
					if at := b.Position(); at.X > 4 || at.Y < -3 || at.X+at.Y > 5 || at.Y > 3+(at.X-2)*6/16 {
						t.Fatalf("a bullet of size %v got out to %v", kind.Shape.Size(), at)
					}
				}
			}
		}
	})
}

func TestAGrenadeComesToRestAndItsBlastThrowsWhatItCanSee(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) {
			f.Speed, f.Gravity, f.Bounces, f.Rebound, f.Blast, f.Knockback, f.Lifetime = 0, 1, 20, 0.5, 3, 10, 2*time.Second
		}), 1, bullet.Refuse)
		r.ground(-9, -1, 9, 0)
		r.ground(-1.1, 0, -1, 3)
		inReach, sheltered, beyond := r.crate(3.3, 0.6), r.crate(-2, 0.6), r.crate(3.3, 3)
		r.fire(v(0, 2), v(1, 0))
		ticks, end := r.flyOut(), r.effects(bullet.Ended)
		if ticks != 120 || len(end) != 1 || !near(end[0].Point.Y, 0.25, 0.03) || r.reclaimed[0].Reason != bullet.Expired {
			t.Fatalf("after %d ticks: %+v", ticks, end)
		}
		if push := inReach.Velocity(); r.damageTo(inReach) != 10 || !near(push.Len(), 5, 1e-9) || push.X <= 0 || push.Y <= 0 {
			t.Errorf("the near crate took %v and moves at %v", r.damageTo(inReach), push)
		}
		if r.damageTo(sheltered)+r.damageTo(beyond) != 0 {
			t.Error("the blast went through a wall or beyond its radius")
		}
	})
}

func TestABlastDoesNotHurtTheStruckTargetTwice(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Blast = 3 }), 1, bullet.Refuse)
		struck, beside := r.target(4, 0), r.target(4, 3)
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if r.damageTo(struck) != 10 || r.damageTo(beside) != 10 {
			t.Errorf("damage is %v and %v", r.damageTo(struck), r.damageTo(beside))
		}
	})
}

func TestHomingTurnsAtItsRateAndKeepsItsSpeed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Homing = 180 }), 1, bullet.Refuse)
		target := r.target(0, 12)
		b := r.fire(v(0, 0), v(1, 0)).Bullet()
		for range 15 {
			r.tick()
		}
		if !near(b.Velocity().Angle(), math.Pi/4, 1e-9) || !near(b.Velocity().Len(), 15, 1e-9) {
			t.Errorf("after a quarter of a second it flies at %v", b.Velocity())
		}
		r.flyOut()
		if r.damageTo(target) != 10 {
			t.Error("it missed")
		}
	})
}

func TestBlastsAndHomingFollowTheLayers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		const shots, glass physics.Layers = 2, 4
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Homing, f.Blast = 720, 6 }), 1, bullet.Refuse)
		friend := r.body(physics.BodyDef{Position: v(3, 3), Shape: physics.Box(1, 1), Ignores: shots})
		aside := r.body(physics.BodyDef{Position: v(30, -30), Shape: physics.Box(1, 1).At(v(-22, 32))}) // at (8, 2)
		behindGlass := r.target(12, 2)
		r.body(physics.BodyDef{Position: v(10, 0), Shape: physics.Box(0.2, 20), Layer: glass, Terrain: true})
		_, err := r.Launch("shot", bullet.Shot{Layer: shots, Ignores: glass})
		r.must(err)
		r.flyOut()
		if r.damageTo(friend) != 0 || r.damageTo(aside) != 10 || r.damageTo(behindGlass) != 10 {
			t.Errorf("got %+v", r.hits)
		}
	})
}
