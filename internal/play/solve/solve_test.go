package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/core/walk"
	"kniferunner/internal/play/script"
	"kniferunner/internal/play/solve"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// floor is the height of the ground in these scenes, in metres.
const floor = 4

func box(x, y, width, height float64) physics.Rect {
	return physics.Rect{Min: physics.Vec{X: x, Y: y}, Max: physics.Vec{X: x + width, Y: y + height}}
}

func corners(r physics.Rect) []physics.Vec {
	return []physics.Vec{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}
}

// yard is a level 40 m wide that is won at its right edge. It has a floor, and any more ground.
func yard(ground []physics.Rect, things ...world.Thing) *world.Level {
	l := &world.Level{Size: physics.Vec{X: 40, Y: 22}, Start: physics.Vec{X: 3, Y: floor}, Things: things}
	for _, r := range append(ground, box(0, 0, 40, floor)) {
		l.Ground = append(l.Ground, corners(r))
	}
	return l
}

// cliff is too tall to jump, and made of wood.
func cliff() *world.Level {
	face := box(20, floor, 20, 8)
	l := yard([]physics.Rect{face})
	l.Patches = []physics.Patch{{Material: physics.Wood, Points: corners(face)}}
	return l
}

// lanternPit is far too wide to jump.
func lanternPit() *world.Level {
	l := yard(nil, world.Thing{Class: "lantern", Area: box(15, floor+2, 0, 0)}, world.Thing{Class: "lantern", Area: box(26, floor+2, 0, 0)})
	l.Ground = [][]physics.Vec{corners(box(0, 0, 6, floor)), corners(box(32, 0, 8, floor))}
	return l
}

// gated has a gate under a wall, which waits for the signal "open".
func gated(ground []physics.Rect, things ...world.Thing) *world.Level {
	gate := world.Thing{Class: world.Gate, Area: box(30, floor, 1, 3), When: "open"}
	return yard(append(ground, box(30, floor+3, 1, 30)), append(things, gate)...)
}

// hoodedRope holds a weight over a plate. Only a knife that is recalled from a board can cut it.
func hoodedRope() *world.Level {
	board := box(26, 12, 1, 5)
	l := gated(
		[]physics.Rect{board, box(18, 8.5, 1, 6.5), box(21, 8.5, 1, 6.5), box(19, 14, 2, 1)},
		world.Thing{Class: world.Plate, Area: box(18.5, floor, 3, 0.25), Signal: "open", Mass: 50},
		world.Thing{Class: world.Crate, Area: box(19.05, 7.75, 1.9, 1.75), Mass: 60},
		world.Thing{Class: world.Rope, Area: box(20, 9.4, 0, 4.6), Path: &world.Line{Points: []physics.Vec{{X: 20, Y: 14}, {X: 20, Y: 9.4}}}},
	)
	l.Patches = []physics.Patch{{Material: physics.Wood, Points: corners(board)}}
	return l
}

func problemOf(l *world.Level) solve.Problem {
	return solve.Problem{
		NewWorld: func() (*world.World, error) { return world.New(l, world.Settings{Weapons: tuning.Builtin(), Seed: 1}) },
		Seed:     1, Workers: 2,
	}
}

// budget returns a context that ends once a search has simulated some ticks, so no test depends on a clock.
func budget(t *testing.T, p *solve.Problem, ticks int) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	p.Report = func(progress solve.Progress) {
		if progress.Simulated >= ticks {
			cancel()
		}
	}
	return ctx
}

