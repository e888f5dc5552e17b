package siege_test

import (
	"maps"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/lab/siege"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

func advance(tb testing.TB, s *siege.Siege, ticks int) {
	tb.Helper()
	for range ticks {
		if err := s.Step(); err != nil {
			tb.Fatal(err)
		}
	}
}

func build(tb testing.TB, engine physics.Engine, bullets int) *siege.Siege {
	tb.Helper()
	s, err := siege.New(engine, bullets, 1)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestTheSiegeHasAllItsThingsAndBullets(t *testing.T) {
	s, things, bodies := build(t, physics.Swept, 13), map[siege.Class]int{}, 0
	for _, thing := range s.Things {
		things[thing.Class]++
	}
	for _, b := range s.Batteries {
		bodies += b.Pool.Counts().Built
	}
	want := map[siege.Class]int{siege.Block: 1000, siege.Crate: 100, siege.Walker: 80, siege.Flyer: 80, siege.Gunner: 40}
	if !maps.Equal(things, want) || bodies != 13 {
		t.Errorf("got %v and %d bullets", things, bodies)
	}
}

func TestEverySortStaysInTheAirAndWeAllocateNothing(t *testing.T) {
	testenv.Slow(t)
	s := build(t, physics.Swept, 800)
	advance(t, s, storm.WarmUp)
	if tally := garbage.Count(func() { advance(t, s, 60) }); tally.Ours != 0 {
		t.Errorf("we allocate at %v", tally.Where)
	}
	for _, b := range s.Batteries {
		if n := b.Pool.Counts(); n.Live < 90 || n.Fired <= n.Live {
			t.Errorf("%s: %d of 100 are live, and %d were fired", b.Pool.Name(), n.Live, n.Fired)
		}
	}
	for _, effect := range []bullet.Effect{bullet.Struck, bullet.Rebounded, bullet.Ended, bullet.Embedded, bullet.Cut} {
		if s.Effects[effect] == 0 {
			t.Errorf("effect %d never happened: %v", effect, s.Effects)
		}
	}
}

// BenchmarkTick fails if the whole siege, at its full size, makes garbage of ours.
func BenchmarkTick(b *testing.B) {
	s := build(b, physics.Swept, siege.Bullets)
	advance(b, s, storm.WarmUp)
	b.ReportAllocs()
	for b.Loop() {
		advance(b, s, 1)
	}
	if tally := garbage.Count(func() { advance(b, s, 30) }); tally.Ours != 0 {
		b.Errorf("we allocate at %v", tally.Where)
	}
}
