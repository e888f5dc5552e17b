package pattern_test

import (
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

type v = physics.Vec

func turn(mode, to, term string) string {
	return "<changeDirection><direction type='" + mode + "'>" + to + "</direction><term>" + term + "</term></changeDirection>"
}

func (r *rig) first() *bullet.Bullet {
	for b := range r.pool.All {
		return b
	}
	r.t.Fatal("nothing flies")
	return nil
}

func TestDownIsAlongTheAimAndAimingIsAtTheTarget(t *testing.T) {
	text := top(fire("180", "2"), fire("90", "3"), "<fire><bullet/></fire>")
	r := newRig(t, text, 3, func(f *bullet.Flight) { f.Angle = 30 })
	r.Start(bullet.Shot{Aim: v{X: 5}}, forEver)
	r.play(1)
	r.want("to the right, with no target", v{X: 2}, v{Y: 3}, v{X: 1})

	r = newRig(t, text, 3, nil)
	r.target = &v{X: 13, Y: 4}
	r.Start(bullet.Shot{Position: v{X: 10}, Aim: v{Y: 1}, Carry: v{X: pace}}, forEver)
	r.play(1)
	r.want("upwards, on the run", v{X: 1, Y: 2}, v{X: -2}, v{X: 1.6, Y: 0.8})
}

func TestAnEmitterStopsWithItsTimeItsShooterOrItsRunner(t *testing.T) {
	for name, stop := range map[string]func(*rig, *physics.Body){
		"time":    nil,
		"shooter": func(_ *rig, shooter *physics.Body) { shooter.Destroy() },
		"runner":  func(r *rig, _ *physics.Body) { r.Stop() },
	} {
		r, ticks := newRig(t, top(repeat("999", fire("180", "1"), wait("1"))), 20, nil), forEver
		shooter, err := r.space.NewBody(physics.BodyDef{Shape: physics.Box(1, 1)})
		must(t, err)
		if stop == nil {
			ticks = 5
		}
		r.Start(bullet.Shot{Shooter: shooter}, ticks)
		r.play(5)
		if stop != nil {
			stop(r, shooter)
		}
		r.play(5)
		if r.pool.Counts().Fired != 5 || r.pool.Counts().Live != 5 || r.Running() {
			t.Errorf("by its %s: %+v, and running is %v", name, r.pool.Counts(), r.Running())
		}
	}
}

func TestAPatternWithNoTopActionFiresNothingAndEnds(t *testing.T) {
	for _, text := range []string{"<bulletml/>", "<bulletml><action label='Top'>" + fire("0", "1", wait("1")) + "</action></bulletml>"} {
		r := newRig(t, text, 1, nil)
		r.Start(bullet.Shot{}, forEver)
		r.Hash()
		r.play(1)
		if r.pool.Counts().Fired != 0 || r.Running() {
			t.Errorf("%s: %+v, and running is %v", text, r.pool.Counts(), r.Running())
		}
		p := parse(t, text)
		if count, err := p.Count(9, pattern.MiddleRank, nil); count != 0 || err != nil || !p.Ends(9, pattern.MiddleRank) {
			t.Errorf("%s: counted %d, with the error %v", text, count, err)
		}
	}
}

func TestAScriptEndsWithItsFlightAndLeavesTheBodysNextAlone(t *testing.T) {
	r := newRig(t, top(fire("180", "16", wait("10"), turn("relative", "90", "1")), wait("5"), fire("0", "1")), 1, nil)
	_, err := r.space.NewBody(physics.BodyDef{Position: v{X: 3}, Shape: physics.Box(1, 1)})
	must(t, err)
	r.Start(bullet.Shot{}, forEver)
	r.play(20)
	r.want("the second flight", v{X: -1})
	if r.hits != 1 || r.Running() {
		t.Errorf("%d hits, and running is %v", r.hits, r.Running())
	}
}

func TestAStuckBulletIsSteeredNoMore(t *testing.T) {
	r := newRig(t, top(fire("180", "8", turn("sequence", "0.1", "99"), wait("20"), fire("0", "1"))), 2, func(f *bullet.Flight) { f.Stick = 1 })
	post, err := r.space.NewBody(physics.BodyDef{Position: v{X: 3}, Shape: physics.Box(1, 4), Terrain: true})
	must(t, err)
	post.Material = physics.Wood
	r.Start(bullet.Shot{}, forEver)
	r.play(30)
	if c := r.pool.Counts(); c.Stuck != 1 || c.Fired != 1 || r.Running() {
		t.Errorf("%+v, and running is %v", c, r.Running())
	}
}

func TestAScriptCarriesOnFromWhatGravityHasDone(t *testing.T) {
	r := newRig(t, top(fire("180", "4", wait("28"), turn("relative", "180", "1"))), 1, func(f *bullet.Flight) { f.Gravity = 1 })
	r.Start(bullet.Shot{}, forEver)
	r.play(31)
	const fall = 30 * physics.Tick / pace // in each tick
	r.want("after turning back in the 31st tick", v{X: -4, Y: 30*fall - fall})
}

func TestAWaveKeepsToThePatternsLine(t *testing.T) {
	for name, script := range map[string]string{
		"no script":            "",
		"a sudden direction":   wait("3") + turn("absolute", "180", "1"),
		"a gradual direction":  turn("absolute", "180", "33"),
		"a speed":              wait("3") + "<changeSpeed><speed>4</speed><term>9</term></changeSpeed>",
		"a turn by no degrees": repeat("9", turn("relative", "0", "2"), wait("3")),
	} {
		r := newRig(t, top(fire("180", "4", script)), 1, func(f *bullet.Flight) { f.Wave, f.Wavelength = 1, 5 })
		r.Start(bullet.Shot{}, forEver)
		for tick := 1; tick <= 40; tick++ {
			x := float64(tick) / 4
			r.play(1)
			if r.first().Position().Sub(v{X: x, Y: math.Sin(2 * math.Pi * x / 5)}).Len() > 1e-9 || math.Abs(r.first().Angle()) > 1e-9 {
				t.Fatalf("%s: after %v m it is at %v, and points at %v", name, x, r.first().Position(), r.first().Angle())
			}
		}
	}
}

func TestABodyPointsAlongItsPath(t *testing.T) {
	r := newRig(t, top(fire("180", "1", turn("relative", "-93", "31"))), 1, nil)
	r.Start(bullet.Shot{}, forEver)
	off := func() float64 { return math.Abs(r.first().Angle()-r.first().Velocity().Angle()) * 180 / math.Pi }
	for range 40 {
		r.play(1)
		if off() > 7.1 {
			t.Fatalf("it is %v° off in the turn", off())
		}
	}
	if off() > 1e-6 {
		t.Errorf("it is %v° off after the turn", off())
	}
}

func TestAFullPoolLeavesBulletsOutOrRecyclesThem(t *testing.T) {
	for rule, fired := range map[bullet.WhenFull]int{bullet.Refuse: 2, bullet.Recycle: 8} {
		r := newRig(t, top(repeat("4", fire("180", "1", turn("sequence", "1", "9"), repeat("4", fire("0", "1"))))), 2, nil)
		must(t, r.pool.Fill(2, rule))
		r.Start(bullet.Shot{}, forEver)
		// Of four parents, two fly. The first recycles itself and then the other.
		r.play(20)
		if r.pool.Counts().Fired != fired || r.Running() {
			t.Errorf("%s: %+v", rule, r.pool.Counts())
		}
	}
}

func TestAFaultStopsAllThatRunsAndTheRunnerCanStartAgain(t *testing.T) {
	r := newRig(t, top(fire("180", "1", wait("5"), "<vanish/>"), wait("2"), wait("1/($rank-0.5)")), 2, nil)
	for range 2 {
		r.Start(bullet.Shot{}, forEver)
		r.play(2)
		wantError(t, "the third tick", r.tick(), 4, "division by zero")
		r.play(10)
	}
	r.want("neither has vanished", v{X: 1}, v{X: 1})
}

func TestTheHashFollowsWhatScriptsRemember(t *testing.T) {
	hash := func(ticks string) uint64 {
		r := newRig(t, top(fire("180", "1", wait(ticks), "<vanish/>")), 1, nil)
		r.Start(bullet.Shot{}, forEver)
		r.play(3)
		return r.Hash()
	}
	if first, again, other := hash("9"), hash("9"), hash("10"); first != again || first == other {
		t.Errorf("got %x, %x and %x", first, again, other)
	}
}

func TestCountIsWhatARunnerFires(t *testing.T) {
	text := top(repeat("2 + 4 * $rank", fire("$rand * 360", "1", repeat("3", wait("2"), fire("0", "1"))), wait("10")))
	for ticks, want := range map[int]int{0: 0, 1: 1, 4: 2, 11: 5, 100: 16} {
		r := newRig(t, text, 16, nil)
		r.Start(bullet.Shot{}, ticks)
		r.play(100)
		if got, err := parse(t, text).Count(ticks, pattern.MiddleRank, nil); got != want || r.pool.Counts().Fired != want || err != nil {
			t.Errorf("in %d ticks: counted %d and fired %d, want %d; %v", ticks, got, r.pool.Counts().Fired, want, err)
		}
	}
}

func TestEndsLooksAtFiringAlone(t *testing.T) {
	shot := fire("0", "1", repeat("9999", wait("1")))
	for text, want := range map[string]bool{
		top(wait("99"), shot):                 true,
		top(wait("100"), shot):                false,
		top(repeat("9999", shot, wait("70"))): false,
		top(shot, wait("1/($rank-0.5)")):      false,
	} {
		if got := parse(t, text).Ends(100, pattern.MiddleRank); got != want {
			t.Errorf("got %v for %s", got, text)
		}
	}
}

func TestARunningPatternMakesNoGarbage(t *testing.T) {
	child := fire("$rand * 360", "2", "<accel><vertical>1</vertical><term>9</term></accel>", wait("9"), "<vanish/>")
	text := withParts(top(repeat("9", "<actionRef label='a'><param>$rand</param></actionRef>", wait("1")), wait("30"), wait("1/($rank-0.5)")),
		"<action label='a'>"+fire("180", "$1", turn("aim", "5", "9"), wait("9"), child, "<vanish/>")+"</action>")
	r, faults := newRig(t, text, 18, nil), 0
	r.target = &v{Y: 9}
	tally := garbage.Count(func() {
		for tick := range 200 {
			if tick%50 == 0 {
				r.Start(bullet.Shot{}, forEver)
			}
			if r.tick() != nil {
				faults++
			}
			r.Hash()
		}
	})
	if c := r.pool.Counts(); tally.Ours != 0 || c.Fired != 4*18 || faults != 4 {
		t.Errorf("%d allocations at %v; %d faults; %+v", tally.Ours, tally.Where, faults, c)
	}
}
