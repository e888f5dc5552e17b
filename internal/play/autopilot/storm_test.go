package autopilot_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/core/walk"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var seeds = flag.Uint64("seeds", 1, "`number` of seeds on which to survive each pattern, and to win the trial")

// stormOf returns the built-in weapons, and the name of one that fires a pattern. That is the
// pattern's own weapon, or else the weaver's usual one with the pattern put in.
func stormOf(t *testing.T, pattern string) (weapons []weapon.Weapon, name string) {
	weapons = tuning.Builtin()
	if i := slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Pattern.Name == pattern }); i >= 0 {
		return weapons, weapons[i].Name
	}
	usual := &weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == "weave-petals" })]
	var err error
	usual.Pattern, err = tuning.ReadPattern(pattern)
	if err != nil {
		t.Fatal(err)
	}
	return weapons, usual.Name
}

// The room is as wide as the view, and the player has no cover and no way out.
func TestALatePilotSurvivesEveryPatternUnhurt(t *testing.T) {
	testenv.Slow(t)
	const lasts = 22 * second // The longest pattern is played three times.
	for _, pattern := range tuning.PatternNames() {
		t.Run(pattern, func(t *testing.T) {
			t.Parallel()
			weapons, name := stormOf(t, pattern)
			rules := yard([]physics.Rect{box(0, 0, 40, floor), box(0, floor, 1, 20), box(39, floor, 1, 20)},
				world.Thing{Class: world.Weaver, Area: box(20, floor+11, 0, 0), Weapon: name, Health: 1e9}, until(hint(world.Wait, 13, floor), "never"))
			rules.Size = physics.Vec{X: 40, Y: 22.5}
			rules.Start.X = 18
			for seed := uint64(1); seed <= *seeds; seed++ {
				w, err := world.New(rules, world.Settings{Weapons: weapons, Seed: seed})
				if err != nil {
					t.Fatal(err)
				}
				pilot, most := autopilot.Handicapped(autopilot.Human(seed)), 0
				for w.Tick() < lasts && w.Player().Health == w.Player().FullHealth {
					w.Do(pilot.Command(w))
					most = max(most, bulletsInView(w))
				}
				if p := w.Player(); w.Tick() < lasts || most < 9 {
					t.Errorf("seed %d: it had %g health after %d ticks at %.1f, with at most %d bullets in view", seed, p.Health, w.Tick(), p.Feet(), most)
				}
			}
		})
	}
}

func TestCutsItsWayToAHintInAStormAndTakesNoHit(t *testing.T) {
	weaver := world.Thing{Class: world.Weaver, Area: box(24, floor+8, 0, 0), Weapon: "weave-storm", Health: 1e9}
	watch := hint(world.Wait, 12, floor)
	watch.Hold = 4 * time.Second
	w := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, weaver, watch, hint(world.GoTo, 24, floor), hint(world.GoTo, 34, floor)), world.Settings{})
	fly(t, w, 25*second, nil)
	want(t, w, world.Won)
	if p := w.Player(); p.Health < p.FullHealth {
		t.Errorf("%g health is left", p.Health)
	}
}

func TestLetsFlyWhatItHasGathered(t *testing.T) {
	w, thrown, gathered := start(t, duels()["weaver"], world.Settings{}), 0.0, 0.0
	fly(t, w, 25*second, func() {
		for _, e := range w.Events() {
			switch {
			case e.Kind != world.Hit || e.Class != world.Weaver:
			case e.Weapon == "knife":
				thrown += e.Amount
			default:
				gathered += e.Amount
			}
		}
	})
	want(t, w, world.Won)
	if gathered <= thrown {
		t.Errorf("gathered glass did %g damage, and knives %g", gathered, thrown)
	}
}

func TestKeepsItsFootholdsInAStorm(t *testing.T) {
	rules := cliff(20)
	watch := hint(world.Wait, 12, floor)
	watch.Hold = 4 * time.Second
	weaver := world.Thing{Class: world.Weaver, Area: box(8, floor+11, 0, 0), Weapon: "weave-lace", Health: 1e9}
	rules.Things = slices.Insert(rules.Things, 0, weaver, watch)
	w, gathered := start(t, rules, world.Settings{}), 0
	fly(t, w, 30*second, func() {
		for _, e := range w.Events() {
			feet := w.Player().Feet()
			if e.Kind == world.Recalled && feet.X < 20 && feet.Y > floor+walk.JumpHeight+0.5 {
				t.Errorf("it recalled a knife from %.1f", feet)
			}
			if e.Kind == world.Gathered {
				gathered++
			}
		}
	})
	want(t, w, world.Won)
	if gathered == 0 {
		t.Error("it had nothing to let fly")
	}
}
