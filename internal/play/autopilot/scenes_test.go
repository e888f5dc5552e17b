package autopilot_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/internal/core/walk"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// floor is the height of the ground in these scenes, in metres.
const floor = 4

func box(x, y, width, height float64) physics.Rect {
	return physics.Rect{Min: physics.Vec{X: x, Y: y}, Max: physics.Vec{X: x + width, Y: y + height}}
}

// yard is a level 80 m wide that is won at its right edge.
func yard(ground []physics.Rect, things ...world.Thing) *world.Level {
	l := &world.Level{Size: physics.Vec{X: 80, Y: 30}, Start: physics.Vec{X: 3, Y: floor}, Things: things}
	for _, r := range ground {
		l.Ground = append(l.Ground, []physics.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}})
	}
	return l
}

func TestSolvesSmallScenesUnhurt(t *testing.T) {
	flat, lintel := box(0, 0, 80, floor), box(60, floor+3, 2, 20)
	lift := func(x float64, travel physics.Vec) world.Thing {
		return world.Thing{Class: world.Platform, Area: box(x, floor-0.5, 3, 0.5), Travel: travel, Period: 6 * time.Second, OneWay: true}
	}
	block := func(row float64) world.Thing {
		return world.Thing{Class: world.Breakable, Area: box(60, floor+row, 1, 1)}
	}
	gate := world.Thing{Class: world.Gate, Area: box(60, floor, 1, 3), Group: "gate"}
	for name, rules := range map[string]*world.Level{
		"a pit":                yard([]physics.Rect{box(0, 0, 30, floor), box(35, 0, 45, floor)}),
		"spikes":               yard([]physics.Rect{flat}, world.Thing{Class: world.Spikes, Area: box(30, floor, 4, 0.5)}),
		"a ferry":              yard([]physics.Rect{box(0, 0, 30, floor), box(46, 0, 34, floor)}, lift(30.5, physics.Vec{X: 12})),
		"a lift up a cliff":    yard([]physics.Rect{flat, box(40, 0, 40, floor+9)}, lift(36.5, physics.Vec{Y: 9})),
		"a wall to break":      yard([]physics.Rect{flat, lintel}, block(0), block(1), block(2)),
		"a switch to jump for": yard([]physics.Rect{flat, lintel}, gate, world.Thing{Class: world.Dummy, Area: box(50, floor+2.5, 1, 1), Group: "gate"}),
		"a turret":             yard([]physics.Rect{flat}, world.Thing{Class: world.Turret, Area: box(30, floor, 0, 0), Health: 300}),
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, rules, world.Settings{})
			fly(t, w, 40*second, nil)
			want(t, w, world.Won)
			if p := w.Player(); p.Health != p.FullHealth {
				t.Errorf("%g health is left", p.Health)
			}
		})
	}
}

func TestPlansWithThePlayersOwnSpeedAndJump(t *testing.T) {
	for name, c := range map[string]struct {
		speed, jump float64
		ground      []physics.Rect
	}{
		"a wide pit":  {20, 3.3, []physics.Rect{box(0, 0, 30, floor), box(40, 0, 40, floor)}},
		"a cliff":     {10, 7, []physics.Rect{box(0, 0, 80, floor), box(40, 0, 40, floor+6)}},
		"a slow leap": {5, 2, []physics.Rect{box(0, 0, 30, floor), box(32, 0, 48, floor)}},
	} {
		t.Run(name, func(t *testing.T) {
			rules := yard(c.ground)
			rules.Actors = actor.Builtin()[:1]
			rules.Actors[0].Speed = c.speed
			rules.Actors[0].Jump = c.jump
			w := start(t, rules, world.Settings{})
			fly(t, w, 25*second, nil)
			want(t, w, world.Won)
			if deaths := w.Score().Deaths; deaths > 0 {
				t.Errorf("it died %d times", deaths)
			}
		})
	}
}

func TestTurnsBackForASwitchOutOfSight(t *testing.T) {
	rules := yard([]physics.Rect{box(0, 0, 80, floor), box(70, floor+3, 2, 20)},
		world.Thing{Class: world.Gate, Area: box(70, floor, 1, 3), Group: "gate"},
		world.Thing{Class: world.Dummy, Area: box(20, floor, 1, 2), Group: "gate"})
	w := start(t, rules, world.Settings{Resume: &physics.Vec{X: 65, Y: floor}})
	fly(t, w, minute, nil)
	want(t, w, world.Won)
}

func TestPressesRetryAfterDying(t *testing.T) {
	w, pilot := start(t, yard([]physics.Rect{box(0, 0, 10, floor)}), world.Settings{}), autopilot.New()
	for w.Outcome() == world.Playing {
		w.Step(world.Right)
	}
	for range 3 * second {
		w.Do(pilot.Command(w))
	}
	want(t, w, world.Playing)
}

func TestCratesStandUntilTouched(t *testing.T) {
	testenv.Slow(t)
	const settle = 0.1 // m
	for _, name := range []string{"meadow", "caverns", "citadel"} {
		rules := rulesOf(t, name)
		for _, crate := range rules.Things {
			if crate.Class != world.Crate {
				continue
			}
			// The player watches from a perch, in a level with nothing but its crates and what holds them.
			perch := crate.Area.Max.Add(physics.Vec{Y: 3})
			still := world.Level{Size: rules.Size, Start: perch, Ground: rules.Ground}
			still.Ledges = append(still.Ledges, rules.Ledges...)
			still.Ledges = append(still.Ledges, []physics.Vec{perch.Sub(physics.Vec{X: 1}), perch.Add(physics.Vec{X: 1})})
			for _, thing := range rules.Things {
				if thing.Class == world.Crate || thing.Class.Traits().Link {
					still.Things = append(still.Things, thing)
				}
			}
			w := start(t, &still, world.Settings{})
			for range 2 * second {
				w.Step(0)
			}
			for a := range w.Actors {
				if home := still.Things[a.Thing].Area.Centre(); a.Position.Sub(home).Len() > settle {
					t.Fatalf("%s: the crate at %v has moved to %.2f", name, home, a.Position)
				}
			}
		}
	}
}

// The pilot plans every jump with Gait.Steer, so that must be the real player's motion.
func TestSteerTracesTheRealJump(t *testing.T) {
	const runUp, release, turn = 20, 32, 36 // ticks
	w := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}), world.Settings{})
	for range runUp {
		w.Step(world.Right)
	}
	w.Step(world.Right | world.Jump)
	if math.Abs(w.Player().Velocity.Y-walk.JumpSpeed) > 1e-9 {
		t.Fatalf("the jump began at %g m/s", w.Player().Velocity.Y)
	}
	for {
		in, run := world.Right|world.Jump, 1.0
		if w.Tick() >= turn {
			in, run = world.Left, -1
		} else if w.Tick() >= release {
			in = world.Right
		}
		before := w.Player().Velocity
		expected := walk.Gait{}.Steer(before, walk.Controls{Run: run, Jump: in.Has(world.Jump)}, false, before.Y > 0)
		w.Step(in)
		if w.Player().Position.Y < floor+w.Player().Size.Y && before.Y < 0 {
			return // it is about to land
		}
		if got := w.Player().Velocity; got.Sub(expected).Len() > 1e-9 {
			t.Fatalf("tick %d: the velocity is %v; Steer gave %v", w.Tick(), got, expected)
		}
	}
}
