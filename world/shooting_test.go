package world_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestAKnifeStartsJustAheadOfThePlayerOnTheSideFaced(t *testing.T) {
	for in, side := range map[world.Input]float64{world.Right: 1, world.Left: -1} {
		g := begin(t, plain(), world.Settings{}).hold(in, 1).hold(0, 9).hold(world.Fire, 1)
		if e := g.Events()[0]; e.Kind != world.Fired || e.At != g.Player().Position.Add(v(0.5*side, 0)) || e.Direction != v(side, 0) {
			t.Errorf("got %+v with the player at %v", e, g.Player().Position)
		}
	}
}

func TestFiftyBulletsHitAWallAndKillAnEnemyInOneTick(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		l := with(plain(world.Thing{Class: world.Dummy, Area: area(11.5, floor, 12.5, 2.6), Health: 20}), block(11.5, 2.6, 12.5, 9))
		g := start(l, knife(func(w *weapon.Weapon) { w.Count, w.Spread, w.Speed = 50, 40, 120 })).hold(world.Fire, 1)
		if c := g.Bullets().Counts(); c.Collision != 50 || c.Live != 0 || g.Score().Kills != 1 || g.Score().Hits != 2 || g.thing(0).Class != "" {
			t.Errorf("got %+v and %+v", c, g.Score())
		}
		for i := range 50 {
			if g.Pools()[0].State(i) != bullet.Parked {
				t.Errorf("body %d is still active", i)
			}
		}
	})
}

func TestAnEnemyOfTwoFixturesIsHurtOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		walker := standing(world.Walker, 16)
		walker.Health = 100
		if g := start(plain(walker, walker)).hold(world.Fire, 1).hold(0, 30); g.thing(0).Health+g.thing(1).Health != 190 {
			t.Errorf("their health is %v and %v", g.thing(0).Health, g.thing(1).Health)
		}
	})
}

func TestPointBlankShotsHitOnceAtEveryDepth(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for depth := 0.0; depth < 1.2; depth += 0.01 {
			g := start(plain(dummy(10.5-depth, 1.2, 100)))
			for shot := 1; shot <= 2; shot++ { // a new body, and the same again
				g.hold(world.Fire, 1)
				if g.Score().Hits != shot || g.Events()[0].Body != 0 || g.hold(0, 20).Score().Hits != shot {
					t.Fatalf("%.2f m deep, shot %d: %+v", depth, shot, g.Score())
				}
			}
		}
	})
}

func TestThePlayerIsNeverHitByTheirOwnBullets(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, speed := range []float64{0, 3, 25} {
			g := start(plain(), knife(func(w *weapon.Weapon) { w.Speed, w.Delay = speed, 50*time.Millisecond }))
			unarmed := start(plain())
			for range 4 {
				for _, in := range []world.Input{world.Right, world.Right | world.Jump, world.Left, world.Left | world.Jump, world.Right} {
					g.hold(in|world.Fire, 25)
					unarmed.hold(in, 25)
				}
			}
			if g.count(world.Hit) > 0 || g.Player().Health != 100 || g.feet() != unarmed.feet() {
				t.Errorf("at %v m/s: %d hits, and the player is at %v, not %v", speed, g.count(world.Hit), g.feet(), unarmed.feet())
			}
		}
	})
}

func TestNothingIsFiredThroughAThinWall(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, change := range []func(*weapon.Weapon){nil, func(w *weapon.Weapon) { w.Speed, w.Pierce = 120, 3 }, func(w *weapon.Weapon) {
			w.Kind, w.Size, w.Blast, w.Bounces, w.Rebound = "ball", 0.1, 3, 1, 1
		}} {
			g := start(with(plain(dummy(11.1, 1, 100)), block(11, floor, 11.1, 9)), knife(change)).hold(world.Right, 30).hold(world.Right|world.Fire, 1200)
			if s := g.hold(0, 300).Score(); s.Shots < 100 || s.Hits > 0 {
				t.Errorf("got %+v", s)
			}
		}
	})
}

func TestNoReboundingBulletGetsThroughAWallFromPointBlank(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		walls := []*world.Level{with(plain(dummy(11.1, 3, 100)), block(11, floor, 11.1, 39)), plain(dummy(11.05, 3, 100))}
		walls[1].Walls = [][]physics.Vec{{v(11, floor), v(11, 39)}}
		for _, l := range walls {
			for _, kind := range []string{"knife", "spear", "ball"} {
				for _, size := range []float64{0.1, 0.6, 1.5} {
					for _, speed := range []float64{1, 25, 120} {
						g := start(l, knife(func(w *weapon.Weapon) {
							w.Kind, w.Size, w.Speed, w.Lifetime = kind, size, speed, time.Second
							w.Count, w.Spread, w.Bounces, w.Rebound, w.Blast, w.Gravity = 7, 178, 3, 0.8, 2, 0.5
						}))
						if s := g.hold(world.Right, 20).hold(world.Right|world.Fire, 1).hold(0, 60).Score(); s.Shots != 7 || s.Hits > 0 {
							t.Errorf("a %s of %v m at %v m/s: %+v", kind, size, speed, s)
						}
					}
				}
			}
		}
	})
}

