// Package bench measures the storm, the siege and the horde: what a tick costs in time and garbage
// under each engine.
package bench

import (
	"context"
	"runtime"
	"slices"
	"time"

	"kniferunner/internal/lab/storm"
	"kniferunner/weapon"
)

// A Job is one measurement to make.
type Job struct {
	Scene   Scene
	Engine  storm.Engine
	Bullets int
	Ticks   int // measured, after the warm-up
	Seed    uint32
	Weapons []weapon.Weapon // Only the horde needs them, with its cards.
}

// Steps returns how many ticks the job runs in all.
func (j Job) Steps() int { return storm.WarmUp + j.Ticks }

// A Result has times and garbage per tick, and counts over all measured ticks.
type Result struct {
	Engine      storm.Engine `json:"engine"`
	Bullets     int          `json:"bullets"`
	Ticks       int          `json:"ticks"`
	CPU         float64      `json:"cpu_ms"` // of the whole process, so the collector's threads count
	Median      float64      `json:"p50_ms"` // by the wall clock
	P99         float64      `json:"p99_ms"`
	Allocs      uint64       `json:"allocs"`
	Bytes       uint64       `json:"bytes"`
	Collections uint32       `json:"collections"`
	Hits        int          `json:"hits"`
	Offscreen   int          `json:"offscreen"`
	Scene       Scene        `json:"scene"`
}

// Run measures a job. It calls stepped after each tick, which must be quick and
// allocate nothing.
func Run(ctx context.Context, job Job, stepped func()) (Result, error) {
	s, err := job.begin()
	if err != nil {
		return Result{}, err
	}
	times := make([]time.Duration, max(job.Ticks, storm.WarmUp))
	run := func(ticks int) error {
		for i := range ticks {
			start := time.Now()
			if err := s.Step(); err != nil {
				return err
			}
			times[i] = time.Since(start)
			stepped()
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
		return nil
	}
	if err := run(storm.WarmUp); err != nil {
		return Result{}, err
	}
	earlyHits, earlyOffscreen := s.Ended()

	var before, after runtime.MemStats
	runtime.GC() // so that no engine pays for its building, or for the one before
	runtime.ReadMemStats(&before)
	start := CPUTime()
	if err := run(job.Ticks); err != nil {
		return Result{}, err
	}
	cpu := CPUTime() - start
	runtime.ReadMemStats(&after)

	hits, offscreen := s.Ended()
	times = times[:job.Ticks]
	slices.Sort(times)
	ticks := uint64(job.Ticks)
	return Result{
		Scene: job.Scene, Engine: job.Engine, Bullets: job.Bullets, Ticks: job.Ticks,
		CPU:    milliseconds(cpu / time.Duration(job.Ticks)),
		Median: milliseconds(percentile(times, 50)), P99: milliseconds(percentile(times, 99)),
		Allocs: (after.Mallocs - before.Mallocs) / ticks, Bytes: (after.TotalAlloc - before.TotalAlloc) / ticks,
		Collections: after.NumGC - before.NumGC, Hits: hits - earlyHits, Offscreen: offscreen - earlyOffscreen,
	}, nil
}

// percentile returns the least time that at least p in a hundred do not exceed.
func percentile(sorted []time.Duration, p int) time.Duration { return sorted[(len(sorted)*p+99)/100-1] }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
