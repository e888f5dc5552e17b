package measure

import (
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// played returns the damage a second of a whole minute of held fire at the near target,
// after a start of ten seconds.
func played(t *testing.T, w arms, others ...arms) float64 {
	t.Helper()
	corner := physics.Vec{X: leftStand + muzzleReach + targetDistance, Y: floor}
	area := physics.Rect{Min: corner, Max: corner.Add(physics.Vec{X: targetWidth, Y: targetHeight})}
	game, err := newField(w, others).newWorld(world.Thing{Class: world.Dummy, Area: area, Health: endlessHealth})
	if err != nil {
		t.Fatal(err)
	}
	step(game, world.Fire, 10*physics.TicksPerSecond)
	before := game.Score().Damage
	step(game, world.Fire, 60*physics.TicksPerSecond)
	return (game.Score().Damage - before) / 60
}

func TestDamageASecondIsThatOfAMinuteOfPlay(t *testing.T) {
	const ms = time.Millisecond
	threeBlades := func(w *arms) {
		w.Speed, w.Damage, w.Delay, w.Lifetime = 22, 14, 150*ms, 5*time.Second
		w.Pool, w.WhenFull = 3, "refuse"
	}
	for name, c := range map[string]struct {
		change func(*arms)
		want   float64
	}{
		"the target gives a dry pool its bullets back": {threeBlades, 14 / 0.15},
		// They fly for 1.83 s, so the gun gets three at every thirteenth try.
		"what pierces leaves the pool dry": {func(w *arms) { threeBlades(w); w.Pierce = 16 }, 3 * 14 / (13 * 0.15)},
		"scatter, with a dry pool":         {func(w *arms) { threeBlades(w); w.Pierce, w.Jitter = 16, 1 }, 3 * 14 / (13 * 0.15)},
		"one shot of four goes ahead":      {func(w *arms) { w.Spin = 90 }, 50.0 / 4},
		"a delay of no whole ticks":        {func(w *arms) { w.Delay = 123456 * time.Microsecond }, 10 / 0.123456},
		"a slow bullet":                    {func(w *arms) { w.Speed, w.Lifetime = 0.5, 9*time.Second }, 50},
		"a long reload":                    {func(w *arms) { w.Burst, w.Reload = 2, 5800*ms }, 20.0 / 6},
	} {
		t.Run(name, func(t *testing.T) {
			got := measured(t, c.change).DPS
			near(t, "damage a second", got, c.want, c.want/200)
			near(t, "that of play", played(t, ball(c.change)), got, got/50)
		})
	}
}

func TestARowStopsOnceItsFireRepeats(t *testing.T) {
	for name, change := range map[string]func(*arms){
		"a miss":      func(w *arms) { w.Angle = 30 },
		"a long wait": func(w *arms) { w.Angle, w.Delay = 30, time.Minute },
	} {
		steps := 0
		f, err := Weapon(ball(change), nil, turretAhead, func(float64) { steps++ })
		if err != nil || f.Fights[0].Killed || steps > holdTicks {
			t.Errorf("%s took %d ticks, and gave %+v, %v", name, steps, f.Fights, err)
		}
	}
}
