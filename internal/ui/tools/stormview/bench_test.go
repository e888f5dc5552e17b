package stormview

import (
	"fmt"
	"testing"

	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/ui/draw"
)

// BenchmarkDraw times our own part of drawing a scene, up to the calls into Ebitengine.
func BenchmarkDraw(b *testing.B) {
	for _, job := range []bench.Job{
		{Scene: bench.Storm, Engine: storm.Swept, Bullets: 100},
		{Scene: bench.Storm, Engine: storm.Swept, Bullets: 10_000},
		{Scene: bench.Storm, Engine: storm.Swept, Bullets: mostBullets},
		{Scene: bench.Storm, Engine: storm.Flat, Bullets: 10_000},
		{Scene: bench.Storm, Engine: storm.Flat, Bullets: mostBullets},
		{Scene: bench.Siege, Engine: storm.Swept, Bullets: 10_000},
	} {
		b.Run(fmt.Sprintf("%s-%s-%d", job.Scene, job.Engine, job.Bullets), func(b *testing.B) {
			const warmUp = 120 // ticks
			canvas, err := draw.NewCanvas()
			if err != nil {
				b.Fatal(err)
			}
			canvas.Discards = true
			v := &view{job: job}
			err = v.begin(job.Engine, job.Bullets)
			for i := 0; i < warmUp && err == nil; i++ {
				err = v.show.Step()
			}
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				v.show.draw(canvas)
			}
		})
	}
}