func search(t *testing.T, p solve.Problem, ticks int) solve.Result {
	t.Helper()
	ctx := budget(t, &p, ticks)
	result, err := solve.Solve(ctx, p)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func play(t *testing.T, p solve.Problem, commands []world.Command) *world.World {
	t.Helper()
	w, err := p.NewWorld()
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range commands {
		w.Do(command)
	}
	return w
}

func pressed(commands []world.Command) (buttons world.Input) {
	for _, command := range commands {
		buttons |= command.Buttons
	}
	return buttons
}

func wantFairWin(t *testing.T, p solve.Problem, result solve.Result) {
	t.Helper()
	w := play(t, p, result.Commands)
	if !result.Won || w.Outcome() != world.Won {
		t.Fatalf("after %d ticks of search, the run ends at %.1f, %s", result.Simulated, w.Player().Feet(), w.Outcome())
	}
	if unfair := pressed(result.Commands) & (world.NoDamage | world.Respawn | world.Retry | world.Restart | p.Without); unfair != 0 {
		t.Errorf("it pressed the buttons %b", unfair)
	}
}

func TestEachPuzzleIsWonAndNeedsItsButton(t *testing.T) {
	testenv.Slow(t)
	for name, c := range map[string]struct {
		level *world.Level
		needs world.Input
	}{
		"a step":             {yard([]physics.Rect{box(20, floor, 20, 2)}), world.Jump},
		"a wooden cliff":     {cliff(), world.Fire},
		"a switch up high":   {gated(nil, world.Thing{Class: world.Switch, Area: box(15, 15, 1, 1), Signal: "open"}), world.Fire},
		"a rope in its hood": {hoodedRope(), world.Recall},
		"a pit of lanterns":  {lanternPit(), world.Dash},
	} {
		t.Run(name, func(t *testing.T) {
			p := problemOf(c.level)
			wantFairWin(t, p, search(t, p, 200_000))

			p.Without = c.needs
			if result := search(t, p, 5_000); result.Won || pressed(result.Commands).Has(c.needs) {
				t.Errorf("without its button, won is %t and it pressed %b", result.Won, pressed(result.Commands))
			}
		})
	}
}

func TestAFailedSearchSaysWhatItReached(t *testing.T) {
	const wall = 20 // m
	p := problemOf(yard([]physics.Rect{box(wall, floor, 1, 30)}))
	result := search(t, p, 10_000)
	if x := play(t, p, result.Commands).Player().Feet().X; result.Won || x < wall-2 {
		t.Errorf("won is %t, and the nearest attempt ends at %.1f m", result.Won, x)
	}
	stoodIn := map[int]bool{}
	for _, feet := range result.Reached {
		stoodIn[int(feet.X)] = true
		if feet.X > wall || feet.Y != floor {
			t.Errorf("it stood at %v", feet)
		}
	}
	if len(stoodIn) != wall {
		t.Errorf("it stood in %d of the %d metres before the wall", len(stoodIn), wall)
	}
}

func TestTheWinDependsOnNeitherTheWorkersNorTheHints(t *testing.T) {
	p := problemOf(cliff())
	want := search(t, p, 200_000)

	hinted := cliff()
	hinted.Things = []world.Thing{{Class: world.Hint, Area: box(20, floor+2, 0, 0), Do: world.Foothold}}
	p = problemOf(hinted)
	for _, p.Workers = range []int{1, 3} {
		if got := search(t, p, 200_000); !slices.Equal(got.Commands, want.Commands) || got.Simulated != want.Simulated {
			t.Errorf("%d workers won in %d ticks, and not in %d", p.Workers, len(got.Commands), len(want.Commands))
		}
	}
}

func TestAWinThatANewWorldDoesNotRepeatIsAnError(t *testing.T) {
	p, made := problemOf(yard(nil)), 0
	open := p.NewWorld
	p.NewWorld = func() (*world.World, error) {
		made++
		if made > p.Workers {
			return problemOf(yard([]physics.Rect{box(20, floor, 1, 30)})).NewWorld()
		}
		return open()
	}
	ctx := budget(t, &p, 200_000)
	if _, err := solve.Solve(ctx, p); err == nil {
		t.Error("the win was believed")
	}
}

func hold(buttons world.Input, ticks int) []world.Command {
	return slices.Repeat([]world.Command{{Buttons: buttons}}, ticks)
}

func improve(t *testing.T, p solve.Problem, commands []world.Command, ticks int) (solve.Result, error) {
	ctx := budget(t, &p, ticks)
	return solve.Improve(ctx, p, commands)
}

func TestImproveCutsOutWaitsAndDetours(t *testing.T) {
	testenv.Slow(t)
	p := problemOf(yard(nil))
	dawdle := slices.Concat(hold(0, 100), hold(world.Right, 90), hold(world.Left, 60), hold(0, 50), hold(world.Right, 300))
	result, err := improve(t, p, dawdle, 60_000)
	if err != nil {
		t.Fatal(err)
	}
	wantFairWin(t, p, result)
	if straight := (40 - 3) / walk.RunSpeed * physics.TicksPerSecond; float64(len(result.Commands)) > 1.1*straight {
		t.Errorf("the run takes %d ticks, and running straight there %g", len(result.Commands), straight)
	}
}

func TestImproveLeavesOutPressesThatGainNothing(t *testing.T) {
	testenv.Slow(t)
	p := problemOf(yard(nil))
	fidget := slices.Repeat(slices.Concat(hold(world.Right, 20), hold(world.Right|world.Recall, 5), hold(world.Right|world.Fire, 5)), 10)
	result, err := improve(t, p, fidget, 150_000)
	if err != nil {
		t.Fatal(err)
	}
	wantFairWin(t, p, result)
	if presses := solve.Presses(0, result.Commands); presses != 1 {
		t.Errorf("running to the exit takes %d presses:\n%s", presses, script.Format(result.Commands))
	}
}

func TestImproveNeverGivesALongerRun(t *testing.T) {
	p := problemOf(yard(nil))
	straight := hold(world.Right, 300)
	result, err := improve(t, p, straight, 10_000)
	if err != nil {
		t.Fatal(err)
	}
	wantFairWin(t, p, result)
	if before := play(t, p, straight).Score().Ticks; len(result.Commands) > before {
		t.Errorf("%d ticks became %d", before, len(result.Commands))
	}
}

func TestImproveRefusesARunThatIsNoFairWin(t *testing.T) {
	p := problemOf(yard(nil))
	p.Without = world.Fire
	for name, commands := range map[string][]world.Command{
		"empty":     nil,
		"too short": hold(world.Right, 60),
		"assisted":  hold(world.Right|world.NoDamage, 300),
		"forbidden": hold(world.Right|world.Fire, 300),
	} {
		if _, err := improve(t, p, commands, 10_000); !errors.Is(err, solve.ErrBadRun) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

func campaignProblem(t *testing.T, name string) solve.Problem {
	l, err := level.Load(name, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return problemOf(l.Rules)
}

// Two cores simulate more than this budget of each of these levels in the command's two minutes.
func TestWinsEightShortLevels(t *testing.T) {
	testenv.Thorough(t)
	for _, name := range []string{"orchard", "timberline", "windmills", "watchtower", "ricochet", "boulder", "clockwork", "gallery"} {
		t.Run(name, func(t *testing.T) {
			p := campaignProblem(t, name)
			wantFairWin(t, p, search(t, p, 1_000_000))
		})
	}
}
