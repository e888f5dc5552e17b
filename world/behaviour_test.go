package world_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var moreSeeds = flag.Int("seeds", 1, "multiplies the number of random weapons")

// oddWeapon moves a few of a knife's sliders at random.
func oddWeapon(dice *rand.Rand, name string, fires ...string) weapon.Weapon {
	w := knife(func(w *weapon.Weapon) { w.Name, w.Lifetime = name, 1500*time.Millisecond })
	for _, s := range tuning.Sliders(nil) {
		if s.Name != "pool" && dice.IntN(5) == 0 {
			s.SetFraction(&w, dice.Float64())
		}
	}
	// Kept small and short, so that each pool reaches its peak within a quick test.
	w.Count, w.Burst, w.WhenFull = 1+w.Count/12, w.Burst/4, string(bullet.Refuse)
	w.Delay, w.Reload, w.Charge, w.Lifetime, w.Cling = w.Delay/8, w.Reload/8, w.Charge/8, w.Lifetime/3, w.Cling/10
	for _, next := range fires {
		w.Impact, w.OnExpire = []string{"", next}[dice.IntN(2)], []string{"", next}[dice.IntN(2)]
		for _, socket := range []*string{&w.OnKill, &w.OnCatch, &w.Trail} {
			*socket = []string{"", "", "", next}[dice.IntN(4)]
		}
	}
	if w.Trail != "" {
		w.Count, w.Pattern, w.Delay, w.Reload = 1, weapon.Pattern{}, w.Delay+time.Second/2, w.Reload+time.Second/4
	}
	if name != "held" {
		w.Pattern = weapon.Pattern{}
	} else if w.Pattern != (weapon.Pattern{}) {
		w.Count, w.Delay, w.Reload = 1, w.Delay+time.Second/2, w.Reload+time.Second/4
	}
	return w
}

// gauntlet has wood, metal and stone, things to hit, and a turret with a weapon.
func gauntlet(armed string) *world.Level {
	turret := standing(world.Turret, 24)
	turret.Weapon, turret.Health = armed, 1e9
	return plain(turret, dummy(18, 1, 1e9), standing(world.Crate, 14))
}

// flail fires and lets go, runs, jumps, aims and recalls, and never walks far.
func flail(dice *rand.Rand) world.Command {
	c := world.Command{Buttons: world.Fire, Aimed: dice.IntN(2) == 0, Aim: 360*dice.Float64() - 180}
	for _, button := range []world.Input{world.Fire, world.Left, world.Right, world.Jump, world.Recall} {
		if dice.IntN(8) == 0 {
			c.Buttons ^= button
		}
	}
	return c
}

func TestPoolsSufficeForAnyWeaponAndItMakesNoGarbage(t *testing.T) {
	const (
		seeds, profiled = 16, 2 // finding who allocates is some ten times as slow as play
		turns, ticks    = 20, 12
	)
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		for seed := range uint64(seeds * *moreSeeds) {
			dice := rand.New(rand.NewPCG(seed, 0))
			weapons := []weapon.Weapon{oddWeapon(dice, "held", "burst"), oddWeapon(dice, "burst"), oddWeapon(dice, "cannon", "burst")}
			weapons[1].Damage, weapons[2].Damage = 0, 0 // so that the player lasts
			l := gauntlet("cannon")
			if seed%2 == 0 {
				l = of(physics.Metal, of(physics.Wood, l, block(30, floor, 31, 20)), block(0, 12, 20, 13))
			}
			g := begin(t, l, world.Settings{Engine: engine, Weapons: weapons, Seed: seed})
			play := func() {
				for turn := range turns {
					c := flail(dice)
					if turn == turns/2 {
						c.Buttons = 0 // or a charge might never be let go
					}
					for range ticks {
						g.Do(c)
					}
				}
			}
			var tally garbage.Tally
			if seed%seeds < profiled {
				tally = garbage.Count(play)
			} else {
				play()
			}
			if c := g.Bullets().Counts(); g.Err() != nil || c.Refused > 0 || c.Late > 0 || tally.Ours > 0 || g.Score().Shots == 0 {
				t.Errorf("%s, seed %d: %v; allocations at %v; %s", engine, seed, g.Err(), tally.Where, g.describePools())
			}
		}
	}
}

