package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/script"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// A course is a part of the level trial, in which any number of runs can be timed.
type course struct {
	t      *testing.T
	world  *world.World
	start  world.Snapshot
	metres float64
	gain   func(feet physics.Vec) float64 // It returns how many of those have been covered.
}

func newCourse(t *testing.T, from physics.Vec, metres float64, along physics.Vec) *course {
	c := &course{t: t, metres: metres, gain: func(feet physics.Vec) float64 { return feet.Sub(from).Dot(along) }}
	c.world = mustNew(t, rulesOf(t, level.Trial), world.Settings{Weapons: tuning.Builtin(), Resume: &from})
	c.world.Save(&c.start)
	return c
}

func theStraight(t *testing.T) *course { return newCourse(t, v(6, 4), 174, v(1, 0)) }

// theWall ends 7 m below the top, so that there is wood above every throw.
func theWall(t *testing.T) *course { return newCourse(t, v(269.5, 4), 35, v(0, 1)) }

// play returns the mean speed of a run in m/s, up to the course's end or else as far as it got.
func (c *course) play(commands []world.Command) (speed float64, finished bool) {
	if err := c.world.Restore(&c.start); err != nil {
		c.t.Fatal(err)
	}
	farthest := 0.0
	for tick, command := range commands {
		c.world.Do(command)
		farthest = max(farthest, c.gain(c.world.Player().Feet()))
		if farthest >= c.metres {
			return c.metres * physics.TicksPerSecond / float64(tick+1), true
		}
	}
	return farthest * physics.TicksPerSecond / float64(len(commands)), false
}

