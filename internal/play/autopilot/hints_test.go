package autopilot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

func hint(do world.Advice, x, y float64) world.Thing {
	return world.Thing{Class: world.Hint, Area: box(x, y, 0, 0), Do: do}
}

func until(t world.Thing, signals string) world.Thing {
	t.When = signals
	return t
}

func rope(x, top, bottom float64) world.Thing {
	return world.Thing{Class: world.Rope, Area: box(x, bottom, 0, top-bottom), Path: &world.Line{Points: []physics.Vec{{X: x, Y: top}, {X: x, Y: bottom}}}}
}

// timbered makes the last piece of a level's ground wooden.
func timbered(l *world.Level) *world.Level {
	l.Patches = append(l.Patches, physics.Patch{Material: physics.Wood, Points: l.Ground[len(l.Ground)-1]})
	return l
}

// cliff is a wooden wall of 12 m, which takes more than three knives.
func cliff(x float64) *world.Level {
	return timbered(yard([]physics.Rect{box(0, 0, x, floor), box(x, 0, 80-x, floor+12)},
		hint(world.Foothold, x, floor+2.4), hint(world.Foothold, x, floor+4.8), hint(world.Foothold, x, floor+7.2), hint(world.Foothold, x, floor+9.6),
		hint(world.GoTo, x+2, floor+12)))
}

func puzzles() map[string]*world.Level {
	flat, lintel := []physics.Rect{box(0, 0, 80, floor), box(50, floor+3, 2, 23)}, world.Thing{Class: world.Gate, Area: box(50, floor, 1, 3), When: "a"}
	plate := world.Thing{Class: world.Plate, Area: box(39, floor, 3, 0.25), Signal: "a", Mass: 3}
	weight := world.Thing{Class: world.Crate, Area: box(39.5, floor+5, 2, 2), Mass: 50}
	rest := hint(world.Wait, 26, floor)
	rest.Hold = 3 * time.Second
	return map[string]*world.Level{
		"a cliff":            cliff(40),
		"a high switch":      yard(flat, lintel, world.Thing{Class: world.Switch, Area: box(44, floor+8, 0, 0), Signal: "a"}, hint(world.ThrowAt, 44, floor+8.5)),
		"a weight on a rope": yard(flat, lintel, plate, weight, rope(40.5, floor+12, floor+7), hint(world.ThrowAt, 40.5, floor+9), until(hint(world.Wait, 34, floor), "a")),
		"a crate to push": yard(flat, lintel, plate, world.Thing{Class: world.Crate, Area: box(30, floor, 1.4, 1.4)},
			hint(world.GoTo, 27, floor), until(hint(world.Push, 41, floor), "a")),
		"a spring": yard([]physics.Rect{box(0, 0, 80, floor), box(40, 0, 40, floor+9), box(33, floor+2.5, 3, 0.5)},
			world.Thing{Class: world.Spring, Area: box(34.5, floor+3, 1.5, 0.5)}, hint(world.GoTo, 35.25, floor+3.5), hint(world.GoTo, 42, floor+9)),
		"a beam to pull down": yard([]physics.Rect{box(0, 0, 29, floor), box(39, 0, 41, floor), box(41, floor+5, 1, 8)},
			world.Thing{Class: world.Crate, Area: box(40.5, floor, 0.5, 13), Material: physics.Wood},
			hint(world.GoTo, 26, floor), hint(world.ThrowAt, 40.5, floor+9), hint(world.CallBack, 26, floor), rest),
		"a rope in stone": timbered(yard(append(flat[:2:2], box(39.5, floor+3.55, 2, 4), box(46, floor+6, 1, 4)),
			lintel, plate, world.Thing{Class: world.Crate, Area: box(40, floor+2.5, 1, 1), Mass: 50}, rope(40.5, floor+7, floor+3.5),
			hint(world.GoTo, 43.5, floor), hint(world.ThrowAt, 46, floor+9), hint(world.GoTo, 34, floor), hint(world.CallBack, 34, floor),
			until(hint(world.Wait, 34, floor), "a"))),
	}
}

func TestFollowsHintsThroughPuzzlesThatItCannotSolveAlone(t *testing.T) {
	for name, rules := range puzzles() {
		t.Run(name, func(t *testing.T) {
			w, pilot := start(t, rules, world.Settings{}), autopilot.New()
			for w.Outcome() == world.Playing && w.Tick() < 30*second {
				w.Do(pilot.Command(w))
			}
			if w.Outcome() != world.Won {
				t.Errorf("at %v after %d ticks: %v", w.Player().Feet(), w.Tick(), pilot.Trouble())
			}
			rules.Things = slices.DeleteFunc(rules.Things, func(t world.Thing) bool { return t.Class == world.Hint })
			alone := start(t, rules, world.Settings{})
			fly(t, alone, w.Tick()+2*second, nil)
			if alone.Outcome() == world.Won {
				t.Error("it needs no hints")
			}
		})
	}
}

