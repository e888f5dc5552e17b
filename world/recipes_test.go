package world_test

import (
	"math"
	"slices"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A recipe is one of [tuning.Recipes], on one engine.
type recipe struct {
	*testing.T
	weapon.Weapon // in hand
	settings      world.Settings
}

func (r recipe) start(l *world.Level) *game { return begin(r.T, l, r.settings).hold(0, 1) }

func (r recipe) want(ok bool, format string, args ...any) {
	r.Helper()
	if !ok {
		r.Errorf(format, args...)
	}
}

func TestRecipes(t *testing.T) {
	all := tuning.Recipes()
	for name := range recipes {
		if !slices.ContainsFunc(all, func(r tuning.Recipe) bool { return r.Name == name }) {
			t.Errorf("there is no recipe %q", name)
		}
	}
	for _, each := range all {
		weapons, name, err := each.Apply(tuning.Builtin())
		if err != nil {
			t.Fatalf("%s: %v", each.Name, err)
		}
		inHand := weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })]
		for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
			if test := recipes[each.Name]; test != nil {
				t.Run(each.Name+"/"+string(engine), func(t *testing.T) {
					test(recipe{t, inHand, world.Settings{Engine: engine, Weapons: weapons, Weapon: name}})
				})
			}
		}
	}
}

