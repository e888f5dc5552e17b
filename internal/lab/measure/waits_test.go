package measure

import (
	"testing"
	"time"

	"kniferunner/physics"
)

func TestALongWaitCostsNoMoreThanAShortOne(t *testing.T) {
	const burst = 10
	cost := func(delay time.Duration) (steps int) {
		w := ball(func(w *arms) { w.Delay, w.Burst, w.Jitter = delay, burst, 1 })
		f, err := Weapon(w, nil, Options{}, func(float64) { steps++ })
		if err != nil || len(f.Paths) != burst {
			t.Fatalf("one press drew %d paths, and gave %v", len(f.Paths), err)
		}
		near(t, "the rate", f.Rate, 1/delay.Seconds(), 1e-9)
		near(t, "damage a second", f.DPS, w.Damage/delay.Seconds(), 1e-9)
		return steps
	}
	if long, short := cost(time.Minute), cost(firstLongestWait); long > short {
		t.Errorf("waits of a minute took %d ticks, and those of %v took %d", long, firstLongestWait, short)
	}
}

func TestAWaitIsNotCutWhileTheLastShotStillActs(t *testing.T) {
	const s = time.Second
	for name, c := range map[string]struct {
		change func(*arms)
		dps    float64
		pool   int
	}{
		"a slow bullet":         {func(w *arms) { w.Delay, w.Speed, w.Lifetime = 20*s, 1, 7*s }, 10.0 / 20, 1},
		"one slower than waits": {func(w *arms) { w.Delay, w.Speed, w.Lifetime = 5*s, 1, 7*s }, 10.0 / 5, 2},
		"a pool of one":         {func(w *arms) { w.Delay, w.Speed, w.Lifetime, w.Pool, w.WhenFull = 20*s, 0.5, 7*s, 1, "refuse" }, 10.0 / 20, 1},
		"a long burn":           {func(w *arms) { w.Delay, w.Burn, w.Duration = 20*s, 4, 5*s }, (10.0 + 4*5) / 20, 1},
		"a short reload":        {func(w *arms) { w.Delay, w.Burst, w.Reload = 19500*time.Millisecond, 2, s/2 }, 20.0 / 20, 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := measured(t, c.change)
			near(t, "damage a second", f.DPS, c.dps, c.dps/1000)
			near(t, "the pool", float64(f.Pool), float64(c.pool), 0)
		})
	}
}

func TestAFightHasTheWholeWait(t *testing.T) {
	w := ball(func(w *arms) { w.Delay, w.Burst, w.Damage = time.Minute, 100, 20 })
	steps := 0
	f, err := Weapon(w, nil, turretAhead, func(float64) { steps++ })
	if err != nil {
		t.Fatal(err)
	}
	// A turret has 40 health, so the second shot kills it.
	near(t, "the time to kill", f.Fights[0].Seconds, 60+10/w.Speed, 2*physics.Tick)
	if whole := w.Burst * ticks(w.Delay); steps > whole/2 {
		t.Errorf("it took %d ticks, and one whole burst lasts %d", steps, whole)
	}
}