func TestFollowingHintsAllocatesNothing(t *testing.T) {
	for _, name := range []string{"a cliff", "a weight on a rope"} {
		w, pilot := start(t, puzzles()[name], world.Settings{}), autopilot.New()
		if tally := garbage.Count(func() {
			for range 10 * second {
				w.Do(pilot.Command(w))
			}
		}); tally.Ours != 0 {
			t.Errorf("%s: %d allocations, at %v", name, tally.Ours, tally.Where)
		}
	}
}

func TestSaysWhereItFailedAndAtWhichHint(t *testing.T) {
	stone, bare := cliff(10), cliff(10)
	stone.Patches, bare.Things = nil, nil
	for want, rules := range map[string]*world.Level{
		"at hint 1 of 5 (foothold): no knife stuck there": stone,
		"with no hint to follow":                          bare,
	} {
		w, pilot := start(t, rules, world.Settings{}), autopilot.New()
		for w.Tick() < 15*second {
			w.Do(pilot.Command(w))
			if w.Tick() < 5*second && pilot.Trouble() != nil {
				t.Fatalf("too soon: %v", pilot.Trouble())
			}
		}
		if err := pilot.Trouble(); err == nil || !strings.Contains(err.Error(), "the autopilot got stuck at (") || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestClimbsAWoodenCliffWhereverItStands(t *testing.T) {
	testenv.Slow(t)
	for i := range 10 {
		x := 12 + float64(i)/10
		w := start(t, cliff(x), world.Settings{Seed: uint64(i)})
		for pilot := autopilot.New(); w.Player().Feet().Y < floor+12; w.Do(pilot.Command(w)) {
			if w.Tick() > 15*second {
				t.Fatalf("at x = %g: %v", x, pilot.Trouble())
			}
		}
	}
}

func TestFindsItsFootingOnEveryFloorOfATallTower(t *testing.T) {
	const storeys, storey = 12, 6.0
	var floors []physics.Rect
	var hints []world.Thing
	for i := range storeys { // from the top down, with a hole at each end by turns
		y := floor + float64(storeys-i)*storey
		floors = append(floors, box(float64(i%2*4), y-1, 16, 1))
		hints = append(hints, hint(world.GoTo, 10, y))
	}
	rules := yard(append(floors, box(0, 0, 80, floor), box(20, floor+4, 1, storeys*storey+4)), append(hints, hint(world.GoTo, 10, floor))...)
	rules.Size.Y, rules.Start.Y = floor+(storeys+2)*storey, floor+storeys*storey
	foot := *rules
	foot.Start.Y, foot.Things = floor, rules.Things[len(rules.Things)-1:]
	for name, rules := range map[string]*world.Level{"from the top": rules, "from the foot": &foot} {
		w, pilot := start(t, rules, world.Settings{}), autopilot.New()
		for w.Outcome() == world.Playing && w.Tick() < 60*second {
			w.Do(pilot.Command(w))
		}
		if w.Outcome() != world.Won {
			t.Errorf("%s, it ended at %v", name, w.Player().Feet())
		}
	}
}

func TestKeepsStillOnAKnifeThatCarriesIt(t *testing.T) {
	for _, period := range []time.Duration{10 * time.Second, 16 * time.Second, 22 * time.Second} {
		settle := hint(world.Foothold, 13, floor+0.8)
		settle.Hold = time.Second / 2
		w, pilot := start(t, yard([]physics.Rect{box(0, 0, 10, floor)},
			world.Thing{Class: world.Platform, Area: box(13, floor, 1.5, 9), Material: physics.Wood, Travel: physics.Vec{X: 30}, Period: period, When: "go"},
			world.Thing{Class: world.Switch, Area: box(12.3, floor+7, 0, 0), Signal: "go"},
			hint(world.GoTo, 9, floor), settle, hint(world.ThrowAt, 12.3, floor+7.5), until(hint(world.Wait, 12.75, floor+0.8), "never")), world.Settings{}), autopilot.New()
		for w.Player().Position.X < 42 {
			w.Do(pilot.Command(w))
			if p := w.Player(); p.Position.X > 14 && !p.Grounded || w.Tick() > 20*second {
				t.Fatalf("with a period of %v it left the knife, and is at %.1f", period, p.Feet())
			}
		}
	}
}

func TestGivesUpOnAHintAfterGoingBackToTheFlag(t *testing.T) {
	testenv.Slow(t)
	w := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, until(hint(world.Wait, 9, floor), "never")), world.Settings{})
	pilot, retries := autopilot.New(), 0
	for !pilot.GaveUp() && w.Tick() < 2*minute {
		c := pilot.Command(w)
		w.Do(c)
		if c.Buttons.Has(world.Respawn) {
			retries++
		}
	}
	if err := pilot.Trouble(); !pilot.GaveUp() || retries != 2 || !strings.HasSuffix(err.Error(), `(wait): the signals "never" did not hold`) {
		t.Errorf("after %d retries: %v", retries, err)
	}
}