var recipes = map[string]func(recipe){
	"Black hole": blackHole, "Chain lightning": chainLightning, "Holy water": holyWater, "Poison dart": poisonDart, "Frost shot": frostShot,
	"Harpoon": harpoon, "Leaf shield": leafShield, "Trigger spell": triggerSpell, "Banana bomb": bananaBomb, "Knife trail": knifeTrail,

	"Boomerang": func(r recipe) {
		g := r.start(plain(dummy(16, 1, 100)))
		path := g.follow()
		farthest := slices.MaxFunc(path, func(a, b physics.Vec) int { return int(math.Copysign(1, a.X-b.X)) }).X
		r.want(near(farthest, r.Speed*r.Speed/(2*-r.Accel), 0.5), "it turned after %v m, not after v²/2a", farthest)
		r.want(g.thing(0).Health == 100-2*r.Damage, "out and back left %v health", g.thing(0).Health)
		r.want(g.last(world.Reclaimed).Reason == bullet.Caught, "it was not caught: %+v", g.last(world.Reclaimed))
	},
	"Sine wave": func(r recipe) {
		path := r.start(plain()).follow()
		r.want(path[len(path)-1].X > 3*r.Wavelength, "it ended at %v", path[len(path)-1])
		for _, at := range path {
			r.want(near(at.Y, r.Wave*math.Sin(2*math.Pi*at.X/r.Wavelength), 1e-6), "%v is off the wave", at)
		}
	},
	"Accelerating rocket": func(r recipe) {
		g := r.start(plain(dummy(28, 1, 100)))
		path := g.follow()
		for i := 1; i < len(path); i++ {
			speed := path[i].Sub(path[i-1]).Len() / physics.Tick
			r.want(near(speed, r.Speed+r.Accel*float64(i)*physics.Tick, 1e-6), "%v m/s after %d ticks", speed, i)
		}
		r.want(len(path) > 30 && g.count(world.Blasted) == 1, "%d blasts after %d ticks", g.count(world.Blasted), len(path))
	},
	"Charge shot": func(r recipe) {
		full := inTicks(r.Charge.Seconds())
		for held, power := range map[int]float64{1: 0.25 + 0.75/float64(full), full / 2: 0.625, full: 1, 2 * full: 1} {
			g := r.start(plain(dummy(20, 1, 100))).hold(world.Fire, held)
			r.want(g.count(world.Fired) == 0 && near(g.Charge(), min(1, float64(held)/float64(full)), 1e-6), "held for %d ticks, the charge is %v", held, g.Charge())
			speed := g.hold(0, 1).flying()[0].Velocity().Len()
			damage := g.hold(0, 60).Score().Damage
			r.want(near(speed, power*r.Speed, 1e-3) && near(damage, power*r.Damage, 1e-3), "held for %d ticks: %v m/s and %v damage", held, speed, damage)
		}
	},
	"Three-round burst": func(r recipe) {
		gap, round := inTicks(r.Delay.Seconds()), inTicks((2*r.Delay + r.Reload).Seconds())
		g, fired := r.start(plain()), []int{}
		for tick := range 2 * round {
			if g.hold(world.Fire, 1).Player().SinceFired == 0 {
				fired = append(fired, tick)
			}
		}
		r.want(slices.Equal(fired, []int{0, gap, 2 * gap, round, round + gap, round + 2*gap}), "held fire shot in ticks %v", fired)
		tapped := r.start(plain()).hold(world.Fire, 1).hold(0, 2*round).count(world.Fired)
		r.want(tapped == 3, "a tap fired %d", tapped)
	},
	"Shotgun": func(r recipe) {
		shots := func(seed uint64) []float64 {
			r.settings.Seed = seed
			return r.start(plain()).hold(world.Fire, 1+inTicks(r.Delay.Seconds())).angles()
		}
		first := shots(1)
		width := slices.Max(first) - slices.Min(first)
		r.want(slices.Max(first) <= r.Jitter/2 && slices.Min(first) >= -r.Jitter/2 && width > r.Jitter/2, "the pellets left at %v", first)
		r.want(len(first) == 2*r.Count && !slices.Equal(first[:r.Count], first[r.Count:]), "two shots were %v", first)
		r.want(slices.Equal(first, shots(1)) && !slices.Equal(first, shots(2)), "the scatter does not follow the seed")
	},
	"Flamethrower": func(r recipe) {
		reach := r.Speed / r.Drag
		g := r.start(plain(dummy(10+reach/2, 1, 1000), dummy(12+reach, 1, 1000))).hold(world.Fire, 120)
		r.want(g.thing(0).Health < 950 && g.thing(1).Health == 1000, "near and far have %v and %v health", g.thing(0).Health, g.thing(1).Health)
		for _, b := range g.flying() {
			left := b.Velocity().X / r.Speed
			r.want(near(left, math.Exp(-r.Drag*float64(b.Age())*physics.Tick), 0.02), "%v of the speed is left after %d ticks", left, b.Age())
		}
	},
	"Sticky mine": func(r recipe) {
		g := r.start(with(plain(), block(15, floor, 16, 12)))
		g.hold(world.Fire, 1).until(0, func() bool { return len(g.stuck()) == 1 })
		waited := g.until(0, func() bool { return g.count(world.Blasted) == 1 })
		r.want(waited == inTicks(r.Cling.Seconds()), "left alone, it went off after %d ticks", waited)

		g = r.start(plain(dummy(13, 1, 100)))
		g.hold(world.Fire, 1).until(0, func() bool { return g.count(world.Blasted) == 1 })
		r.want(g.count(world.Stuck) == 1, "it went off in the air")

		g = r.start(plain(standing(world.Walker, 30)))
		g.hold(world.Fire, 1).until(0, func() bool { return len(g.stuck()) == 1 })
		waited = g.until(0, func() bool { return g.count(world.Blasted) == 1 })
		r.want(waited > 10 && waited < inTicks(r.Cling.Seconds()) && g.Score().Kills == 1, "after %d ticks it had killed %d", waited, g.Score().Kills)
	},
	"Wall knife": func(r recipe) {
		g := r.start(with(plain(), block(15, floor, 16, 30))).mount()
		r.want(len(g.stuck()) == 1 && g.feet().Y > floor+1, "the player stands at %v by a wall of stone", g.feet())
		g.hold(0, inTicks(r.Cling.Seconds())+60)
		r.want(len(g.stuck()) == 0 && near(g.feet().Y, floor, pixel), "once it has expired, the player is at %v", g.feet())
	},
	"Beam": func(r recipe) {
		g := r.start(with(plain(dummy(15, 1, 100), dummy(25, 1, 100), dummy(31, 1, 100)), block(28, floor, 29, 9))).hold(world.Fire, 1)
		health := [...]float64{g.thing(0).Health, g.thing(1).Health, g.thing(2).Health}
		r.want(health == [...]float64{100 - r.Damage, 100 - r.Damage, 100}, "one tick left %v health", health)
		beam := g.last(world.Beamed)
		r.want(near(beam.At.X+beam.Amount, 28, pixel), "it did not end at the wall: %+v", beam)
		beam = r.start(plain()).hold(world.Fire, 1).last(world.Beamed)
		r.want(near(beam.Amount, r.Beam, 1), "in the open it is %v m long", beam.Amount)
	},
	"Orbiting shield": func(r recipe) {
		g := r.start(plain()).hold(world.Fire, 1)
		for range 90 {
			r.want(len(g.hold(world.Right, 1).flying()) == r.Count, "%d are left", len(g.flying()))
			for _, b := range g.flying() {
				radius := b.Position().Sub(g.Player().Position).Len()
				r.want(near(radius, r.Orbit, 1e-6), "one is %v m from the runner", radius)
			}
		}
		laps := r.Lifetime.Seconds() * r.Speed / (2 * math.Pi * r.Orbit)
		hits := r.start(plain(dummy(11.8, 0.5, 1000))).hold(world.Fire, 1).hold(0, inTicks(r.Lifetime.Seconds())).Score().Hits
		r.want(near(float64(hits), laps*float64(r.Count), float64(r.Count)/2), "%d hits in %v laps", hits, laps)
	},
	"Timed airburst": func(r recipe) {
		g := r.start(plain())
		path := g.follow()
		var sum physics.Vec
		for _, e := range g.Events() {
			if e.Kind == world.Fired && e.Weapon == r.OnExpire && e.At.Y > floor+2 {
				sum = sum.Add(e.Direction)
			}
		}
		flight := path[len(path)-1].Sub(path[len(path)-2])
		r.want(len(path)+1 == inTicks(r.Lifetime.Seconds()) && g.count(world.Blasted) == 0, "it flew for %d ticks", len(path)+1)
		r.want(sum.Len() > 1 && near(sum.Angle(), flight.Angle(), 0.05), "the shards went along %v, and the shell along %v", sum, flight)
	},
	"Rotating spiral": func(r recipe) {
		angles := r.start(plain()).hold(world.Fire, 120).angles()
		r.want(float64(len(angles)/r.Count)*r.Spin > 360, "only %d were fired", len(angles))
		for i := r.Count; i < len(angles); i++ {
			turned := math.Remainder(angles[i]-angles[i-r.Count], 360)
			r.want(near(turned, r.Spin, 1e-6), "bullet %d is turned by %v", i, turned)
		}
	},
	"Aimed fan": func(r recipe) {
		g := r.start(with(plain(world.Thing{Class: world.Dummy, Area: area(2, 9, 3, 11), Health: 100}), block(2, 8.9, 3, 9)))
		way := g.thing(0).Position.Sub(g.Player().Position).Angle() * 180 / math.Pi
		angles := g.hold(world.Fire, 1).angles()
		r.want(near(slices.Min(angles), way-r.Spread/2, 1) && near(slices.Max(angles), way+r.Spread/2, 1), "the fan is %v for a target at %v", angles, way)
		r.want(g.hold(0, 60).thing(0).Health < 100, "it missed a target above and behind")
	},
	"Bullet cutter": func(r recipe) {
		duel := func() *game {
			turret := standing(world.Turret, 22)
			turret.Health = 1e6
			return r.start(plain(turret)).hold(world.Fire, 300)
		}
		g := duel()
		r.want(g.count(world.Cut) > 0 && g.count(world.Hurt) == 0, "%d were cut, and %d hurt", g.count(world.Cut), g.count(world.Hurt))
		r.settings.Weapons = tuning.Builtin()
		g = duel()
		r.want(g.count(world.Cut) == 0 && g.count(world.Hurt) > 0, "with a plain knife %d were cut, and %d hurt", g.count(world.Cut), g.count(world.Hurt))
	},
	"Fading damage": func(r recipe) {
		for _, x := range []float64{13, 20, 30} {
			g := r.start(plain(dummy(x, 1, 100)))
			g.follow()
			flown := x - g.last(world.Fired).At.X
			r.want(near(g.Score().Damage, r.Damage*(1-flown/r.Falloff), 0.1), "%v damage after %v m", g.Score().Damage, flown)
		}
	},
	"Curve ball": func(r recipe) {
		for _, facing := range []world.Input{world.Right, world.Left} {
			l := plain()
			l.Start.X = 100
			way := r.start(l).hold(facing, 1).hold(world.Fire, 1).hold(0, 29).flying()[0].Velocity()
			climb := math.Atan2(way.Y, math.Abs(way.X)) * 180 / math.Pi
			r.want(near(climb, r.Turn/2, 1e-6) && near(way.Len(), r.Speed, 1e-6), "after half a second it climbs at %v degrees", climb)
		}
	},
}

func inTicks(seconds float64) int { return int(math.Round(seconds * physics.TicksPerSecond)) }

func (g *game) flying() []*bullet.Bullet { return slices.Collect(g.Bullets().All) }

// follow throws once, and returns the way from the muzzle to the bullet after each tick.
func (g *game) follow() (path []physics.Vec) {
	handle := g.hold(world.Fire, 1).flying()[0].Handle()
	muzzle := g.last(world.Fired).At
	for b := handle.Bullet(); b != nil; b = handle.Bullet() {
		path = append(path, b.Position().Sub(muzzle))
		g.hold(0, 1)
	}
	return path
}

// angles returns the degrees at which each of the player's bullets has left.
func (g *game) angles() (degrees []float64) {
	for _, e := range g.events {
		if e.Kind == world.Fired && !e.Hostile {
			degrees = append(degrees, e.Direction.Angle()*180/math.Pi)
		}
	}
	return degrees
}
