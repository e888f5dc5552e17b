package autopilot_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/world"
)

// lanternBridge has a pit of 40 m, with a lantern every 10 m.
func lanternBridge() *world.Level {
	l := yard([]physics.Rect{box(0, 0, 20, floor), box(60, 0, 20, floor)}, hint(world.GoTo, 17, floor))
	for x := 27.0; x < 60; x += 10 {
		l.Things = append(l.Things, world.Thing{Class: "lantern", Area: box(x, floor+0.25, 0, 0), Health: 1000}, hint(world.DashTo, x, floor+0.85))
	}
	return l
}

// sheerWall is wooden and 20 m high, with hints too far apart for footholds.
func sheerWall() *world.Level {
	return timbered(yard([]physics.Rect{box(0, 0, 30, floor), box(30, 0, 50, floor+20)},
		hint(world.GoTo, 26, floor), hint(world.DashTo, 30, floor+9), hint(world.DashTo, 30, floor+19.75), hint(world.GoTo, 34, floor+20)))
}

// play lets a pilot play until the run ends, for at most a minute, and calls watch after each tick.
func play(w *world.World, h autopilot.Handicap, watch func()) *autopilot.Pilot {
	pilot := autopilot.Handicapped(h)
	for w.Outcome() == world.Playing && w.Tick() < minute {
		w.Do(pilot.Command(w))
		watch()
	}
	return pilot
}

func TestCrossesAPitOnLanternsWithoutTouchingTheGround(t *testing.T) {
	w, strikes := start(t, lanternBridge(), world.Settings{}), 0
	play(w, autopilot.Handicap{}, func() {
		if p := w.Player(); p.Grounded && p.Position.X > 21 && p.Position.X < 59 {
			t.Errorf("it stood at %.1f", p.Feet())
		}
		for _, e := range w.Events() {
			if e.Kind == world.Arrived && e.Class == "lantern" {
				strikes++
			}
		}
	})
	want(t, w, world.Won)
	if strikes != 4 {
		t.Errorf("it struck %d lanterns of 4", strikes)
	}
}

func TestClimbsAWallByHangingFromSteepKnives(t *testing.T) {
	for _, h := range []autopilot.Handicap{{}, autopilot.Human(1)} {
		w, hung := start(t, sheerWall(), world.Settings{}), false
		play(w, h, func() { hung = hung || w.Player().Hanging })
		want(t, w, world.Won)
		if !hung {
			t.Errorf("%+v: it never hung from a knife", h)
		}
	}
}

func TestDropsOffAKnifeThatItHangsFromJustAboveTheFloor(t *testing.T) {
	rules := timbered(yard([]physics.Rect{box(0, 0, 20, floor+6), box(20, 0, 60, floor)},
		hint(world.GoTo, 20, floor+6), hint(world.DashTo, 24.4, floor), hint(world.GoTo, 27, floor)))
	rules.Start.Y = floor + 6
	w, hung := start(t, rules, world.Settings{}), false
	play(w, autopilot.Handicap{}, func() {
		p := w.Player()
		hung = hung || p.Hanging
		if hung && p.Position.X < 26 && p.Feet().Y > floor+1 {
			t.Fatalf("it went back up to %.1f", p.Feet())
		}
	})
	want(t, w, world.Won)
	if !hung {
		t.Error("it never hung from a knife")
	}
}

func TestJumpsOutOfADashOnlyIfTheNextHintIsFurtherOn(t *testing.T) {
	for next, jumps := range map[float64]bool{50: true, 17: false} {
		rules := timbered(yard([]physics.Rect{box(0, 0, 80, floor), box(20, floor, 0.5, 1.5)}, hint(world.DashTo, 20, floor+0.8), hint(world.GoTo, next, floor)))
		w, jumped := start(t, rules, world.Settings{}), false
		play(w, autopilot.Handicap{}, func() {
			for _, e := range w.Events() {
				jumped = jumped || e.Kind == world.Jumped && e.Amount > 0
			}
		})
		want(t, w, world.Won)
		if jumped != jumps {
			t.Errorf("with the next hint at x = %g, it jumped out: %v", next, jumped)
		}
	}
}

