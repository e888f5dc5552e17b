package autopilot_test

import (
	"fmt"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	second = physics.TicksPerSecond
	minute = 60 * second
)

func rulesOf(tb testing.TB, name string) *world.Level {
	tb.Helper()
	l, err := level.Load(name, level.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return l.Rules
}

func start(tb testing.TB, rules *world.Level, settings world.Settings) *world.World {
	tb.Helper()
	settings.Weapons = tuning.Builtin()
	w, err := world.New(rules, settings)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// fly lets a new pilot play until the run ends or some ticks have passed, calling watch,
// if there is one, after each. No body may be built meanwhile.
func fly(tb testing.TB, w *world.World, ticks int, watch func()) {
	tb.Helper()
	pilot, bodies := autopilot.New(), w.Physics().Box2D().GetBodyCount()
	for w.Outcome() == world.Playing && w.Tick() < ticks {
		w.Do(pilot.Command(w))
		if watch != nil {
			watch()
		}
	}
	if late, now := w.Bullets().Counts().Late, w.Physics().Box2D().GetBodyCount(); late != 0 || now != bodies {
		tb.Errorf("%d bullets were built late, and %d bodies became %d", late, bodies, now)
	}
	if w.Err() != nil {
		tb.Error(w.Err())
	}
}

func want(tb testing.TB, w *world.World, outcome world.Outcome) {
	tb.Helper()
	if p := w.Player(); w.Outcome() != outcome {
		tb.Fatalf("%s after %d s at %.1f with %g health; want %s", w.Outcome(), w.Tick()/second, p.Feet(), p.Health, outcome)
	}
}

func TestWinsEveryLevel(t *testing.T) {
	testenv.Slow(t)
	for _, name := range []string{"meadow", "caverns", "citadel"} {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				w := start(t, rulesOf(t, name), world.Settings{Seed: seed})
				fly(t, w, 4*minute, nil)
				want(t, w, world.Won)
				if w.Tick() < minute {
					t.Errorf("won in %d s, and a level of the campaign should last a minute", w.Tick()/second)
				}
			})
		}
	}
}

// The meadow lends no second weapon before its first fights, and has gates, walls and arenas.
func TestWinsWithAnyWeaponInHand(t *testing.T) {
	testenv.Slow(t)
	for each := range start(t, rulesOf(t, "range"), world.Settings{}).Arsenal {
		if each.Name == "knife" {
			continue // as in TestWinsEveryLevel
		}
		t.Run(each.Name, func(t *testing.T) {
			t.Parallel()
			w := start(t, rulesOf(t, "meadow"), world.Settings{Weapon: each.Name})
			fly(t, w, 5*minute, nil)
			want(t, w, world.Won)
		})
	}
}

func TestPlaysTheSameGameTwice(t *testing.T) {
	rules := rulesOf(t, "caverns")
	a, b := start(t, rules, world.Settings{Seed: 7}), start(t, rules, world.Settings{Seed: 7})
	fly(t, a, 15*second, nil)

	used := autopilot.New() // a pilot that has played elsewhere is as good as a new one
	for other := start(t, rulesOf(t, "meadow"), world.Settings{}); other.Tick() < 5*second; {
		other.Do(used.Command(other))
	}
	for b.Tick() < a.Tick() {
		b.Do(used.Command(b))
	}
	if a.Hash() != b.Hash() {
		t.Errorf("one player is at %v, the other at %v", a.Player().Position, b.Player().Position)
	}
}

func TestLookingChangesNothing(t *testing.T) {
	rules := rulesOf(t, "caverns")
	watched, alone, pilot := start(t, rules, world.Settings{}), start(t, rules, world.Settings{}), autopilot.New()
	for range 15 * second {
		in := pilot.Command(watched)
		watched.Do(in)
		alone.Do(in)
	}
	if watched.Hash() != alone.Hash() {
		t.Error("the same buttons gave another game in a world that the pilot never saw")
	}
}

func TestAllocatesNothing(t *testing.T) {
	testenv.Slow(t)
	for name, w := range map[string]*world.World{
		"caverns": start(t, rulesOf(t, "caverns"), world.Settings{}),
		"endless": start(t, rulesOf(t, "endless"), world.Settings{}),
		"boss":    throneRoom(t, "knife"),
	} {
		pilot := autopilot.New()
		tally := garbage.Count(func() {
			for range 15 * second {
				w.Do(pilot.Command(w))
			}
		})
		if tally.Ours != 0 {
			t.Errorf("%s: %d allocations, at %v", name, tally.Ours, tally.Where)
		}
	}
}
