package horde_test

import (
	"math"
	"runtime"
	"testing"
	"time"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/horde"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/world"
)

func advance(tb testing.TB, h *horde.Horde, ticks int) {
	tb.Helper()
	for range ticks {
		if err := h.Step(); err != nil {
			tb.Fatal(err)
		}
	}
}

func build(tb testing.TB, bullets int) *horde.Horde {
	tb.Helper()
	loadout, err := tuning.Stock().WithCards(horde.Cards())
	if err != nil {
		tb.Fatal(err)
	}
	h, err := horde.New(loadout.Weapons, physics.Swept, bullets, 1)
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

func TestTheHordeIsAllThatItClaimsAndWeAllocateNothing(t *testing.T) {
	const ticks = 30
	h := build(t, horde.Bullets)
	advance(t, h, storm.WarmUp)
	var bullets, walkers, flyers, closing, pulled, ablaze, impacts, onKills int
	var events [math.MaxUint8]int
	tally := garbage.Count(func() {
		for range ticks {
			advance(t, h, 1)
			bullets += h.InTheAir()
			for a := range h.World.Actors {
				walkers += count(a.Traits.Walks)
				flyers += count(a.Traits.Flies)
				pulled += count(a.Pulled)
				ablaze += count(a.Ablaze)
				closing += count(a.Velocity.Dot(h.World.Player().Position.Sub(a.Position)) > 0)
			}
			for _, e := range h.World.Events() {
				events[e.Kind]++
				impacts += count(e.Socket == "impact")
				onKills += count(e.Socket == "on-kill")
			}
		}
	})
	if tally.Ours != 0 {
		t.Errorf("we allocate at %v", tally.Where)
	}
	if mean := bullets / ticks; mean < horde.Bullets*98/100 || mean > horde.Bullets*105/100 {
		t.Errorf("%d bullets are in the air", mean)
	}
	if alive := (walkers + flyers) / ticks; alive < horde.Enemies || closing/ticks < alive/2 {
		t.Errorf("%d enemies are alive, and %d of them close in", alive, closing/ticks)
	}
	for what, times := range map[string]int{
		"walking": walkers, "flying": flyers, "pulling": pulled, "an impact": impacts, "an on-kill": onKills,
		"chaining": events[world.Arced], "burning": ablaze, "a kill": events[world.Destroyed], "a return": events[world.Appeared],
	} {
		if times < ticks {
			t.Errorf("%s happened only %d times in %d ticks", what, times, ticks)
		}
	}
	if events[world.Burned] == 0 { // A burn deals its damage only four times a second.
		t.Error("no burn did any damage")
	}
	if late := h.World.Bullets().Counts().Late; late != 0 {
		t.Errorf("%d bodies were built in play", late)
	}
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// BenchmarkTick should take under 8.3 ms as WebAssembly. It fails if the scene, at its full size,
// makes garbage of ours.
func BenchmarkTick(b *testing.B) {
	h := build(b, horde.Bullets)
	advance(b, h, storm.WarmUp)
	runtime.GC() // Otherwise the ticks pay for the building. WebAssembly has no other thread to finish that collection.
	b.ReportAllocs()
	bullets, began := 0, bench.CPUTime()
	for b.Loop() {
		advance(b, h, 1)
		bullets += h.InTheAir()
	}
	b.ReportMetric(float64(bench.CPUTime()-began)/float64(time.Millisecond)/float64(b.N), "cpu-ms/op")
	b.ReportMetric(float64(bullets)/float64(b.N), "bullets")
	if tally := garbage.Count(func() { advance(b, h, 10) }); tally.Ours != 0 {
		b.Errorf("we allocate at %v", tally.Where)
	}
}