func (g *game) describePools() (text string) {
	for _, pool := range g.Pools() {
		w, _ := g.Weapon(pool.Name())
		text += fmt.Sprintf("\n%+v: %+v", w, pool.Counts())
	}
	return text
}

func TestNoBeamIsSlowEnoughToPassMetalOrGround(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for _, material := range []physics.Material{physics.Metal, physics.Wood} {
			for _, speed := range []float64{0, 1, 25} {
				beam := knife(func(w *weapon.Weapon) { w.Beam, w.Speed, w.Bounces, w.Pierce = 20, speed, 2, 2 })
				g := start(of(material, plain(dummy(25, 1, 100)), block(20, floor, 21, 9)), beam).hold(world.Fire, 1).hold(0, 10)
				e := g.events[slices.IndexFunc(g.events, func(e world.Event) bool { return e.Kind == world.Beamed })]
				if g.thing(0).Health != 100 || !near(e.At.X+e.Amount, 20, 0.2) {
					t.Errorf("%v at %v m/s: %v health behind it, and the beam was %+v", material, speed, g.thing(0).Health, e)
				}
			}
		}
	})
}

func TestABeamReboundsAsLightDoesAndKeepsItsLength(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		each(t, func(r *rapid.T, pick pick) {
			wall, speed := pick("wall", 13, 20), math.Max(0, pick("speed", -30, 60))
			for material, bounces := range map[physics.Material]int{physics.Metal: 0, physics.Stone: 1} {
				beam := knife(func(w *weapon.Weapon) {
					w.Beam, w.Speed, w.Bounces, w.Pierce, w.Lifetime = 30, speed, bounces, 1, 17*time.Millisecond
				})
				g := start(of(material, plain(dummy(5, 1, 100)), block(wall, floor, wall+1, 9)), beam).hold(world.Fire, 1)
				out := wall - 10.5 // from the muzzle
				if back := g.last(world.Beamed); g.thing(0).Health != 90 || back.Direction.X > -0.99 || !near(out+back.Amount, 30+0.5+speed*physics.Tick, 0.1) {
					r.Fatalf("off %s, the dummy behind the player has %v health, and the last leg is %+v", material, g.thing(0).Health, back)
				}
			}
		})
	})
}

func TestABeamBetweenTwoMirrorsEnds(t *testing.T) {
	beam := knife(func(w *weapon.Weapon) { w.Beam = 50 })
	l := of(physics.Metal, of(physics.Metal, plain(), block(8, floor, 9.3, 9)), block(10.7, floor, 12, 9))
	g := begin(t, l, world.Settings{Weapons: only(beam)}).hold(world.Fire, 1)
	if rebounds := g.count(world.Rebounded); rebounds != 16 || g.Bullets().Counts().Live != 0 {
		t.Errorf("after %d rebounds the counts are %+v", rebounds, g.Bullets().Counts())
	}
}

func TestABeamCutsARopeThatItReachesAndNoOther(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		each(t, func(r *rapid.T, pick pick) {
			x, length := pick("rope", 12, 19), pick("beam", 10, 50)
			rope := func(x float64) world.Thing {
				return world.Thing{Class: world.Rope, Area: area(x, 2.2, x, 8), Path: &world.Line{Points: []physics.Vec{v(x, 8), v(x, 2.2)}}}
			}
			beam := knife(func(w *weapon.Weapon) { w.Beam = length })
			l := with(plain(rope(x), rope(math.Max(10.5+length, 22))), block(20, floor, 20.2, 9))
			if g := start(l, beam).hold(world.Fire, 1); g.count(world.Severed) != 1 || !near(g.last(world.Severed).At.X, x, 0.2) {
				r.Fatalf("%d ropes were cut, the last at %v", g.count(world.Severed), g.last(world.Severed).At)
			}
		})
	})
}

func TestABeamsForecastRunsAlongIt(t *testing.T) {
	beam := knife(func(w *weapon.Weapon) { w.Beam, w.Speed, w.Lifetime = 10, 0, 17*time.Millisecond })
	forecaster := world.NewForecaster(begin(t, plain(), world.Settings{Weapons: only(beam)}).World)
	path, err := forecaster.AppendPath(nil)
	if err != nil || len(path) < 20 || !near(path[0].Position.X, 11, pixel) || !near(path[19].Position.X, 20.5, pixel) {
		t.Errorf("the path is %v: %v", path, err)
	}
}

