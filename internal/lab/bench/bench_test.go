package bench

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/lab/storm"
)

func TestARunCountsOnlyTheTicksAfterTheWarmUp(t *testing.T) {
	job, steps := Job{Engine: storm.Swept, Bullets: 100, Ticks: 200, Seed: 1}, 0
	r, err := Run(t.Context(), job, func() { steps++ })
	if err != nil || r.Hits != 234 || r.Offscreen != 64 || steps != job.Steps() || r.Median > r.P99 {
		t.Errorf("got %+v, %v after %d steps; want the known answers 234 and 64", r, err, steps)
	}
}

func TestARunStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Run(ctx, Job{Engine: storm.Swept, Bullets: 1, Ticks: 1e6}, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPercentilesTakeTheNearestRank(t *testing.T) {
	times := make([]time.Duration, 200)
	for i := range times {
		times[i] = time.Duration(i + 1)
	}
	if p50, p99, only := percentile(times, 50), percentile(times, 99), percentile(times[:1], 99); p50 != 100 || p99 != 198 || only != 1 {
		t.Errorf("got %d, %d and %d; want 100, 198 and 1", p50, p99, only)
	}
}

func TestTheTableComparesWithPooledOfTheSameSize(t *testing.T) {
	var out strings.Builder
	err := WriteTable(&out, []Result{{Engine: storm.Pooled, Bullets: 10, CPU: 8}, {Engine: storm.Swept, Bullets: 10, CPU: 2}, {Engine: storm.Swept, Bullets: 20, CPU: 1}})
	if lines := strings.Split(out.String(), "\n"); err != nil || !strings.HasSuffix(lines[2], "4.0x") || !strings.HasSuffix(lines[3], "-") {
		t.Errorf("got %v and\n%s", err, &out)
	}
}

func TestTheTableGivesTheCostOverTheFlatArray(t *testing.T) {
	var out strings.Builder
	err := WriteTable(&out, []Result{{Engine: storm.Swept, Bullets: 10, CPU: 3}, {Engine: storm.Flat, Bullets: 10, CPU: 0.5}})
	if lines := strings.Split(out.String(), "\n"); err != nil || !strings.HasSuffix(lines[1], "6.0x") {
		t.Errorf("got %v and\n%s", err, &out)
	}
}
