package autopilot_test

import (
	"flag"
	"slices"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

var stormSeeds = flag.Uint64("storm-seeds", 1, "`number` of seeds on which each pattern must be survived")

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
			for seed := uint64(1); seed <= *stormSeeds; seed++ {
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