func TestAnEnemyChargesInFullAndFiresWholeBursts(t *testing.T) {
	cannon := knife(func(w *weapon.Weapon) {
		w.Name, w.Charge, w.Burst, w.Delay, w.Reload, w.Damage = "cannon", time.Second/2, 2, time.Second/10, time.Minute, 0
	})
	g := begin(t, plain(standing(world.Turret, 25)), world.Settings{Weapons: []weapon.Weapon{knife(nil), cannon}})
	waited := g.until(0, func() bool { return g.count(world.Fired) > 0 })
	if speed := g.flying()[0].Velocity().Len(); waited < 30 || !near(speed, cannon.Speed, 1e-9) || g.hold(0, 300).count(world.Fired) != 2 {
		t.Errorf("after %d ticks it fired at %v m/s, %d times in all", waited, speed, g.count(world.Fired))
	}
}

func TestChangingWeaponEndsABurstButNotItsReload(t *testing.T) {
	rifle := knife(func(w *weapon.Weapon) { w.Name, w.Burst, w.Reload = "rifle", 5, time.Second })
	l := plain()
	l.Arsenal = []string{"knife"}
	g := begin(t, l, world.Settings{Weapons: []weapon.Weapon{rifle, knife(nil)}}).hold(world.Fire, 1).hold(world.Next, 1)
	if waited := g.until(world.Fire, func() bool { return g.count(world.Fired) == 2 }); waited != 60 || g.last(world.Fired).Weapon != "knife" {
		t.Errorf("the next shot came after %d ticks: %+v", waited, g.last(world.Fired))
	}
}

func TestAMineGoesOffWhenWhatItClingsToIsDestroyed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		mine := knife(func(w *weapon.Weapon) { w.Cling, w.Blast = time.Minute, 1 })
		g := start(plain(dummy(15, 1, 25)), mine).hold(world.Fire, 25).hold(0, 30)
		if g.Score().Kills != 1 || g.count(world.Blasted) != 3 || g.Bullets().Counts().Live != 0 {
			t.Errorf("%d blasts; %+v", g.count(world.Blasted), g.Bullets().Counts())
		}
	})
}

func TestAnOrbitOfAnySizeLastsItsLifetime(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		moons := knife(func(w *weapon.Weapon) {
			w.Orbit, w.Speed, w.Count, w.Spread, w.Lifetime = pick("orbit", 1, 20), pick("speed", 5, 100), 4, 360, 2*time.Second
		})
		g := begin(t, plain(), world.Settings{Weapons: only(moons)}).hold(world.Fire, 1).hold(world.Right, 118)
		if live := g.Bullets().Counts().Live; live != 4 || g.hold(0, 2).Bullets().Counts().Expired != 4 {
			r.Fatalf("%d were left just before the end, and then the counts are %+v", live, g.Bullets().Counts())
		}
	})
}

func TestAPayloadHurtsWhatSetItOffOnlyIfItStaysInIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		each(t, func(r *rapid.T, pick pick) {
			size := pick("size", 1.2, 3)
			flask := knife(func(w *weapon.Weapon) {
				w.Kind, w.Size, w.Speed, w.Impact = "ball", pick("flask", 0.2, 0.8), pick("throw", 10, 60), "flame"
			})
			for speed, want := range map[float64]float64{0: 14, pick("drift", 0, size): 14, 30: 10} {
				flame := knife(func(w *weapon.Weapon) {
					w.Name, w.Kind, w.Size, w.Speed, w.Damage, w.Pierce = "flame", "ball", size, speed, 4, 16
				})
				l := plain(dummy(15, 1, 100))
				l.Ground[0] = block(0, 0, 11, floor) // Ground under the dummy would put a large flame out.
				if got := start(l, flask, flame).hold(world.Fire, 1).hold(0, 90).Score().Damage; got != want {
					r.Fatalf("with a flame at %g m/s the dummy took %g, want %g", speed, got, want)
				}
			}
		})
	})
}
