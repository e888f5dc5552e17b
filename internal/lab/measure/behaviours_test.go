package measure

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/world"
)

// thrown returns the firing ground some ticks after a tap of the trigger.
func thrown(t *testing.T, change func(*arms), ticks int, things ...world.Thing) *world.World {
	t.Helper()
	game := stage(t, ball(change), things...)
	game.Step(world.Fire)
	step(game, 0, ticks-1)
	return game
}

func heading(t *testing.T, game *world.World) float64 {
	t.Helper()
	return flying(t, game).Velocity().Angle() / degree
}

func rise(t *testing.T, game *world.World) float64 {
	t.Helper()
	return flying(t, game).Position().Y - game.Player().Position.Y
}

func fired(game *world.World) float64 { return float64(game.Bullets().Counts().Fired) }

// behaviours tests the parameters that shape a gun's rhythm or a bullet's course.
var behaviours = map[string]func(*testing.T){
	"pattern": aPatternsStartIsOneShotWhateverItFires,
	"burst": func(t *testing.T) {
		near(t, "the shots of one tap", fired(thrown(t, func(w *arms) { w.Burst = 4 }, 90)), 4, 0)
	},
	"reload": func(t *testing.T) {
		game := stage(t, ball(func(w *arms) { w.Burst, w.Reload = 2, 800*time.Millisecond }))
		step(game, world.Fire, 180)
		near(t, "the shots in three seconds", fired(game), 6, 0)
	},
	"charge": func(t *testing.T) {
		game := stage(t, ball(func(w *arms) { w.Charge = time.Second }))
		step(game, world.Fire, 20)
		game.Step(0)
		near(t, "the speed of a third of a charge", flying(t, game).Velocity().X, 25*(0.25+0.75/3), 1e-6)
	},
	"jitter": func(t *testing.T) { // an even scatter is on average a quarter of its width from the middle
		mean := 0.0
		for b := range thrown(t, func(w *arms) { w.Jitter, w.Count, w.Delay = 40, 300, time.Minute }, 1).Bullets().All {
			mean += math.Abs(b.Velocity().Angle()/degree) / 300
		}
		near(t, "the mean error", mean, 10, 1)
	},
	"spin": func(t *testing.T) {
		game := thrown(t, func(w *arms) { w.Burst, w.Spin, w.Lifetime = 3, 20, 100*time.Millisecond }, 26)
		near(t, "the third shot's angle", heading(t, game), 40, 1e-6)
	},
	"lock-on": func(t *testing.T) {
		for reach, angle := range map[float64]float64{5: 30, 15: 30 - math.Atan2(0.3, 10.5-leftStand)/degree} {
			near(t, "the angle", heading(t, thrown(t, func(w *arms) { w.Angle, w.LockOn = 30, reach }, 1, thingAt(world.Dummy, 10))), angle, 0.2)
		}
	},
	"accel": func(t *testing.T) {
		near(t, "the velocity after half a second", flying(t, thrown(t, func(w *arms) { w.Accel = -60 }, 30)).Velocity().X, -5, 1e-6)
	},
	"drag": func(t *testing.T) {
		near(t, "the speed after half a second", flying(t, thrown(t, func(w *arms) { w.Drag = 2 }, 30)).Velocity().X, 25/math.E, 0.2)
	},
	"turn": func(t *testing.T) {
		near(t, "the angle after half a second", heading(t, thrown(t, func(w *arms) { w.Turn = 90 }, 30)), 45, 1e-6)
	},
	"wave": func(t *testing.T) {
		near(t, "the rise after 2 m", rise(t, thrown(t, func(w *arms) { w.Speed, w.Wave = 12, 0.5 }, 10)), 0.5, 1e-3)
	},
	"wavelength": func(t *testing.T) {
		near(t, "the rise after 3 m", rise(t, thrown(t, func(w *arms) { w.Speed, w.Wave, w.Wavelength = 12, 0.5, 4 }, 15)), -0.5, 1e-3)
	},
	"orbit": func(t *testing.T) {
		near(t, "the rise after half a radian", rise(t, thrown(t, func(w *arms) { w.Speed, w.Orbit = 3, 3 }, 30)), 3*math.Sin(0.5), 1e-3)
	},
	"beam": func(t *testing.T) {
		for length, damage := range map[float64]float64{15: 0, 20: 10} {
			near(t, "the damage in one tick", thrown(t, func(w *arms) { w.Beam = length }, 1, thingAt(world.Dummy, 20)).Score().Damage, damage, 0)
		}
	},
	"return": func(t *testing.T) {
		near(t, "the bullets caught", float64(thrown(t, func(w *arms) { w.Return = true }, 120).Bullets().Counts().Caught), 1, 0)
	},
	"falloff": func(t *testing.T) { // the muzzle is at x = 2
		near(t, "the damage at 8 m", thrown(t, func(w *arms) { w.Falloff = 16 }, 30, thingAt(world.Dummy, 10)).Score().Damage, 5, 0.2)
	},
	"proximity": func(t *testing.T) {
		game := thrown(t, func(w *arms) { w.Proximity = 3 }, 14, thingAt(world.Dummy, 10))
		near(t, "the bullets expired after 6 m of the 8", float64(game.Bullets().Counts().Expired), 1, 0)
	},
	"on-expire": func(t *testing.T) {
		game := stage(t, ball(func(*arms) {}))
		splinters := ball(func(w *arms) { w.Name, w.Count = "splinters", 3 })
		if err := game.Retune([]arms{ball(func(w *arms) { w.OnExpire = splinters.Name }), splinters}); err != nil {
			t.Fatal(err)
		}
		game.Step(world.Fire)
		step(game, 0, 58)
		near(t, "the bullets fired in 59 ticks", fired(game), 1, 0)
		game.Step(0)
		near(t, "the bullets fired in 60", fired(game), 4, 0)
	},
	"cling": func(t *testing.T) {
		for ticks, stuck := range map[int]float64{115: 1, 125: 0} {
			game := thrown(t, func(w *arms) { w.Angle, w.Cling = -45, 2*time.Second }, ticks)
			near(t, "the bullets stuck", float64(game.Bullets().Counts().Stuck), stuck, 0)
		}
	},
	"parry": func(t *testing.T) {
		feet := physics.Vec{X: 12, Y: floor + 0.3}
		game := stage(t, ball(func(w *arms) { w.Parry = true }), world.Thing{Class: world.Turret, Weapon: "ball", Health: 1e6, Area: physics.Rect{Min: feet, Max: feet}})
		step(game, world.Fire, 100)
		near(t, "the health left", game.Player().Health, 100, 0)
	},
}
