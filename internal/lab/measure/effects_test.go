package measure

import (
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// armed returns the firing ground some ticks after a tap of the trigger, for a weapon that may
// set off one named "payload".
func armed(t *testing.T, change func(*arms), ticks int, things ...world.Thing) *world.World {
	t.Helper()
	payload := ball(func(w *arms) { w.Name, w.Speed, w.Lifetime = "payload", 1, 5*time.Second })
	game, err := newField(ball(change), []arms{payload}).newWorld(things...)
	if err != nil {
		t.Fatal(err)
	}
	game.Step(world.Fire)
	step(game, 0, ticks-1)
	return game
}

func firstActor(t *testing.T, game *world.World) world.Actor {
	t.Helper()
	for a := range game.Actors {
		return a
	}
	t.Fatal("nothing is in play")
	return world.Actor{}
}

func dummiesAt(places ...float64) (things []world.Thing) {
	for _, x := range places {
		things = append(things, thingAt(world.Dummy, x))
	}
	return things
}

// combinations tests the parameters of sockets, and of what a hit does besides its damage.
var combinations = map[string]func(*testing.T){
	"burn": func(t *testing.T) { // Each hit renews it, so it never goes out.
		near(t, "damage a second", measured(t, func(w *arms) { w.Burn = 8 }).DPS, 50+8, 1e-6)
	},
	"duration": func(t *testing.T) {
		for _, delay := range []time.Duration{3 * time.Second, time.Minute} {
			f := measured(t, func(w *arms) { w.Burn, w.Duration, w.Delay = 8, 2*time.Second, delay })
			near(t, "damage a second", f.DPS, (10+8*2)/delay.Seconds(), 1e-6)
		}
	},
	"chill": func(t *testing.T) {
		game := armed(t, func(w *arms) { w.Chill = 0.6 }, 60, thingAt(world.Walker, 10))
		walker := firstActor(t, game)
		near(t, "the walker's speed", (walker.Before.Position.X-walker.Position.X)/physics.Tick, 2.5*0.4, 1e-3)
	},
	"pull": func(t *testing.T) { // The bullet hangs at the muzzle, and the crate slides to it.
		slide := func(pull float64) float64 {
			crate := thingAt(world.Crate, 8)
			return crate.Area.Centre().X - firstActor(t, armed(t, func(w *arms) { w.Speed, w.Pull = 0, pull }, 12, crate)).Position.X
		}
		near(t, "the slide with no pull", slide(0), 0, 1e-3)
		near(t, "what 40 m/s² more adds in 0.2 s", slide(120)-slide(80), 40*0.2*0.2/2, 0.15)
	},
	"chain": func(t *testing.T) {
		near(t, "the damage", armed(t, func(w *arms) { w.Chain = 2 }, 60, dummiesAt(5, 8, 11, 14)...).Score().Damage, 30, 0)
	},
	"reach": func(t *testing.T) {
		for reach, damage := range map[float64]float64{4: 10, 7: 20} {
			near(t, "the damage", armed(t, func(w *arms) { w.Chain, w.Reach = 1, reach }, 60, dummiesAt(5, 11)...).Score().Damage, damage, 0)
		}
	},
	"on-kill": func(t *testing.T) {
		for damage, bullets := range map[float64]float64{29: 1, 30: 2} {
			near(t, "the bullets fired", fired(armed(t, func(w *arms) { w.Damage, w.OnKill = damage, "payload" }, 30, dummiesAt(5)...)), bullets, 0)
		}
	},
	"on-catch": func(t *testing.T) {
		for ticks, bullets := range map[int]float64{60: 1, 120: 2} {
			near(t, "the bullets fired", fired(armed(t, func(w *arms) { w.Return, w.OnCatch = true, "payload" }, ticks)), bullets, 0)
		}
	},
	"trail": func(t *testing.T) { // It leaves one in each 200 ms.
		near(t, "the bullets fired in 0.9 s", fired(armed(t, func(w *arms) { w.Trail = "payload" }, 54)), 1+4, 0)
	},
	"emit": func(t *testing.T) {
		for emit, angle := range map[string]float64{"onward": 0, "up": 90} {
			near(t, "the payload's angle", heading(t, armed(t, func(w *arms) { w.OnExpire, w.Emit = "payload", emit }, 70)), angle, 1e-6)
		}
	},
}
