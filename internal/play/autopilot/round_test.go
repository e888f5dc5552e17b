package autopilot_test

import (
	"strings"
	"testing"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/physics"
	"kniferunner/world"
)

// drill has a gate that opens once a target has taken some damage, and a round of hints
// that has time for one throw at it.
func drill(health float64) *world.Level {
	throw := until(hint(world.ThrowAt, 20.5, floor+8.5), "target")
	throw.Hold = 100 * time.Millisecond
	return yard([]physics.Rect{box(0, 0, 80, floor)},
		world.Thing{Class: world.Dummy, Area: box(20, floor+8, 1, 1), Health: health, Group: "target"},
		world.Thing{Class: world.Gate, Area: box(30, floor, 1, 20), Group: "target"},
		hint(world.GoTo, 12, floor), hint(world.GoTo, 15, floor), throw, until(hint(world.Repeat, 15, floor), "target"))
}

func TestARoundOfHintsRepeatsUntilItsSignalHolds(t *testing.T) {
	w := start(t, drill(40), world.Settings{})
	fly(t, w, minute, nil)
	want(t, w, world.Won)
}

func TestARoundThatGetsNowhereIsGivenUp(t *testing.T) {
	w, pilot := start(t, drill(1e6), world.Settings{}), autopilot.New()
	for !pilot.GaveUp() && w.Tick() < 2*minute {
		w.Do(pilot.Command(w))
	}
	if err := pilot.Trouble(); err == nil || !strings.Contains(err.Error(), "it went round 20 times") {
		t.Errorf("its trouble is %v", err)
	}
}

func TestABankGoesOverAGateOnlyUnderMetal(t *testing.T) {
	for material, outcome := range map[physics.Material]world.Outcome{physics.Metal: world.Won, physics.Stone: world.Playing} {
		rules := yard([]physics.Rect{box(0, 0, 80, floor), box(10, floor+9, 20, 1)},
			world.Thing{Class: world.Gate, Area: box(20, floor, 1, 5), When: "a"},
			world.Thing{Class: world.Switch, Area: box(24, floor, 0, 0), Signal: "a"}, hint(world.Bank, 24, floor+0.5))
		rules.Patches = []physics.Patch{{Material: material, Points: rules.Ground[1]}}
		w := start(t, rules, world.Settings{})
		fly(t, w, 15*second, nil)
		want(t, w, outcome)
	}
}
