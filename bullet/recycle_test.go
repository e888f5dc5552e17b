package bullet_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/bullet"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

func TestAFullPoolRecyclesTheOldestThatStillFlies(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		r, size := newRig(t, physics.Swept), rapid.IntRange(1, 6).Draw(rt, "size")
		r.load(bullet.Knife(), size, bullet.Recycle)
		var flying []bullet.Handle
		launch := func(*rapid.T) {
			flying = append(flying, r.fire(v(0, 0), v(1, 0)))
			flying = flying[max(0, len(flying)-size):]
		}
		rt.Repeat(map[string]func(*rapid.T){
			"launch":       launch,
			"launch again": launch,
			"stop one": func(rt *rapid.T) {
				i := rapid.IntRange(0, size).Draw(rt, "which")
				if i < len(flying) {
					flying[i].Bullet().Stop()
					flying = slices.Delete(flying, i, i+1)
					r.Reclaim(r.view)
				}
			},
			"fill anew": func(*rapid.T) { r.must(r.pool.Fill(size, bullet.Recycle)) },
			"": func(rt *rapid.T) {
				if r.Counts().Live != len(flying) || slices.ContainsFunc(flying, bullet.Handle.Ended) {
					rt.Fatalf("the newest %d should fly, and the counts are %+v", len(flying), r.Counts())
				}
			},
		})
	})
}
