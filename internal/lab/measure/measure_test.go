package measure

import (
	"maps"
	"math"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

const (
	gravity      = 30.0 // m/s²
	muzzleHeight = 0.8  // m
	degree       = math.Pi / 180
)

type arms = weapon.Weapon

// ball returns a small round shot, whose centre flies as a point does, after a change.
func ball(change func(*arms)) arms {
	w := arms{
		Name: "ball", Kind: "ball", Size: 0.1, Delay: 200 * time.Millisecond, Count: 1,
		Speed: 25, Damage: 10, Lifetime: time.Second, WhenFull: "grow",
	}
	change(&w)
	return w
}

func measured(t *testing.T, change func(*arms)) Figures {
	t.Helper()
	splinters := ball(func(w *arms) { w.Name, w.Count, w.Spread, w.Speed = "splinters", 3, 20, 10 })
	f, err := Weapon(ball(change), []arms{splinters}, Options{}, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, within)
	}
}

func end(path []physics.Vec) physics.Vec { return path[len(path)-1] }

// fall returns the seconds in which something thrown upwards at v ends a drop lower.
// box2d applies a tick's gravity before its motion, which is exactly the parabola
// of a throw slower by half a tick's gravity.
func fall(v, drop, g float64) float64 {
	v -= g * physics.Tick / 2
	return (v + math.Sqrt(v*v+2*g*drop)) / g
}

