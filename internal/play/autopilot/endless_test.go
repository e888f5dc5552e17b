package autopilot_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
)

// Each piece is laid straight after the first, by leaving out the rest.
func TestGetsPastEveryPieceOfTheEndlessRun(t *testing.T) {
	testenv.Slow(t)
	rules := rulesOf(t, "endless")
	pieces := slices.DeleteFunc(slices.Clone(rules.Things), func(t world.Thing) bool { return t.Class != world.Piece })
	first := pieces[0].Area
	for _, piece := range pieces[1:] {
		t.Run(fmt.Sprint(piece.Area.Min.X), func(t *testing.T) {
			t.Parallel()
			two := *rules
			two.Things = slices.DeleteFunc(slices.Clone(rules.Things), func(t world.Thing) bool {
				return !first.Contains(t.Area.Centre()) && !piece.Area.Contains(t.Area.Centre())
			})
			w, pilot := start(t, &two, world.Settings{}), autopilot.New()
			for w.Outcome() == world.Playing && w.Player().Position.X < first.Max.X+piece.Area.Size().X {
				w.Do(pilot.Command(w))
			}
			want(t, w, world.Playing)
		})
	}
}

func TestTheEndlessRunToursTheWorldsAndThenOutrunsThePilot(t *testing.T) {
	testenv.Slow(t)
	w, zones, events := start(t, rulesOf(t, "endless"), world.Settings{Seed: 1}), map[string]bool{}, map[world.EventKind]bool{}
	fly(t, w, 6*minute, func() {
		for s := range w.Stretches {
			zones[w.Zone(s)] = true
		}
		for _, e := range w.Events() {
			events[e.Kind] = true
		}
	})
	want(t, w, world.Died)
	if p := w.Player(); w.Tick() < 3*minute || p.Position.X > w.View().Centre().X {
		t.Errorf("it died after %d s at %.1f, with the view at %.1f; want it to fall behind after three minutes", w.Tick()/second, p.Position, w.View())
	}
	if len(zones) != 3 || !events[world.Stuck] || !events[world.Cut] || !events[world.Exploded] || !events[world.Sprang] {
		t.Errorf("it saw the zones %v and the events %v", zones, events)
	}
}

// BenchmarkEndlessHour plays one hour of the endless run with no haste or damage, and reports
// World.Step's time and the live heap over its second ten minutes and its last.
func BenchmarkEndlessHour(b *testing.B) {
	const stretch = 10 * minute
	rules := rulesOf(b, "endless")
	for i := range rules.Things {
		rules.Things[i].Haste = 0
	}
	for b.Loop() {
		w, pilot := start(b, rules, world.Settings{Seed: 1}), autopilot.New()
		bodies := w.Physics().Box2D().GetBodyCount()
		for _, name := range []string{"", "early", "", "", "", "late"} {
			var took time.Duration
			for range stretch {
				in, began := pilot.Command(w), time.Now()
				in.Buttons |= world.NoDamage
				w.Do(in)
				took += time.Since(began)
			}
			if name != "" {
				var m runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&m)
				b.ReportMetric(float64(took)/stretch, name+"-ns/tick")
				b.ReportMetric(float64(m.HeapAlloc), name+"-heap-B")
			}
		}
		if now := w.Physics().Box2D().GetBodyCount(); now != bodies || w.Score().Distance < 30_000 {
			b.Fatalf("%d bodies became %d, and it ran %.0f m", bodies, now, w.Score().Distance)
		}
		b.ReportMetric(float64(bodies), "bodies")
	}
}
