package bench_test

import (
	"slices"
	"testing"

	"kniferunner/assets/load"
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/world"
)

func readLevel(tb testing.TB, name string) (*world.Level, world.Settings) {
	tb.Helper()
	rules, settings, _, err := load.World(name)
	if err != nil {
		tb.Fatal(err)
	}
	settings.Seed = 1
	return rules, settings
}

func newWorld(tb testing.TB, rules *world.Level, settings world.Settings) *world.World {
	tb.Helper()
	w, err := world.New(rules, settings)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func loadLevel(tb testing.TB, name string) *world.World {
	tb.Helper()
	rules, settings := readLevel(tb, name)
	return newWorld(tb, rules, settings)
}

// autopilotRun plays a world to its end, or for three minutes, and returns the commands.
func autopilotRun(w *world.World) (commands []world.Command) {
	for pilot := autopilot.New(); w.Outcome() == world.Playing && w.Tick() < 180*second; {
		commands = append(commands, pilot.Command(w))
		w.Do(commands[len(commands)-1])
	}
	return commands
}

// Each ratio should be 2 or less. A load reads the map and its weapons, and builds the world.
func BenchmarkLoadOverOrchard(b *testing.B) {
	loading := func(name string) side {
		return side{name, 1, func() error {
			loadLevel(b, name)
			return nil
		}}
	}
	for _, name := range slices.DeleteFunc(level.Names(), func(name string) bool { return name == "orchard" }) {
		b.Run(name, func(b *testing.B) { compare(b, loading(name), loading("orchard")) })
	}
}

// replaying returns a side whose one step is the whole of a level's run, and the ticks in that.
func replaying(b *testing.B, name string) (run side, ticks int) {
	commands, w := autopilotRun(loadLevel(b, name)), loadLevel(b, name)
	var start world.Snapshot
	w.Save(&start)
	return side{name, 1, func() error {
		err := w.Restore(&start)
		for _, c := range commands {
			w.Do(c)
		}
		return err
	}}, len(commands)
}

// The ratio should be 5 or less. A level's figure is the mean tick of the autopilot's run, without the autopilot.
func BenchmarkQuarryOverMedianLevel(b *testing.B) {
	names := level.Names()
	runs, ticks, rounds := make([]side, len(names)), make([]int, len(names)), make([][]float64, len(names))
	for i, name := range names {
		runs[i], ticks[i] = replaying(b, name)
	}
	for b.Loop() {
		for i, run := range runs {
			rounds[i] = append(rounds[i], run.round(b)/float64(ticks[i]))
		}
	}
	means := make([]float64, len(names))
	for i, name := range names {
		means[i] = median(rounds[i])
		b.ReportMetric(1000*means[i], name+"-µs")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(means[slices.Index(names, "quarry")]/median(means), "ratio")
}

func BenchmarkQuarryRun(b *testing.B) {
	run, ticks := replaying(b, "quarry")
	for b.Loop() {
		must(b, run.step())
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*ticks), "µs/tick")
}
