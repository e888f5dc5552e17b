package measure

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

func aimed(t *testing.T, w arms, options Options, target Target) Fight {
	t.Helper()
	options.Targets = []Target{target}
	f, err := Weapon(w, nil, options, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return f.Fights[0]
}

func stone(w *arms) { w.Gravity, w.Lifetime, w.Damage = 1, 5*time.Second, 40 }

func TestTheBestAimOfAThrowIsTheLowerOfItsTwoArcs(t *testing.T) {
	const distance = 18
	turret := Target{Class: world.Turret, Distance: distance}
	if f := aimed(t, ball(stone), Options{}, turret); f.Killed {
		t.Fatal("a level throw reaches it")
	}
	f := aimed(t, ball(stone), Options{BestAim: true}, turret)
	// The soonest is the flattest throw that does not land short. The muzzle turns with the aim.
	lands := func(aim float64) float64 {
		sin, cos := math.Sincos(aim)
		return 25*cos*fall(25*sin, muzzleHeight+muzzleReach*sin, gravity) - muzzleReach*(1-cos)
	}
	want := 0.0
	for lands(want) < distance {
		want += degree / 10
	}
	near(t, "the aim", f.Aim.Degrees, want/degree, 1.5)
	near(t, "the time to kill", f.Seconds, distance/(25*math.Cos(want)), 2*physics.Tick)
	if again := aimed(t, ball(stone), Options{Aim: f.Aim}, turret); again != f {
		t.Errorf("the search gave %+v, and its aim by itself %+v", f, again)
	}
}

func TestALobIsFoundWhereAShieldStopsADirectThrow(t *testing.T) {
	bomb := ball(func(w *arms) { stone(w); w.Blast = 2 })
	guard := Target{Class: world.Guard, Distance: 10}
	if f := aimed(t, bomb, Options{Aim: Aim{Degrees: 15}}, guard); f.Killed && f.Seconds < 2 {
		t.Fatalf("a direct throw gives %+v", f)
	}
	if f := aimed(t, bomb, Options{BestAim: true}, guard); !f.Killed || f.Seconds > 2 || f.Aim.Degrees < 15 {
		t.Errorf("%+v", f)
	}
}

func TestAWeaponThatThrowsSteeplyIsAimedDown(t *testing.T) {
	f := aimed(t, ball(func(w *arms) { w.Angle, w.Lifetime = 70, 2*time.Second }), Options{BestAim: true}, Target{Class: world.Turret, Distance: 35})
	near(t, "the aim", f.Aim.Degrees, -70, 1.5)
	near(t, "the share that hit", f.Hit, 1, 0)
}

func TestNoWholeDegreeKillsSoonerThanTheBestAim(t *testing.T) {
	for name, class := range map[string]world.Class{"spear": world.Flyer, "darts": world.Turret, "star": world.Walker} {
		a := arenaOf(t, stock(name), Target{Class: class, Distance: 6})
		aim, err := a.bestAim()
		if err != nil {
			t.Fatal(err)
		}
		best, err := a.try(aim, never)
		if err != nil || !best.killed {
			t.Fatalf("the %s: %+v, %v", name, best, err)
		}
		for degrees := -MaxAim; degrees <= MaxAim; degrees++ {
			b, err := a.try(Aim{Degrees: float64(degrees)}, func(b *bout) bool { return b.ticks >= best.ticks-1 })
			if err != nil || b.killed {
				t.Errorf("the %s takes %d ticks at %+v, and %d at %d degrees: %v", name, best.ticks, aim, b.ticks, degrees, err)
			}
		}
	}
}

func TestAnAimThatTracksFollowsAFlyerIntoTheAir(t *testing.T) {
	beam := ball(func(w *arms) { w.Beam, w.Damage, w.Lifetime = 30, 1, 50*time.Millisecond })
	flyer := Target{Class: world.Flyer, Distance: 10}
	f := aimed(t, beam, Options{Aim: Aim{Tracks: true}}, flyer)
	near(t, "the time for twenty hits", f.Seconds, 19*0.2, 1e-9)
	if level := aimed(t, beam, Options{}, flyer); level.Hit == 1 || level.TimeToKill() <= f.Seconds {
		t.Errorf("a level aim gives %+v", level)
	}
	near(t, "the time with the best aim", aimed(t, beam, Options{BestAim: true}, flyer).Seconds, f.Seconds, 0)
}

func TestACrowdIsTwentyThatMustAllBeKilled(t *testing.T) {
	for _, distance := range []float64{10, 30} {
		for pierce, shots := range map[int]float64{0: 20, 4: 4} {
			beam := ball(func(w *arms) { w.Beam, w.Pierce, w.Damage, w.Delay = 45, pierce, 30, 100*time.Millisecond })
			f := aimed(t, beam, Options{}, Target{Class: world.Walker, Distance: distance, Crowd: true})
			near(t, "the time to kill", f.Seconds, (shots-1)*0.1, 1e-9)
			near(t, "the share that hit", f.Hit, 1, 0)
		}
	}
}
