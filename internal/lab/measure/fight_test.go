package measure

import (
	"slices"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

func fought(t *testing.T, class world.Class, distance float64, change func(*arms)) Fight {
	t.Helper()
	f, err := Weapon(ball(change), nil, Options{Targets: []Target{{Class: class, Distance: distance}}}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return f.Fights[0]
}

func arenaOf(t *testing.T, w arms, target Target, others ...arms) arena {
	t.Helper()
	f := newField(w, others)
	f.progress = func(float64) {}
	a, err := newArena(f, target)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAKillTakesTheWaitsBetweenItsShotsAndOneFlight(t *testing.T) {
	for class, shots := range map[world.Class]float64{world.Breakable: 2, world.Dummy: 3, world.Turret: 4} {
		for _, distance := range []float64{0, 20} {
			f := fought(t, class, distance, func(*arms) {})
			near(t, "the time to kill", f.Seconds, (shots-1)*0.2+distance/25, physics.Tick+1e-9)
			if !f.Killed || f.Hit != 1 {
				t.Errorf("a %s at %v m: %+v, though bullets in the air at the kill are no misses", class, distance, f)
			}
		}
	}
}

func TestEveryClassThatThrowsCanHurtIsKilled(t *testing.T) {
	if targets := Targets(); !slices.Contains(targets, world.Boss) || slices.Contains(targets, world.Health) {
		t.Fatal("the targets are", targets)
	}
	for _, class := range Targets() {
		proof := class == world.Beetle || class == world.Batter || class == "thunderhead" // They take a weight, a recall and a dash.
		if f := fought(t, class, 5, func(w *arms) { w.Damage, w.Homing = 2000, 720 }); f.Killed == proof {
			t.Errorf("a %s: %+v", class, f)
		}
	}
}

func TestShotsThatComeAfterABarrelHasExplodedAreNoMisses(t *testing.T) {
	near(t, "the share that hit", fought(t, world.Barrel, 20, func(*arms) {}).Hit, 1, 0)
}

func TestTheRestOfAFanMissesEvenWhenTheFirstHitKills(t *testing.T) {
	f := fought(t, world.Turret, 5, func(w *arms) { w.Count, w.Spread, w.Angle, w.Damage = 4, 60, 30, 40 })
	near(t, "the share that hit", f.Hit, 0.25, 0)
}

func TestABlastKillsWhatTheBulletFallsShortOf(t *testing.T) {
	for blast, want := range map[float64]Fight{2.9: {}, 3.1: {Killed: true, Seconds: 1.4, Hit: 1}} {
		f := fought(t, world.Dummy, 8, func(w *arms) { w.Speed, w.Blast = 5, blast })
		near(t, "the time", f.Seconds, want.Seconds, physics.Tick+1e-9)
		if f.Killed != want.Killed || f.Hit != want.Hit {
			t.Errorf("with a blast of %v m: %+v", blast, f)
		}
	}
}

func TestABulletHitsIfWhatItSetsOffDoes(t *testing.T) {
	fan := ball(func(w *arms) { w.Name, w.Count, w.Spread = "fan", 3, 90 }) // of which the middle one hits
	shell := ball(func(w *arms) { w.Lifetime, w.OnExpire = 200*time.Millisecond, "fan" })
	f, err := Weapon(shell, []arms{fan}, Options{Targets: []Target{{Class: world.Dummy, Distance: 10}}}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the share that hit", f.Fights[0].Hit, 1, 0)
	near(t, "the time to kill", f.Fights[0].Seconds, 2*0.2+10.0/25, physics.Tick+1e-9)
}

func TestATargetHoldsItsFireEvenAtItsOwnWeapon(t *testing.T) {
	game := arenaOf(t, ball(func(w *arms) { w.Name = "cannon" }), Target{Class: world.Turret, Distance: 5}).mortal.world
	step(game, 0, 300)
	near(t, "the bullets fired", float64(game.Bullets().Counts().Fired), 0, 0)
}

func TestAShooterWhoIsStungToDeathKillsNothing(t *testing.T) {
	b, err := arenaOf(t, ball(func(w *arms) { w.Damage = 0 }), Target{Class: world.Jumper, Distance: 2}).try(Aim{}, never)
	if err != nil || b.killed || b.ticks >= fightTicks {
		t.Errorf("%+v, %v", b, err)
	}
}
