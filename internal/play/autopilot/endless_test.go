package autopilot_test

import (
	"runtime"
	"testing"
	"time"

	"kniferunner/internal/play/autopilot"
	"kniferunner/world"
)

// BenchmarkEndlessHour plays one hour of the endless run without dying, and reports
// World.Step's time and the live heap over its second ten minutes and its last.
func BenchmarkEndlessHour(b *testing.B) {
	const stretch = 10 * minute
	for b.Loop() {
		w, pilot := start(b, rulesOf(b, "endless"), world.Settings{Seed: 1}), autopilot.New()
		bodies := w.Physics().Box2D().GetBodyCount()
		for _, name := range []string{"", "early", "", "", "", "late"} {
			var took time.Duration
			for range stretch {
				in, began := pilot.Command(w), time.Now()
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
		if now := w.Physics().Box2D().GetBodyCount(); now != bodies || w.Score().Ticks != w.Tick() {
			b.Fatalf("%d bodies became %d, and the last life lasted %d ticks of %d", bodies, now, w.Score().Ticks, w.Tick())
		}
		b.ReportMetric(float64(bodies), "bodies")
	}
}
