package autopilot_test

import (
	"runtime"
	"testing"

	"kniferunner/internal/play/autopilot"
	"kniferunner/world"
)

// timeDensestSecond times World.Do alone, in the second of a run that has the most hostile
// bullets in view. The run is played up to that second again and again with the clock
// stopped, so -benchtime 600x saves a long wait.
func timeDensestSecond(b *testing.B, begin func() *world.World) {
	var commands []world.Command
	densest, most := 0, 0
	for w, pilot := begin(), autopilot.New(); w.Outcome() == world.Playing && w.Tick() < 4*minute; {
		commands = append(commands, pilot.Command(w))
		w.Do(commands[len(commands)-1])
		if n := bulletsInView(w); n > most {
			densest, most = w.Tick(), n
		}
	}
	var w *world.World
	from := min(densest-second/2, len(commands)-second)
	for b.Loop() {
		if w == nil || w.Tick() == from+second {
			b.StopTimer()
			for w = begin(); w.Tick() < from; {
				w.Do(commands[w.Tick()])
			}
			runtime.GC() // or the ticks would pay for the loading
			b.StartTimer()
		}
		w.Do(commands[w.Tick()])
	}
	b.ReportMetric(float64(most), "bullets")
}

// A tenth of a frame is 1.67 ms.
func BenchmarkBossTick(b *testing.B) {
	timeDensestSecond(b, func() *world.World { return throneRoom(b, "wasp") })
}

// No level of the campaign has more bullets at once than this one.
func BenchmarkTempestTick(b *testing.B) {
	rules := rulesOf(b, "tempest")
	timeDensestSecond(b, func() *world.World { return start(b, rules, world.Settings{Seed: 1}) })
}