// stage returns the firing ground with some things on it, for what the figures do not show.
func stage(t *testing.T, w arms, things ...world.Thing) *world.World {
	t.Helper()
	game, err := newField(w, nil).newWorld(things...)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func step(game *world.World, in world.Input, ticks int) {
	for range ticks {
		game.Step(in)
	}
}

func thingAt(class world.Class, x float64) world.Thing {
	return world.Thing{Class: class, Area: physics.Rect{Min: physics.Vec{X: x, Y: floor}, Max: physics.Vec{X: x + 1, Y: floor + 1}}}
}

func TestEveryParameterDoesWhatArithmeticSays(t *testing.T) {
	effects := map[string]func(*testing.T){
		"delay": func(t *testing.T) {
			for delay, rate := range map[time.Duration]float64{0: 60, 10 * time.Millisecond: 60, 70 * time.Millisecond: 1 / 0.07, time.Minute: 1.0 / 60} {
				f := measured(t, func(w *arms) { w.Delay = delay })
				near(t, "the rate", f.Rate, rate, rate/1000)
				near(t, "damage a second", f.DPS, 10*rate, rate/100)
				near(t, "the pool", float64(f.Pool), rate, 1)
			}
		},
		"speed": func(t *testing.T) {
			near(t, "the range", measured(t, func(w *arms) { w.Speed = 12 }).Range, 12, 1e-6)
			f := measured(t, func(w *arms) { w.Speed = 100 })
			near(t, "the range to the view's edge", f.Range, world.ViewWidth, 100*physics.Tick)
			near(t, "the flight", f.Flight, f.Range/100, 1e-6)
			if f.End != bullet.Offscreen {
				t.Errorf("it ended by %v", f.End)
			}
		},
		"damage": func(t *testing.T) {
			near(t, "damage a second", measured(t, func(w *arms) { w.Damage = 7.5 }).DPS, 37.5, 1e-6)
		},
		"gravity": func(t *testing.T) {
			f, want := measured(t, func(w *arms) { w.Gravity = 0.25 }), fall(0, muzzleHeight-0.05, gravity/4)
			near(t, "the flight", f.Flight, want, physics.Tick)
			near(t, "the range", f.Range, 25*want, 0.25)
		},
		"angle": func(t *testing.T) {
			for _, angle := range []float64{20, 45, 70} {
				f := measured(t, func(w *arms) { w.Angle, w.Gravity, w.Lifetime = angle, 1, 5*time.Second })
				want := fall(25*math.Sin(angle*degree), muzzleHeight-0.05, gravity)
				near(t, "the flight", f.Flight, want, physics.Tick)
				near(t, "the range", f.Range, 25*math.Cos(angle*degree)*want, 0.1)
			}
		},
		"spread": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Count, w.Spread, w.Angle = 3, 30, 20 })
			for i, want := range []float64{5, 20, 35} {
				near(t, "a bullet's angle", end(f.Paths[i]).Sub(f.Paths[i][0]).Angle()/degree, want, 1e-6)
			}
			ring := measured(t, func(w *arms) { w.Count, w.Spread, w.Speed = 2, 360, 10 })
			near(t, "the reach behind", end(ring.Paths[1]).X, -10, 1e-6)
		},
		"count": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Count = 4 })
			near(t, "the rate", f.Rate, 5, 1e-6)
			near(t, "damage a second", f.DPS, 200, 1e-6)
			near(t, "the pool", float64(f.Pool), 20, 0)
		},
		"lifetime": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Lifetime = 400 * time.Millisecond })
			near(t, "the flight", f.Flight, 0.4, 1e-9)
			near(t, "the range", f.Range, 10, 1e-6)
		},
		"bounces": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Gravity, w.Speed, w.Bounces, w.Rebound, w.Lifetime = 0.1, 5, 2, 1, 5*time.Second })
			near(t, "the flight", f.Flight, 5*fall(0, muzzleHeight-0.05, gravity/10), 0.1) // down, and twice up and down
		},
		"rebound": func(t *testing.T) {
			path := measured(t, func(w *arms) { w.Angle, w.Bounces, w.Rebound = -45, 1, 0.5 }).Paths[0]
			last := end(path).Sub(path[len(path)-2])
			near(t, "the slope afterwards", last.Y/last.X, 0.5, 1e-6)
		},
		"pool": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Pool, w.WhenFull = 2, "refuse" })
			near(t, "the pool", float64(f.Pool), 2, 0)
			near(t, "the rate", f.Rate, 2, 0.1) // two bodies, each away for a second
		},
		"when-full": func(t *testing.T) {
			for rule, pool := range map[string]float64{"grow": 5, "recycle": 2} {
				f := measured(t, func(w *arms) { w.Pool, w.WhenFull = 2, rule })
				near(t, rule+"'s pool", float64(f.Pool), pool, 0)
				near(t, rule+"'s rate", f.Rate, 5, 1e-6)
			}
		},
		"size": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Size, w.Angle = 1, -45 })
			near(t, "the range", f.Range, muzzleHeight-0.5, 0.03)
		},
		"kind": func(t *testing.T) { // a knife stays level, and is a quarter as high as long
			f := measured(t, func(w *arms) { w.Kind, w.Size, w.Gravity = "knife", 2, 0.25 })
			near(t, "the height at its end", end(f.Paths[0]).Y, 0.25, 0.03)
		},
		"sprite": func(t *testing.T) {
			near(t, "the range", measured(t, func(w *arms) { w.Sprite = "star" }).Range, 25, 1e-6)
		},
		"homing": func(t *testing.T) {
			game := stage(t, ball(func(w *arms) { w.Angle, w.Speed, w.Homing = 80, 5, 60 }), thingAt(world.Dummy, 15))
			game.Step(world.Fire)
			step(game, 0, 29)
			near(t, "the angle after half a second", flying(t, game).Velocity().Angle()/degree, 50, 1.01)
		},
		"blast": func(t *testing.T) { // it expires at x = 7, three metres short
			for radius, want := range map[float64]float64{2.9: 0, 3.1: 10} {
				game := stage(t, ball(func(w *arms) { w.Speed, w.Blast = 5, radius }), thingAt(world.Dummy, 10))
				game.Step(world.Fire)
				step(game, 0, 70)
				near(t, "the damage", game.Score().Damage, want, 0)
			}
		},
		"impact": func(t *testing.T) {
			f := measured(t, func(w *arms) { w.Angle, w.Impact, w.Delay = -45, "splinters", 2*time.Second })
			near(t, "the number of paths", float64(len(f.Paths)), 4, 0)
			near(t, "the pool", float64(f.Pool), 3, 1)
			near(t, "the middle splinter's rise", end(f.Paths[2]).Y-f.Paths[2][0].Y, 10, 10*physics.Tick+1e-6)
			near(t, "the range, which is the first bullet's", f.Range, muzzleHeight-0.05, 0.03)
		},
		"pierce": func(t *testing.T) {
			game := stage(t, ball(func(w *arms) { w.Pierce = 1 }), thingAt(world.Dummy, 5), thingAt(world.Dummy, 8), thingAt(world.Dummy, 11))
			game.Step(world.Fire)
			step(game, 0, 60)
			near(t, "the damage", game.Score().Damage, 20, 0)
		},
		"knockback": func(t *testing.T) { // a slide against friction goes as the square of the push
			slide := func(push float64) (metres float64) {
				crate := thingAt(world.Crate, 5)
				crate.Area.Max = physics.Vec{X: 8, Y: floor + 1}
				game := stage(t, ball(func(w *arms) { w.Knockback = push }), crate)
				game.Step(world.Fire)
				step(game, 0, 120)
				for a := range game.Actors {
					metres = a.Position.X - crate.Area.Centre().X
				}
				return metres
			}
			near(t, "the slide with no push", slide(0), 0, 1e-6)
			near(t, "the ratio of slides", slide(80)/slide(40), 4, 0.5)
		},
		"recoil": func(t *testing.T) {
			game := stage(t, ball(func(w *arms) { w.Recoil = 5 }))
			game.Step(world.Fire)
			game.Step(0) // in which the shooter's grip takes back 30 m/s² for a tick
			near(t, "the shooter's velocity", game.Player().Velocity.X, -5+30*physics.Tick, 1e-6)
		},
		"stick": func(t *testing.T) {
			post := world.Thing{Class: world.Gate, Material: physics.Wood, Area: physics.Rect{Min: physics.Vec{X: 9, Y: floor}, Max: physics.Vec{X: 10, Y: floor + 3}}}
			game := stage(t, ball(func(w *arms) { w.Stick = 2 }), post)
			step(game, world.Fire, 120)
			near(t, "the bullets stuck", float64(game.Bullets().Counts().Stuck), 2, 0)
		},
		"dash": func(t *testing.T) {
			game := stage(t, ball(func(w *arms) { w.Dash = 18 }), thingAt(world.Dummy, 10))
			game.Step(world.Fire)
			step(game, world.Dash, 35)
			p := game.Player()
			near(t, "the shooter's speed", p.Position.Sub(p.Before.Position).Len()/physics.Tick, 18, 0.05) // The floor takes its slight fall.
		},
		"gather": func(t *testing.T) {
			feet := physics.Vec{X: 12, Y: floor + 0.3}
			turret := world.Thing{Class: world.Turret, Weapon: "ball", Health: 1e6, Area: physics.Rect{Min: feet, Max: feet}}
			game := stage(t, ball(func(w *arms) { w.Fragile, w.Gather = true, 3 }), turret)
			step(game, world.Fire, 200)
			circling := 0.0
			for b := range game.Bullets().All {
				if b.State() == bullet.Circling {
					circling++
				}
			}
			near(t, "the bullets held", circling, 3, 0)
		},
		"fragile": func(t *testing.T) {
			for fragile, health := range map[bool]float64{true: 100, false: 90} {
				feet := physics.Vec{X: 12, Y: floor + 0.3}
				turret := world.Thing{Class: world.Turret, Weapon: "ball", Health: 1e6, Area: physics.Rect{Min: feet, Max: feet}}
				game := stage(t, ball(func(w *arms) { w.Fragile = fragile }), turret)
				step(game, world.Fire, 100)
				near(t, "the health left", game.Player().Health, health, 0)
			}
		},
		"inherit": func(t *testing.T) {
			game := stage(t, ball(func(w *arms) { w.Inherit = 0.5 }))
			step(game, world.Right, 60)
			game.Step(world.Right | world.Fire)
			near(t, "the bullet's speed", flying(t, game).Velocity().X, 25+game.Player().Velocity.X/2, 1e-6)
		},
	}
	maps.Copy(effects, behaviours)
	maps.Copy(effects, combinations)
	for _, p := range tuning.Params() {
		if effects[p.Name] == nil {
			t.Fatalf("the parameter %s has no test of its effect", p.Name)
		}
		t.Run(p.Name, effects[p.Name])
	}
}

func flying(t *testing.T, game *world.World) *bullet.Bullet {
	t.Helper()
	for b := range game.Bullets().All {
		return b
	}
	t.Fatal("no bullet is flying")
	return nil
}

func TestAWeaponThatCannotBeFiredIsAnError(t *testing.T) {
	for _, impact := range []string{"ball", "nothing"} {
		w := ball(func(w *arms) { w.Impact = impact })
		if _, err := Weapon(w, []arms{w}, Options{}, func(float64) {}); err == nil {
			t.Errorf("no error with the impact %q", impact)
		}
	}
}
