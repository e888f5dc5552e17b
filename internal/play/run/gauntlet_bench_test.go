package run

import (
	"flag"
	"strings"
	"testing"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/physics"
	"kniferunner/world"
)

// medianBuild is that of the median win, by its bullets, in the Gauntlet's measured balance.
const medianBuild = "fan"

func lateRoom(b *testing.B, piloted bool) *Run {
	flags := NewFlags(flag.NewFlagSet("late", flag.ContinueOnError))
	flags.Autopilot = piloted
	flags.Taped = !piloted
	r, err := flags.StartGauntlet(gauntlet.State{
		Step: gauntlet.InRoom, Rooms: 13, Door: gauntlet.Door{Room: "gauntlet/citadel-clock"}, Cards: strings.Fields(medianBuild),
	})
	if err != nil {
		b.Fatal(err)
	}
	return r
}

// BenchmarkGauntletTick times the five seconds of the last arena that have the most bullets, as a
// window plays them: each tick is taken as a frame and recorded. The autopilot's thinking is left out.
func BenchmarkGauntletTick(b *testing.B) {
	const timed = 5 * physics.TicksPerSecond
	var commands []world.Command
	sums, densest := []int{0}, timed // Each sum is of the bullets in all ticks so far.
	for r := lateRoom(b, true); r.World().Outcome() == world.Playing; {
		commands = append(commands, r.input(world.Command{}))
		r.World().Do(commands[len(commands)-1])
		sums = append(sums, sums[len(sums)-1]+r.World().Bullets().Counts().Live)
		if end := len(commands); end > timed && sums[end]-sums[end-timed] > sums[densest]-sums[densest-timed] {
			densest = end
		}
	}
	var r *Run
	for b.Loop() {
		if r == nil || r.Ticks() == densest {
			b.StopTimer()
			for r = lateRoom(b, false); r.Ticks() < densest-timed; {
				r.Do(commands[r.Ticks()])
			}
			b.StartTimer()
		}
		r.Do(commands[r.Ticks()])
	}
	b.ReportMetric(float64(sums[densest]-sums[densest-timed])/timed, "bullets")
}
