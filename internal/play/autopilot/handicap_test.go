package autopilot_test

import (
	"math"
	"testing"

	"kniferunner/internal/play/autopilot"
	"kniferunner/physics"
	"kniferunner/world"
)

// Two worlds differ only in that one's turret is armed, so the pilots' commands part as
// soon as the first bullet is known of and matters.
func TestAHandicappedPilotReactsLater(t *testing.T) {
	firstResponse := func(h autopilot.Handicap) int {
		var worlds [2]*world.World
		var pilots [2]*autopilot.Pilot
		for i, when := range []string{"", "never"} {
			turret := world.Thing{Class: world.Turret, Area: box(9, floor, 0, 0), Health: 1e6, When: when}
			worlds[i] = start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, turret, until(hint(world.Wait, 3, floor), "never")), world.Settings{})
			pilots[i] = autopilot.Handicapped(h)
		}
		sinceShot := 0
		for range 10 * second {
			a, b := pilots[0].Command(worlds[0]), pilots[1].Command(worlds[1])
			if a != b {
				return sinceShot
			}
			worlds[0].Do(a)
			worlds[1].Do(b)
			if worlds[0].Bullets().Counts().Fired > worlds[1].Bullets().Counts().Fired {
				sinceShot++
			}
		}
		t.Fatal("the pilot never dodged")
		return 0
	}
	const reaction = 12
	if quick, slow := firstResponse(autopilot.Handicap{}), firstResponse(autopilot.Handicap{Reaction: reaction}); quick > reaction || slow <= reaction {
		t.Errorf("they responded %d and %d ticks after the shot", quick, slow)
	}
}

func TestAHandicappedPilotsThrowsAreUpToThreeDegreesOff(t *testing.T) {
	idle := world.Thing{Class: world.Turret, Area: box(10, floor, 0, 0), Health: 1e6, When: "never"}
	w := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, idle), world.Settings{})
	pilot, least, most := autopilot.Handicapped(autopilot.Human(1)), 0.0, 0.0
	for range 5 * second {
		c := pilot.Command(w)
		w.Do(c)
		if c.Buttons.Has(world.Fire) {
			off := math.Remainder(c.Aim, 180)
			least, most = min(least, off), max(most, off)
		}
	}
	if least < -3 || least > -2.5 || most < 2.5 || most > 3 {
		t.Errorf("the errors ran from %g° to %g°", least, most)
	}
}

func TestACliffNeedsItsHintsButNotExactness(t *testing.T) {
	for h, outcome := range map[autopilot.Handicap]world.Outcome{autopilot.Human(1): world.Won, {NoHints: true}: world.Playing} {
		w, pilot := start(t, cliff(40), world.Settings{}), autopilot.Handicapped(h)
		for w.Outcome() == world.Playing && w.Tick() < 25*second {
			w.Do(pilot.Command(w))
		}
		want(t, w, outcome)
	}
}
