package measure

import (
	"cmp"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestTheRateIsThatOfWholeRounds(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		change    func(*arms)
		rate, ttk float64 // for three hits at point blank
		nearRate  float64 // if a near target makes it differ, by giving bullets back
	}{
		"burst":              {func(w *arms) { w.Burst = 3 }, 5, 0.4, 0},
		"burst and reload":   {func(w *arms) { w.Burst, w.Reload = 2, 1300*ms }, 2 / 1.5, 1.5, 0},
		"a long reload":      {func(w *arms) { w.Burst, w.Reload = 5, time.Minute }, 5 / 60.8, 0.4, 0},
		"no time to reload":  {func(w *arms) { w.Burst, w.Reload = 2, ms }, 2 / (0.2 + physics.Tick), 0.2 + physics.Tick, 0},
		"charge":             {func(w *arms) { w.Charge = 800 * ms }, 1, 2, 0},
		"charge and burst":   {func(w *arms) { w.Charge, w.Burst, w.Reload = 500*ms, 3, 600*ms }, 2, 0.4, 0},
		"a burst runs dry":   {func(w *arms) { w.Burst, w.Reload, w.Pool, w.WhenFull = 3, 1600*ms, 2, "refuse" }, 1, 0.4, 1.5},
		"a charge is wasted": {func(w *arms) { w.Charge, w.Pool, w.WhenFull = 400*ms, 1, "refuse" }, 1 / 1.2, 1.2, 1 / 0.6},
	} {
		t.Run(name, func(t *testing.T) {
			f, err := Weapon(ball(c.change), nil, Options{Targets: []Target{{Class: world.Dummy}}}, func(float64) {})
			if err != nil {
				t.Fatal(err)
			}
			near(t, "the rate", f.Rate, c.rate, c.rate/1000)
			near(t, "damage a second", f.DPS, 10*cmp.Or(c.nearRate, f.Rate), 1e-9)
			near(t, "the range", f.Range, 25, 1e-6)
			near(t, "the flight", f.Flight, 1, 1e-9)
			near(t, "the time to kill", f.Fights[0].Seconds, c.ttk, 1e-9)
			near(t, "the share that hit", f.Fights[0].Hit, 1, 0)
		})
	}
}

func TestOnePressDrawsItsWholeBurst(t *testing.T) {
	f := measured(t, func(w *arms) { w.Burst, w.Lifetime = 4, 50*time.Millisecond })
	near(t, "the number of paths", float64(len(f.Paths)), 4, 0)
}

func TestTheRangeOfWhatComesBackIsToItsTurn(t *testing.T) {
	f := measured(t, func(w *arms) { w.Speed, w.Accel = 20, -40 })
	near(t, "a boomerang's range", f.Range, 20*20/(2*40.0), 20*physics.Tick)
	f = measured(t, func(w *arms) { w.Speed, w.Return = 10, true })
	if f.End != bullet.Caught {
		t.Errorf("it ended by %v", f.End)
	}
	near(t, "the range before a return", f.Range, 10, 10*physics.Tick)
}

func TestWhatFliesBackwardsIsGivenRoom(t *testing.T) {
	f := measured(t, func(w *arms) { w.Spin, w.Speed = 180, 20 }) // every other shot
	near(t, "the pool", float64(f.Pool), 5, 0)
}

func aPatternsStartIsOneShotWhateverItFires(t *testing.T) {
	const shell = `<bulletml><action label="top"><repeat><times>2</times><action>
		<fire><direction type="absolute">180</direction><speed>4</speed><bullet><action>
			<wait>30</wait><fire><direction type="relative">0</direction><speed>8</speed><bullet/></fire>
		</action></bullet></fire><wait>20</wait>
	</action></repeat></action></bulletml>`
	f := measured(t, func(w *arms) { w.Pattern = weapon.Pattern{Name: "shell", Text: shell} })
	near(t, "the rate", f.Rate, 5, 1e-9)
	near(t, "damage a second", f.DPS, 2*10*5, 1e-9) // each shell hits before it can fire
	near(t, "the number of paths", float64(len(f.Paths)), 4, 0)
}
