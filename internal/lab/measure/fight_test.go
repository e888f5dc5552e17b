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
	f, err := Weapon(ball(change), nil, Options{Target: Target{class, distance}}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return *f.Fight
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
		proof := class == world.Beetle || class == world.Batter // one takes a weight, and the other a recall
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
	for blast, want := range map[float64]Fight{2.9: {Seconds: 120}, 3.1: {Killed: true, Seconds: 1.4, Hit: 1}} {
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
	f, err := Weapon(shell, []arms{fan}, Options{Target: Target{world.Dummy, 10}}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the share that hit", f.Fight.Hit, 1, 0)
	near(t, "the time to kill", f.Fight.Seconds, 2*0.2+10.0/25, physics.Tick+1e-9)
}

func TestATargetHoldsItsFireEvenAtItsOwnWeapon(t *testing.T) {
	field := newField(ball(func(w *arms) { w.Name = "cannon" }), nil)
	field.Target = Target{world.Turret, 5}
	game, err := field.newArena(endlessHealth)
	if err != nil {
		t.Fatal(err)
	}
	step(game, 0, 300)
	near(t, "the bullets fired", float64(game.Bullets().Counts().Fired), 0, 0)
}

func TestAShooterWhoIsStungToDeathKillsNothing(t *testing.T) {
	if f := fought(t, world.Jumper, 2, func(w *arms) { w.Damage = 0 }); f.Killed || f.Seconds >= 120 {
		t.Errorf("%+v", f)
	}
}
