package world_test

import (
	"testing"

	"kniferunner/weapon"
	"kniferunner/world"
)

func TestABlockShieldsFromABlastOnlyIfItSurvives(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for health, want := range map[float64]float64{10: 20, 11: 10} {
			wall := world.Thing{Class: world.Breakable, Area: area(15, floor, 15.5, floor+8), Health: health}
			g := start(plain(wall, dummy(16, 1, 100)), knife(func(w *weapon.Weapon) { w.Blast = 4 }))
			g.Step(world.Fire)
			for range 30 {
				g.Step(0)
			}
			if got := g.Score().Damage; got != want {
				t.Errorf("behind a block of %v health, the damage in all is %v, want %v", health, got, want)
			}
		}
	})
}