// The Sovereign aims her lances along the very line that a dash to her would take.
func TestDoesNotDashIntoABossesShot(t *testing.T) {
	for quarters := range 5 {
		pause := hint(world.Wait, 14, floor)
		pause.Hold = 1500*time.Millisecond + time.Duration(quarters)*time.Second/4
		rules := yard([]physics.Rect{box(0, 0, 80, floor)}, world.Thing{Class: world.Sovereign, Area: box(20, floor, 0, 0)},
			hint(world.GoTo, 14, floor), pause, hint(world.DashTo, 20, floor+2.2))
		w, pilot := start(t, rules, world.Settings{}), autopilot.New()
		for !w.Signal("sovereign.stunned") && w.Tick() < 10*second {
			w.Do(pilot.Command(w))
		}
		if p := w.Player(); !w.Signal("sovereign.stunned") || p.Health < p.FullHealth {
			t.Errorf("after a pause of %v it was at %.1f with %g health", pause.Hold, p.Feet(), p.Health)
		}
	}
}

func TestFliesOverAWindmillFromWhicheverSailPasses(t *testing.T) {
	const bank, hub, arm, half = 10, 31, 3.5, 0.7 // m
	var cross []physics.Vec
	for quarter := range 4 {
		for _, corner := range []physics.Vec{{X: half, Y: -half}, {X: arm, Y: -half}, {X: arm, Y: half}} {
			cross = append(cross, corner.Rotate(float64(quarter)*math.Pi/2))
		}
	}
	for _, speed := range []float64{-30, -50, -70, -90} {
		rules := yard([]physics.Rect{box(0, 0, 21, bank), box(hub+9, 0, 40, bank)},
			world.Thing{Class: world.Crate, Area: box(hub-arm, bank-1-arm, 2*arm, 2*arm), Form: &world.Form{Polygons: [][]physics.Vec{cross}}, Material: physics.Wood},
			world.Thing{Class: world.Pin, Area: box(hub, bank-1, 0, 0), Speed: speed},
			hint(world.GoTo, 20, bank), hint(world.DashTo, hub, bank+0.8), hint(world.GoTo, 60, bank))
		rules.Start.Y = bank
		for _, h := range []autopilot.Handicap{{}, autopilot.Human(1)} {
			w, turnedBack := start(t, rules, world.Settings{}), false
			play(w, h, func() {
				p := w.Player()
				turnedBack = turnedBack || p.Position.X > hub-arm && p.Velocity.X < -1
			})
			if w.Outcome() != world.Won || turnedBack {
				t.Errorf("%+v at %g degrees a second: %s at %.1f; it turned back: %v", h, speed, w.Outcome(), w.Player().Feet(), turnedBack)
			}
		}
	}
}

func TestDashesToAKnifeInAWoodenEnemy(t *testing.T) {
	post := world.Thing{Class: world.Turret, Area: box(30, floor, 0, 0), Health: 1000, Material: physics.Wood}
	w, arrived := start(t, yard([]physics.Rect{box(0, 0, 80, floor)}, post, hint(world.DashTo, 30, floor+0.5)), world.Settings{}), false
	for pilot := autopilot.New(); w.Tick() < 5*second && !arrived; {
		w.Do(pilot.Command(w))
		arrived = slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Kind == world.Arrived })
	}
	if !arrived {
		t.Errorf("it never dashed, and is at %.1f", w.Player().Feet())
	}
}

func TestWinsTheTrial(t *testing.T) {
	rules := rulesOf(t, "trial")
	for seed := uint64(1); seed <= *seeds; seed++ {
		for _, h := range []autopilot.Handicap{{Seed: seed}, autopilot.Human(seed)} {
			w := start(t, rules, world.Settings{Seed: seed})
			if pilot := play(w, h, func() {}); w.Outcome() != world.Won {
				t.Errorf("%+v: %s at %.1f: %v", h, w.Outcome(), w.Player().Feet(), pilot.Trouble())
			}
		}
	}
}

func TestDashingAllocatesNothing(t *testing.T) {
	for _, rules := range []*world.Level{lanternBridge(), sheerWall()} {
		w, pilot := start(t, rules, world.Settings{}), autopilot.New()
		if tally := garbage.Count(func() {
			for range 5 * second {
				w.Do(pilot.Command(w))
			}
		}); tally.Ours != 0 {
			t.Errorf("%d allocations, at %v", tally.Ours, tally.Where)
		}
	}
}
