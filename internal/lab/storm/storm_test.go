package storm_test

import (
	"fmt"
	"runtime"
	"testing"

	"kniferunner/internal/lab/storm"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
)

func advance(tb testing.TB, s *storm.Storm, ticks int) {
	tb.Helper()
	for range ticks {
		if err := s.Step(); err != nil {
			tb.Fatal(err)
		}
	}
}

func warm(tb testing.TB, engine storm.Engine, knives int, seed uint32) *storm.Storm {
	tb.Helper()
	s, err := storm.New(engine, knives, seed)
	if err != nil {
		tb.Fatal(err)
	}
	advance(tb, s, storm.WarmUp)
	s.Hits, s.Offscreen = 0, 0
	return s
}

// The answers are those of C++ Box2D 2.4.1, which tools/cpp/storm.cpp prints.
func TestEveryEngineGivesTheKnownAnswers(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct {
		engine                         storm.Engine
		knives, ticks, hits, offscreen int
	}{
		{storm.Naive, 100, 200, 234, 64},
		{storm.Pooled, 100, 200, 234, 64},
		{storm.Swept, 100, 200, 234, 64},
		{storm.Pooled, 1000, 200, 2449, 563},
		{storm.Swept, 1000, 200, 2449, 563},
		{storm.Swept, 10000, 60, 7383, 1866},
	} {
		s := warm(t, c.engine, c.knives, 1)
		advance(t, s, c.ticks)
		if s.Hits != c.hits || s.Offscreen != c.offscreen {
			t.Errorf("%+v: got %d hits and %d off screen", c, s.Hits, s.Offscreen)
		}
	}
}

func TestEnginesAgreeOnOtherSeeds(t *testing.T) {
	testenv.Slow(t)
	for seed := uint32(2); seed < 10; seed++ {
		plain, swept := warm(t, storm.Pooled, 150, seed), warm(t, storm.Swept, 150, seed)
		for tick := range 120 {
			advance(t, plain, 1)
			advance(t, swept, 1)
			if plain.Hits != swept.Hits || plain.Offscreen != swept.Offscreen {
				t.Fatalf("seed %d, tick %d: pooled has %d hits and %d off screen, swept %d and %d",
					seed, tick, plain.Hits, plain.Offscreen, swept.Hits, swept.Offscreen)
			}
		}
	}
}

// With no continuous collision and no skin on its shapes, it can only miss hits.
func TestTheFlatArrayFindsNearlyTheKnownHitsAndAllocatesNothing(t *testing.T) {
	const known = 7383
	s := warm(t, storm.Flat, 10000, 1)
	tally := garbage.Count(func() { advance(t, s, 60) })
	if s.Hits > known || s.Hits < known*97/100 || tally.Bytes != 0 {
		t.Errorf("got %d hits of the known %d, and %+v", s.Hits, known, tally)
	}
}

func TestTenThousandKnivesAllocateNoMoreThanNone(t *testing.T) {
	var box2d [][2]int64
	for _, knives := range []int{0, 10, 10000} {
		s := warm(t, storm.Swept, knives, 1)
		tally := garbage.Count(func() { advance(t, s, 120) })
		if tally.Ours != 0 {
			t.Errorf("%d knives: we allocate at %v", knives, tally.Where)
		}
		box2d = append(box2d, [2]int64{tally.Box2D, tally.Bytes})
	}
	if box2d[1] != box2d[0] || box2d[2] != box2d[0] {
		t.Errorf("box2d's allocations and bytes are %v with 0, 10 and 10,000 knives", box2d)
	}
}

func BenchmarkTick(b *testing.B) {
	for _, c := range []struct {
		engine storm.Engine
		knives []int
	}{
		{storm.Naive, []int{10, 1000}},
		{storm.Pooled, []int{10, 1000}},
		{storm.Swept, []int{10, 1000, 10000, 100000}},
		{storm.Flat, []int{10000, 100000}},
	} {
		for _, knives := range c.knives {
			b.Run(fmt.Sprintf("engine=%s/knives=%d", c.engine, knives), func(b *testing.B) {
				s := warm(b, c.engine, knives, 1)
				b.ReportAllocs()
				for b.Loop() {
					advance(b, s, 1)
				}
			})
		}
	}
}

// BenchmarkParked is the storm of ten knives, with more in its pool that never fly.
func BenchmarkParked(b *testing.B) {
	for _, parked := range []int{0, 100000} {
		b.Run(fmt.Sprintf("parked=%d", parked), func(b *testing.B) {
			s := warm(b, storm.Swept, 10, 1)
			if err := s.Pool().Fill(10+parked, "refuse"); err != nil {
				b.Fatal(err)
			}
			advance(b, s, 1)
			b.ReportAllocs()
			for b.Loop() {
				advance(b, s, 1)
			}
		})
	}
}

// BenchmarkMemory reports all that a storm of 100,000 keeps alive, for each knife.
func BenchmarkMemory(b *testing.B) {
	const knives = 100000
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc)
	}
	for b.Loop() {
		before := heap()
		s := warm(b, storm.Swept, knives, 1)
		b.ReportMetric((heap()-before)/knives, "B/knife")
		runtime.KeepAlive(s)
	}
}
