package pattern_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

// The swarm fires 100 bullets a tick that each live 100 ticks, and steers them all.
const (
	swarmFile                = "testdata/swarm.xml"
	swarmRate, swarmLife     = 100, 100
	swarmSize                = swarmRate * swarmLife
	warmUp, ticksInEachRound = 2 * swarmLife, swarmLife
)

func swarm(t testing.TB) string {
	text, err := os.ReadFile(swarmFile)
	must(t, err)
	return string(text)
}

func swarmFlight(f *bullet.Flight) { f.Lifetime = swarmLife * time.Second / physics.TicksPerSecond }

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// timeTicks returns the mean milliseconds of processor time in a tick.
func timeTicks(b *testing.B, ticks int, tick func() error) float64 {
	began := bench.CPUTime()
	for range ticks {
		must(b, tick())
	}
	return float64(bench.CPUTime()-began) / float64(time.Millisecond) / float64(ticks)
}

// race times two things in turns, so that whatever else the machine does slows both.
func race(b *testing.B, name, otherName string, round, otherRound func() float64) {
	var times, otherTimes []float64
	for b.Loop() {
		times, otherTimes = append(times, round()), append(otherTimes, otherRound())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times), name+"-ms/tick")
	b.ReportMetric(median(otherTimes), otherName+"-ms/tick")
	b.ReportMetric(median(times)/median(otherTimes), "ratio")
}

func wantFullSwarm(b *testing.B, bullets int) {
	if bullets < swarmSize-swarmRate || bullets > swarmSize+2*swarmRate {
		b.Fatalf("%d bullets, want about %d", bullets, swarmSize)
	}
}

// The ratio should be 1 or less.
func BenchmarkInterpreter(b *testing.B) {
	testenv.Header(b, "bulletml/bulletmlrunner.h")
	source, program := filepath.Join(testenv.Root(b), "tools", "cpp", "scripts.cpp"), filepath.Join(b.TempDir(), "scripts")
	if out, err := exec.Command("g++", "-O2", source, "-lbulletml", "-o", program).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	step, running := parse(b, swarm(b)).Scripts()
	timeTicks(b, warmUp, step)
	race(b, "ours", "libbulletml", func() float64 {
		defer func() { wantFullSwarm(b, running()) }()
		return timeTicks(b, ticksInEachRound, step)
	}, func() float64 {
		out, err := exec.Command(program, swarmFile, strconv.Itoa(warmUp), strconv.Itoa(ticksInEachRound)).Output()
		must(b, err)
		var scripts int
		var milliseconds float64
		_, err = fmt.Sscan(string(out), &scripts, &milliseconds)
		must(b, err)
		wantFullSwarm(b, scripts)
		return milliseconds
	})
}

// Both sides launch as many knives from one place, at the same speed and for as long.
// A tick is all of it: scripts, physics and reclaiming. The ratio should be 3 or less.
func BenchmarkBodies(b *testing.B) {
	steered, straight := newRig(b, swarm(b), swarmSize, swarmFlight), newRig(b, swarm(b), swarmSize, swarmFlight)
	steered.Start(bullet.Shot{}, forEver)
	angle := 0.0
	throw := func() error {
		for range swarmRate {
			angle += 3.61 * math.Pi / 180
			if _, err := straight.launch(bullet.Shot{Aim: physics.Heading(angle)}); err != nil {
				return err
			}
		}
		return straight.tick()
	}
	timeTicks(b, warmUp, steered.tick)
	timeTicks(b, warmUp, throw)
	race(b, "steered", "straight",
		func() float64 { return timeTicks(b, ticksInEachRound, steered.tick) },
		func() float64 { return timeTicks(b, ticksInEachRound, throw) })
	wantFullSwarm(b, steered.pool.Counts().Live)
	wantFullSwarm(b, straight.pool.Counts().Live)
}
