package world_test

import (
	"testing"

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