func TestFiringFromAFerryBuildsNoBody(t *testing.T) {
	l := plain(world.Thing{Class: world.Platform, Area: area(8, 4.5, 200, 5), Travel: v(40, 0), Period: 12 * time.Second})
	l.Start.Y = 5
	if c := begin(t, l, world.Settings{}).hold(world.Right|world.Fire, 720).Bullets().Counts(); c.Late > 0 || c.Peak <= 11 {
		t.Errorf("got %+v", c)
	}
}

func TestTheFastestBulletsHitAThinWallAndAMovingEnemy(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		fast := knife(func(w *weapon.Weapon) { w.Speed = 120 })
		for i := range 100 {
			x := 20 + float64(i)*0.02
			wall := start(with(plain(), block(x, floor, x+0.1, 9)), fast).hold(world.Fire, 1).hold(0, 10)
			enemy := start(plain(standing(world.Walker, x)), fast).hold(0, 20).hold(world.Fire, 1).hold(0, 10)
			if wall.Bullets().Counts().Collision != 1 || enemy.Score().Hits != 1 || enemy.thing(0).Velocity.X != -2.5 {
				t.Fatalf("at x = %v: %+v, %+v, and the walker moves at %v", x, wall.Bullets().Counts(), enemy.Score(), enemy.thing(0).Velocity)
			}
		}
	})
}

func TestTenMinutesOfHeldFireBuildNothingAndNeverJam(t *testing.T) {
	testenv.Slow(t)
	onBothEngines(t, func(t *testing.T, start starter) {
		// Across the view takes 11 knives. Aimed from corner to corner, 15% farther, it takes 13.
		for speed, most := range map[float64]int{25: 13, 0: 26} {
			g := start(plain(), knife(func(w *weapon.Weapon) { w.Speed = speed }))
			for tick := range 36000 {
				g.Step([]world.Input{world.Right, world.Left, 0}[tick/400%3] | world.Fire)
			}
			if c := g.Bullets().Counts(); c.Fired != 3000 || c.Late > 0 || c.Built > most {
				t.Errorf("at %v m/s: %+v", speed, c)
			}
		}
	})
}

func TestAHundredRestartsLeaveNoBulletAndNoGrowth(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(standing(world.Crate, 14), standing(world.Walker, 30), standing(world.Coin, 12)))
		heapAfter := func(restarts int) int64 {
			for range restarts {
				g.hold(world.Right|world.Fire, 40).hold(world.Restart, 1).events = nil
			}
			var m runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&m)
			return int64(m.HeapAlloc)
		}
		before, bodies := heapAfter(5), g.Physics().Box2D().GetBodyCount()
		if grown := heapAfter(100) - before; grown > 32<<10 || g.Bullets().Counts().Live > 0 || g.Physics().Box2D().GetBodyCount() != bodies {
			t.Errorf("the heap grew by %d bytes; counts are %+v", grown, g.Bullets().Counts())
		}
		if g.feet() != v(10, floor) || g.Score() != (world.Score{}) || g.thing(0).Position.X != 14 || g.thing(2).Class != world.Coin {
			t.Errorf("the level is not as it began: the player is at %v with %+v", g.feet(), g.Score())
		}
	})
}

func TestBulletsReachTheEdgeOfAScrolledViewAndNoFarther(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		const edge = 500 + 4 + world.ViewWidth/2
		for left, hits := range map[float64]int{edge - 0.5: 1, edge + 4: 0} {
			l := plain(dummy(left, 1, 100))
			l.Start.X = 500
			if g := start(l).hold(world.Fire, 1).hold(0, 120); g.Score().Hits != hits || g.Bullets().Counts().Offscreen != 1-hits || g.View().Max.X != edge {
				t.Errorf("a dummy at %v: %+v in the view %v", left, g.Bullets().Counts(), g.View())
			}
		}
	})
}

func TestRecoilPushesThePlayerBack(t *testing.T) {
	// It is braked at 30 m/s², so 6 m/s goes v²/2a = 0.6 m.
	if g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{knife(func(w *weapon.Weapon) { w.Recoil = 6 })}}).hold(world.Fire, 1).hold(0, 60); !near(g.feet().X, 9.4, 0.1) {
		t.Errorf("the player is at %v", g.feet())
	}
}

