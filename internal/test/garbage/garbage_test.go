package garbage_test

import (
	"testing"

	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
)

func TestAllocationsAreBlamedOnWhoMadeThem(t *testing.T) {
	space, err := physics.NewWorld(physics.WorldDef{Engine: physics.Pooled}) // Its step allocates even with no bodies.
	if err != nil {
		t.Fatal(err)
	}
	kept := make([][]byte, 3)
	tally := garbage.Count(func() {
		for i := range kept {
			kept[i] = make([]byte, 100)
		}
		space.Step()
	})
	if tally.Ours != 3 || tally.Box2D == 0 || len(tally.Where) != 1 {
		t.Errorf("got %+v; want 3 of ours from one place, and some of box2d's", tally)
	}
}