func trialScript(t *testing.T, name string) (commands []world.Command) {
	s, err := script.Load(filepath.Join("testdata", "trial", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	for command, more := s.Next(); more; command, more = s.Next() {
		commands = append(commands, command)
	}
	return commands
}

func TestAChainOfDashesIsHalfAsFastAgainAsRunning(t *testing.T) {
	speed, finished := theStraight(t).play(trialScript(t, "straight"))
	t.Logf("%.1f m/s", speed)
	if !finished || speed < 1.5*runSpeed {
		t.Errorf("it goes at %.1f m/s, and finished is %v", speed, finished)
	}
}

func TestAChainOfDashesClimbsHalfAsFastAgainAsTheBestMashing(t *testing.T) {
	wall := theWall(t)
	chain, finished := wall.play(trialScript(t, "wall"))
	mashing, _ := wall.play(trialScript(t, "mashing"))
	t.Logf("%.1f m/s, and %.1f by mashing", chain, mashing)
	if !finished || mashing < 5 || chain < 1.5*mashing {
		t.Errorf("it climbs at %.1f m/s and mashing at %.1f, and finished is %v", chain, mashing, finished)
	}
}

// mash holds right and throw for some seconds, and presses jump and dash once in so many ticks, or with 0 never.
func mash(seconds int, aim float64, jumpEvery, dashEvery int) []world.Command {
	commands := make([]world.Command, seconds*physics.TicksPerSecond)
	for tick := range commands {
		c := &commands[tick]
		*c = world.Command{Buttons: world.Right | world.Fire, Aimed: aim != 0, Aim: aim}
		if jumpEvery > 0 && tick%jumpEvery < jumpEvery/2 {
			c.Buttons |= world.Jump
		}
		if dashEvery > 0 && tick%dashEvery < dashEvery/2 {
			c.Buttons |= world.Dash
		}
	}
	return commands
}

// With no aim it tries any rhythm. With one, it tries those of three presses a second or more.
func TestNoMashingClimbsFasterThanItsScript(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	wall := theWall(t)
	best, _ := wall.play(trialScript(t, "mashing"))
	try := func(aim float64, jumpEvery, dashEvery int) {
		if speed, _ := wall.play(mash(5, aim, jumpEvery, dashEvery)); speed > best {
			t.Errorf("aiming at %v°, with a jump every %d ticks and a dash every %d, climbs at %.2f m/s; the script does %.2f", aim, jumpEvery, dashEvery, speed, best)
		}
	}
	for jumpEvery := 4; jumpEvery <= 44; jumpEvery += 2 {
		try(0, jumpEvery, 0)
		try(0, jumpEvery, 8)
	}
	for _, aim := range []float64{45, 70, 80, 84, 86, 87, 87.5, 88, 88.2, 88.4, 88.6, 88.8, 89} {
		for _, jumpEvery := range []int{0, 6, 8, 10, 12, 14, 16, 18, 20} {
			try(aim, jumpEvery, 8)
		}
	}
}

func TestNoMashingIsAsFastAsTheChainOnTheStraight(t *testing.T) {
	t.Parallel()
	straight := theStraight(t)
	chain, _ := straight.play(trialScript(t, "straight"))
	for every := 6; every <= 20; every += 2 {
		for _, dashEvery := range []int{every, 8} {
			if speed, _ := straight.play(mash(12, 0, every, dashEvery)); speed >= chain {
				t.Errorf("a jump every %d ticks and a dash every %d go at %.1f m/s, and the chain at %.1f", every, dashEvery, speed, chain)
			}
		}
	}
}

// A press is one stretch of ticks for which a button is held.
type press struct {
	button   world.Input
	from, to int
}

const chainButtons = world.Fire | world.Dash | world.Jump

func pressesOf(commands []world.Command) (presses []press) {
	for _, button := range []world.Input{world.Fire, world.Dash, world.Jump} {
		for tick, c := range commands {
			if !c.Buttons.Has(button) {
				continue
			}
			if tick == 0 || !commands[tick-1].Buttons.Has(button) {
				presses = append(presses, press{button: button, from: tick})
			}
			presses[len(presses)-1].to = tick + 1
		}
	}
	return presses
}

// mistimed returns some commands with each press moved by so many ticks.
func mistimed(commands []world.Command, late func(i int, p press) int) []world.Command {
	moved := slices.Clone(commands)
	for i := range moved {
		moved[i].Buttons &^= chainButtons
	}
	for i, p := range pressesOf(commands) {
		by := late(i, p)
		for tick := p.from + by; tick < p.to+by; tick++ {
			moved[tick].Buttons |= p.button
		}
	}
	return moved
}

func TestAChainStillWorksWithEachPressThreeTicksEarlyOrLate(t *testing.T) {
	t.Parallel()
	const off = 3
	for name, each := range map[string]struct {
		course *course
		least  float64 // m/s
	}{
		"straight": {theStraight(t), 1.5 * runSpeed},
		"wall":     {theWall(t), runSpeed},
	} {
		commands, slowest := trialScript(t, name), math.Inf(1)
		try := func(how string, late func(int, press) int) {
			speed, finished := each.course.play(mistimed(commands, late))
			slowest = min(slowest, speed)
			if !finished || speed < each.least {
				t.Errorf("%s, with %s: %.1f m/s, and finished is %v", name, how, speed, finished)
			}
		}
		for _, by := range []int{-off, off} {
			for only := range pressesOf(commands) {
				try(fmt.Sprintf("press %d moved by %d", only, by), func(i int, _ press) int { return map[int]int{only: by}[i] })
			}
			for _, button := range []world.Input{world.Fire, world.Dash, world.Jump, chainButtons} {
				try(fmt.Sprintf("the buttons %d moved by %d", button, by), func(_ int, p press) int { return map[bool]int{true: by}[button.Has(p.button)] })
			}
		}
		for seed := range uint64(20) {
			rng := rand.New(rand.NewPCG(seed, 0))
			try(fmt.Sprint("every press moved, on seed ", seed), func(int, press) int { return off * (2*rng.IntN(2) - 1) })
		}
		t.Logf("%s: at worst %.1f m/s", name, slowest)
	}
}