func cluster() []weapon.Weapon {
	return []weapon.Weapon{
		knife(func(w *weapon.Weapon) { w.Impact = "shard" }),
		knife(func(w *weapon.Weapon) { w.Name, w.Size, w.Count, w.Spread, w.Gravity = "shard", 0.3, 5, 90, 1 }),
	}
}

func TestAWeaponFiresAnotherOnImpact(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(with(plain(), block(20, 0, 21, 9)), cluster()...).hold(world.Fire, 1).hold(0, 21) // 9 m at 25 m/s
		if g.Score().Shots != 6 || g.Bullets().Counts().Live != 5 {
			t.Fatalf("got %+v", g.Bullets().Counts())
		}
		for b := range g.Bullets().All {
			if b.Identity().Name != "shard" || b.Velocity().X > -17 || !near(b.Position().X, 19.4, 0.2) {
				t.Errorf("%+v is at %v, at %v", b.Identity(), b.Position(), b.Velocity())
			}
		}
		if g.hold(world.Fire, 600).Bullets().Counts().Late > 0 {
			t.Errorf("got %+v", g.Bullets().Counts())
		}
	})
}

func TestWeaponsThatLoopOrPassTheBodyLimitAreRefused(t *testing.T) {
	for cause, change := range map[string]func(w []weapon.Weapon){
		"knife fires shard fires knife": func(w []weapon.Weapon) { w[1].Impact = "knife" },
		"which is no weapon":            func(w []weapon.Weapon) { w[1].Impact = "sharp" },
		"the limit is 200000":           func(w []weapon.Weapon) { w[0].Count, w[1].Count = 300, 300 },
	} {
		weapons := cluster()
		change(weapons)
		_, err := world.New(plain(), world.Settings{Weapons: weapons})
		for _, err := range []error{err, world.Settings{Weapons: weapons}.CheckWeapons()} {
			if _, ok := errors.AsType[*world.WeaponError](err); !ok || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
	}
}

func TestSizeAndPoolCanChangeWhileBulletsFly(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		g := start(plain(dummy(30, 1, 1e6)))
		for i := range 60 {
			tuned := knife(func(w *weapon.Weapon) { w.Size, w.Pool, w.WhenFull = 0.5+float64(i/2%3)/4, 1+i%5, "recycle" })
			if err := g.hold(world.Fire, 17).Retune([]weapon.Weapon{tuned}); err != nil || g.InHand() != tuned || g.Bullets().Counts().Built != tuned.Pool {
				t.Fatalf("change %d: %v, with %+v", i, err, g.Bullets().Counts())
			}
		}
		good := g.InHand()
		if g.Retune([]weapon.Weapon{knife(func(w *weapon.Weapon) { w.Speed = 300 })}) == nil || g.InHand() != good {
			t.Error("a bad change was taken")
		}
		if c := g.hold(0, 120).Bullets().Counts(); c.Live > 0 || g.count(world.Reclaimed) != c.Fired {
			t.Errorf("%d reclaims were reported, of %+v", g.count(world.Reclaimed), c)
		}
	})
}

func TestTheForecastIsThePathThatTheShotThenTakes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		mover := world.Thing{Class: world.Dummy, Area: area(25, 4, 26, 6), Travel: v(0, 5), Health: 1e6}
		g := start(with(plain(mover), block(30, 0, 31, 20)), cluster()...)
		f := world.NewForecaster(g.World)
		for i, change := range []func(*weapon.Weapon){
			nil,
			func(w *weapon.Weapon) { w.Angle, w.Gravity, w.Bounces, w.Rebound, w.Kind = 40, 1, 3, 0.7, "ball" },
			func(w *weapon.Weapon) { w.Homing, w.Angle, w.Speed, w.Impact = 200, 40, 12, "shard" },
		} {
			if err := g.hold(world.Right, 10).hold(0, 17).Retune([]weapon.Weapon{knife(change)}); err != nil {
				t.Fatal(err)
			}
			path, err := f.AppendPath(make([]world.Waypoint, 0, 4096))
			var flown []physics.Vec
			for g.hold(world.Fire, 1); g.Bullets().Counts().Live > 0; g.hold(0, 1) {
				for b := range g.Bullets().All {
					flown = append(flown, b.Position())
				}
			}
			if err != nil || len(path) != len(flown) || len(path) < 30 {
				t.Fatalf("weapon %d: %v; %d points forecast and %d flown", i, err, len(path), len(flown))
			}
			for j, at := range flown {
				if path[j].Position.Sub(at).Len() > 1e-6 {
					t.Fatalf("weapon %d: forecast %+v, but it was at %v", i, path[j], at)
				}
			}
		}
	})
}
