package autopilot

import (
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/physics"
	"kniferunner/world"
)

// course has a step, a slope, a ledge, a low roof, a wall and a lift, all in one view.
func course(tb testing.TB, start physics.Vec) *world.World {
	tb.Helper()
	type line = []physics.Vec
	w, err := world.New(&world.Level{
		Size:  physics.Vec{X: world.ViewWidth, Y: 20},
		Start: start,
		Ground: []line{
			{{}, {X: 40}, {X: 40, Y: 12}, {X: 36, Y: 12}, {X: 36, Y: 4}, {X: 24, Y: 4}, {X: 20, Y: 2}, {X: 6, Y: 2}, {X: 6, Y: 4}, {Y: 4}},
			{{X: 25, Y: 7}, {X: 29, Y: 7}, {X: 29, Y: 8}, {X: 25, Y: 8}},
		},
		Ledges: []line{{{X: 10, Y: 4.5}, {X: 14, Y: 4.5}}},
		Things: []world.Thing{{
			Class: world.Platform, OneWay: true, Travel: physics.Vec{Y: 2},
			Area: physics.Rect{Min: physics.Vec{X: 15, Y: 3}, Max: physics.Vec{X: 18, Y: 3.5}},
		}},
	}, world.Settings{})
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// watch has a new pilot take in a world in which the player stands still.
func watch(w *world.World) *Pilot {
	p := New()
	for range physics.TicksPerSecond { // The lift's path shows once it has gathered speed.
		p.Command(w)
		w.Step(0)
	}
	p.scene.look(w, &p.eyes)
	p.chart.watchLifts(&p.scene)
	p.self = figureOf(w)
	p.self.follow(&p.scene.player, 0)
	p.self.land(p.self.feet.Y+clearance, 0, &p.chart)
	p.move = standStill()
	return p
}

// The figure is a model of its own only because the real controller is too slow to imagine with.
// It knows nothing of the nudge past corners, so a few moves that graze one end elsewhere.
func TestTheFigureEndsAMoveWhereTheRealPlayerDoes(t *testing.T) {
	const (
		moves      = 60  // from each start
		tolerance  = 0.5 // m, which is a column of the chart
		leastShare = 0.95
	)
	starts := []physics.Vec{{X: 4, Y: 4}, {X: 8, Y: 2}, {X: 12, Y: 4.5}, {X: 19, Y: 2}, {X: 23, Y: 3.5}, {X: 27, Y: 4}, {X: 32, Y: 4}}
	agreed := 0
	for s, start := range starts {
		w := course(t, start)
		p := watch(w)
		var standing world.Snapshot
		w.Save(&standing)
		for i := range moves {
			if err := w.Restore(&standing); err != nil {
				t.Fatal(err)
			}
			p.rng.Seed(uint64(s), uint64(i))
			m, imagined := p.invent(2*i), p.self
			for tick := 1; tick <= horizon; tick++ {
				in := m.buttons(&imagined)
				imagined.step(in, tick, &p.chart, &p.scene.room)
				w.Step(in)
			}
			if imagined.feet.Sub(w.Player().Feet()).Len() <= tolerance {
				agreed++
			}
		}
	}
	share := float64(agreed) / float64(moves*len(starts))
	t.Logf("%.1f%% of %d moves agree", 100*share, moves*len(starts))
	if share < leastShare {
		t.Errorf("want at least %g%%", 100*leastShare)
	}
}

func TestTheFigureFliesOutOfADashAsTheRealPlayerDoes(t *testing.T) {
	const ticks, tolerance = 30, 0.1 // m
	post := []physics.Vec{{X: 15, Y: 2}, {X: 15.5, Y: 2}, {X: 15.5, Y: 3}, {X: 15, Y: 3}}
	for _, run := range []world.Input{0, world.Left, world.Right} {
		w, err := world.New(&world.Level{
			Size: physics.Vec{X: 80, Y: 20}, Start: physics.Vec{X: 3, Y: 2},
			Ground:  [][]physics.Vec{{{}, {X: 80}, {X: 80, Y: 2}, {Y: 2}}, post},
			Patches: []physics.Patch{{Material: physics.Wood, Points: post}},
		}, world.Settings{Weapons: tuning.Builtin()})
		if err != nil {
			t.Fatal(err)
		}
		w.Step(world.Fire)
		for !w.Player().Dashing && w.Tick() < physics.TicksPerSecond {
			w.Step(world.Dash)
		}
		w.Step(world.Jump)
		p := New()
		p.Command(w)
		p.self.follow(&p.scene.player, world.Jump)
		if !p.self.coasting {
			t.Fatal("the player has not jumped out of a dash")
		}
		for tick := 1; tick <= ticks; tick++ {
			p.self.step(run|world.Jump, tick, &p.chart, &p.scene.room)
			w.Step(run | world.Jump)
		}
		if feet := w.Player().Feet(); p.self.feet.Sub(feet).Len() > tolerance {
			t.Errorf("holding %v, the figure is at %.2f and the player at %.2f", run, p.self.feet, feet)
		}
	}
}

// runAndJump goes to and fro over the course.
func runAndJump(tick int) world.Input {
	in := world.Right
	if tick%240 >= 120 {
		in = world.Left
	}
	if tick%60 < 30 {
		in |= world.Jump
	}
	return in
}

// BenchmarkImaginedTick compares a tick of the figure with one of the real player, in a world that
// holds little else.
func BenchmarkImaginedTick(b *testing.B) {
	start := physics.Vec{X: 8, Y: 2}
	b.Run("figure", func(b *testing.B) {
		p := watch(course(b, start))
		for tick := 0; b.Loop(); tick++ {
			p.self.step(runAndJump(tick), 1+tick%longestMove, &p.chart, &p.scene.room)
		}
	})
	b.Run("real", func(b *testing.B) {
		w := course(b, start)
		for tick := 0; b.Loop(); tick++ {
			w.Step(runAndJump(tick))
		}
	})
}
