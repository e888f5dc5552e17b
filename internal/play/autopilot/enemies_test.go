package autopilot_test

import (
	"testing"

	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

func foe(class world.Class, x, y float64) world.Thing {
	return world.Thing{Class: class, Area: box(x, y, 0, 0), Group: "foe"}
}

// duels are shut by a gate at x = 35, in a wooden wall, until their enemy is dead.
func duels() map[string]*world.Level {
	room := func(things ...world.Thing) *world.Level {
		gate := world.Thing{Class: world.Gate, Area: box(35, floor, 1, 2), When: "foe"}
		l := timbered(yard([]physics.Rect{box(0, 0, 80, floor), box(35, floor+2, 2, 24)}, append(things, gate)...))
		l.Size.X = 45
		return l
	}
	with := func(l *world.Level, ground ...physics.Rect) *world.Level {
		l.Ground = append(l.Ground, yard(ground).Ground...)
		return l
	}
	pen := room(foe(world.Beetle, 22, floor), world.Thing{Class: world.Crate, Area: box(20.2, floor+5, 3.6, 0.6), Mass: 60}, rope(22, floor+10, floor+5.6),
		hint(world.ThrowAt, 22, floor+8), until(hint(world.Wait, 15, floor), "foe"))
	behind, through := hint(world.ThrowAt, 35, floor+2.5), hint(world.CallBack, 31, floor+1)
	return map[string]*world.Level{
		"guard":               room(foe(world.Guard, 31, floor), behind, through),
		"batter":              room(foe(world.Batter, 31, floor), behind, through),
		"beetle":              with(pen, box(19, floor, 1, 1), box(24, floor, 1, 1)),
		"charger at a barrel": room(foe(world.Charger, 30, floor), world.Thing{Class: world.Barrel, Area: box(14, floor, 0, 0)}, until(hint(world.Wait, 19, floor), "foe")),
		"charger at the side": room(foe(world.Charger, 20, floor), hint(world.ThrowAt, 20, floor+0.5)),
		"charger at a wall":   with(room(foe(world.Charger, 20, floor), hint(world.ThrowAt, 20, floor+0.5)), box(0, floor, 1, 20)),
		"weaver":              room(foe(world.Weaver, 25, floor+9), hint(world.ThrowAt, 25, floor+10)),
	}
}

func TestBeatsEachEnemyWithHints(t *testing.T) {
	for name, rules := range duels() {
		for who, handicap := range map[string]autopilot.Handicap{"perfect": {}, "human": autopilot.Human(1)} {
			w, pilot := start(t, rules, world.Settings{}), autopilot.Handicapped(handicap)
			for w.Outcome() == world.Playing && w.Tick() < 25*second {
				w.Do(pilot.Command(w))
			}
			if p := w.Player(); w.Outcome() != world.Won || who == "perfect" && p.Health < p.FullHealth {
				t.Errorf("%s, %s: %s at %.1f with %g health: %v", name, who, w.Outcome(), p.Feet(), p.Health, pilot.Trouble())
			}
		}
	}
}

func TestThrowsAgainIfThereIsNoKnifeToRecallThroughAGuard(t *testing.T) {
	w, pilot := start(t, duels()["guard"], world.Settings{}), autopilot.New()
	for w.Outcome() == world.Playing && w.Tick() < 25*second {
		c := pilot.Command(w)
		if w.Score().Shots == 0 {
			c.Aim = -90 // The first throw goes into the floor.
		}
		if w.Bullets().Counts().Stuck > 0 && w.Score().Shots == 1 {
			c.Buttons |= world.Recall
		}
		w.Do(c)
	}
	want(t, w, world.Won)
}

func TestPassesWhatItCannotHurtWithoutAThrow(t *testing.T) {
	for _, class := range []world.Class{world.Guard, world.Beetle, world.Charger, world.Batter} {
		w := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, foe(class, 30, floor)), world.Settings{})
		fly(t, w, 10*second, nil) // the run alone takes 7.7 s
		if p := w.Player(); w.Outcome() != world.Won || w.Score().Shots > 0 || p.Health < p.FullHealth {
			t.Errorf("%s: %s with %g health, after %d throws", class, w.Outcome(), p.Health, w.Score().Shots)
		}
	}
}

// downpour keeps the player under weavers that cannot die, in a room as wide as the view.
func downpour(weapon string, xs ...float64) *world.Level {
	l := yard([]physics.Rect{box(0, 0, 80, floor)}, until(hint(world.Wait, 18, floor), "never"))
	l.Start.X = 18
	for _, x := range xs {
		l.Things = append(l.Things, world.Thing{Class: world.Weaver, Area: box(x, floor+14, 0, 0), Weapon: weapon, Health: 1e6})
	}
	return l
}

func TestCarvesThroughEachWeave(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		weapon string
		xs     []float64
	}{{"weave-lace", []float64{20}}, {"weave-rain", []float64{20}}, {"weave-storm", []float64{12, 20, 28}}} {
		w, cut := start(t, downpour(c.weapon, c.xs...), world.Settings{}), 0
		fly(t, w, 16*second, func() {
			for _, e := range w.Events() {
				if e.Kind == world.Cut {
					cut++
				}
			}
		})
		if p := w.Player(); p.Health < p.FullHealth*0.8 || cut == 0 {
			t.Errorf("%s: %g health left, with %d cut", c.weapon, p.Health, cut)
		}
	}
}

func TestDuelsAllocateNothing(t *testing.T) {
	for _, name := range []string{"batter", "weaver"} {
		w, pilot := start(t, duels()[name], world.Settings{}), autopilot.New()
		if tally := garbage.Count(func() {
			for range 5 * second {
				w.Do(pilot.Command(w))
			}
		}); tally.Ours != 0 {
			t.Errorf("%s: %d allocations, at %v", name, tally.Ours, tally.Where)
		}
	}
}

// BenchmarkStorm times the pilot alone, for a tick among three weavers' bullets.
func BenchmarkStorm(b *testing.B) {
	w, pilot := start(b, downpour("weave-storm", 12, 20, 28), world.Settings{}), autopilot.New()
	for w.Tick() < 9*second {
		w.Step(0)
	}
	for b.Loop() {
		pilot.Command(w)
	}
	b.ReportMetric(float64(w.Bullets().Counts().Live), "bullets")
}
