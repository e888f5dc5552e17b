package bench_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/siege"
	"kniferunner/internal/lab/storm"
	"kniferunner/physics"
)

// A side is one of two things that are compared. A round of it is so many steps.
type side struct {
	name  string
	steps int
	step  func() error
}

// round returns the mean milliseconds of processor time in a step.
func (s side) round(b *testing.B) float64 { return s.roundBy(b, bench.CPUTime) }

func wallTime() time.Duration { return time.Duration(time.Now().UnixNano()) }

func (s side) roundBy(b *testing.B, clock func() time.Duration) float64 {
	runtime.GC() // or it would pay for the other side's garbage
	began := clock()
	repeat(b, s.steps, s.step)
	return float64(clock()-began) / float64(time.Millisecond) / float64(s.steps)
}

func repeat(b *testing.B, times int, step func() error) {
	for range times {
		must(b, step())
	}
}

func must(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}

// compare times two sides in turns, so that whatever else the machine does slows both,
// and reports the medians of their rounds and of the ratios of the first to the second.
func compare(b *testing.B, over, under side) { compareBy(b, bench.CPUTime, over, under) }

func compareBy(b *testing.B, clock func() time.Duration, over, under side) {
	var overs, unders, ratios []float64
	for b.Loop() {
		o, u := over.roundBy(b, clock), under.roundBy(b, clock)
		overs, unders, ratios = append(overs, o), append(unders, u), append(ratios, o/u)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(overs), over.name+"-ms")
	b.ReportMetric(median(unders), under.name+"-ms")
	b.ReportMetric(median(ratios), "ratio")
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// stormSide's round is one whole swing of the movers, so that all rounds are alike.
func stormSide(b *testing.B, name string, engine storm.Engine, knives int) side {
	const swing = 120 // ticks
	s, err := storm.New(engine, knives, 1)
	must(b, err)
	repeat(b, storm.WarmUp, s.Step)
	return side{name, swing, s.Step}
}

// The ratio should be 10 or less, and the aim is 5.
func BenchmarkSweptOverFlat(b *testing.B) {
	compare(b, stormSide(b, "swept", storm.Swept, 10_000), stormSide(b, "flat", storm.Flat, 10_000))
}

// The ratio should be 12 or less. So many knives are moved on several cores, so this goes by the clock.
func BenchmarkSweptOverFlatByTheClock(b *testing.B) {
	compareBy(b, wallTime, stormSide(b, "swept", storm.Swept, 100_000), stormSide(b, "flat", storm.Flat, 100_000))
}

// The ratio should be 12 or less.
func BenchmarkTenTimesTheKnives(b *testing.B) {
	compare(b, stormSide(b, "100000", storm.Swept, 100_000), stormSide(b, "10000", storm.Swept, 10_000))
}

func siegeSide(b *testing.B, engine physics.Engine, ticks int) side {
	s, err := siege.New(engine, siege.Bullets, 1)
	must(b, err)
	repeat(b, storm.WarmUp, s.Step)
	return side{string(engine), ticks, s.Step}
}

// The ratio should be 30 or more. The pooled side takes about a minute to warm up.
func BenchmarkSiegePooledOverSwept(b *testing.B) {
	compare(b, siegeSide(b, physics.Pooled, 6), siegeSide(b, physics.Swept, 60))
}

// Each step restores a snapshot, and saves it again. With two, they take turns, so that each restore
// undoes half a second. The ratio should be 25 or less.
func BenchmarkSaveAndRestoreOverFlat(b *testing.B) {
	for _, count := range []int{1, 2} {
		b.Run(fmt.Sprint("snapshots=", count), func(b *testing.B) {
			s, err := storm.New(storm.Swept, 10_000, 1)
			must(b, err)
			repeat(b, storm.WarmUp, s.Step)
			snapshots := make([]physics.Snapshot, count)
			for i := range snapshots {
				repeat(b, 30, s.Step)
				s.Space().Save(&snapshots[i])
			}
			turn := 0
			restoreAndSave := func() error {
				next := &snapshots[turn%count]
				turn++
				err := s.Space().Restore(next)
				s.Space().Save(next)
				return err
			}
			compare(b, side{"snapshot", 20, restoreAndSave}, stormSide(b, "flat", storm.Flat, 10_000))
			b.ReportMetric(float64(snapshots[0].Size())/1e6, "MB")
		})
	}
}
