package bench_test

import (
	"sync"
	"testing"
	"time"

	"kniferunner/assets/load"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/storm"
	"kniferunner/physics"
	"kniferunner/world"
)

// Under -race, this also fails if two games write to anything that they share.
func TestGamesOfOneLevelPlaySideBySideAsEachDoesAlone(t *testing.T) {
	rules, _, err := load.Level("quarry")
	if err != nil {
		t.Fatal(err)
	}
	play := func() uint64 {
		w, err := world.New(rules, world.Settings{Weapons: tuning.Builtin()})
		if err != nil {
			t.Error(err)
			return 0
		}
		for tick := range 10 * second {
			w.Step(world.Right | world.Fire | world.NoDamage | []world.Input{world.Jump, world.Recall}[tick/30%2])
		}
		return w.Hash()
	}
	var hashes [2]uint64
	var group sync.WaitGroup
	for i := range hashes {
		group.Go(func() { hashes[i] = play() })
	}
	group.Wait()
	if alone := play(); hashes != [2]uint64{alone, alone} {
		t.Errorf("side by side they end in %x, and alone in %x", hashes, alone)
	}
}

// BenchmarkTwoWorlds reports how many times as fast two worlds run on a goroutine each as
// in turn. On two cores the most is 2. It goes by the clock, so it needs a quiet machine.
func BenchmarkTwoWorlds(b *testing.B) {
	for name, build := range map[string]func() side{
		"storm": func() side { return stormSide(b, "", storm.Swept, 10_000) },
		"siege": func() side { return siegeSide(b, physics.Swept, 60) },
	} {
		b.Run(name, func(b *testing.B) {
			worlds := []side{build(), build()}
			play := func(s side) {
				for range s.steps {
					if err := s.step(); err != nil {
						b.Error(err)
					}
				}
			}
			var gains []float64
			for b.Loop() {
				began := time.Now()
				for _, s := range worlds {
					play(s)
				}
				inTurn := time.Since(began)
				var group sync.WaitGroup
				for _, s := range worlds {
					group.Go(func() { play(s) })
				}
				group.Wait()
				gains = append(gains, float64(inTurn)/float64(time.Since(began)-inTurn))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(gains), "ratio")
		})
	}
}
