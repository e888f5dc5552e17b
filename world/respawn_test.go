package world_test

import (
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestRespawnTakesALivingPlayerToTheCheckpointAndRetryDoesNot(t *testing.T) {
	g := begin(t, plain(standing(world.Coin, 12), standing(world.Checkpoint, 15)), world.Settings{})
	g.until(world.Right, func() bool { return g.feet().X > 20 })
	if g.hold(world.Retry, 1); g.feet().X < 20 {
		t.Errorf("Retry took a living player to %v", g.feet())
	}
	ticks := g.Score().Ticks
	g.hold(world.Respawn, 1)
	if s := g.Score(); g.feet() != v(15, floor) || s.Coins != 1 || s.Deaths != 0 || s.Ticks != ticks {
		t.Errorf("the player is at %v with %+v", g.feet(), s)
	}
}

func TestAFlagLightsFromAboveUnlessAFloorIsBetween(t *testing.T) {
	for gap, want := range map[float64]bool{0: false, 0.5: true} {
		l := plain(standing(world.Checkpoint, 15))
		l.Start = v(10, floor+5)
		for _, slab := range [][2]float64{{5, 15 - gap/2}, {15 + gap/2, 25}} {
			l.Ground = append(l.Ground, []physics.Vec{v(slab[0], floor+4), v(slab[1], floor+4), v(slab[1], floor+5), v(slab[0], floor+5)})
		}
		g := begin(t, l, world.Settings{})
		if g.until(world.Right, func() bool { return g.feet().X > 20 }); g.thing(0).Lit != want {
			t.Errorf("under a gap of %g m, lit is %t", gap, !want)
		}
	}
}
