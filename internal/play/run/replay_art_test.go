package run

import (
	"testing"

	"kniferunner/internal/play/replay"
)

func TestAReleasedReplayOfTheEndlessRunKeepsItsArt(t *testing.T) {
	recording, err := replay.Load("../../../cmd/runner/testdata/released/b1c3031/endless.replay")
	if err != nil {
		t.Fatal(err)
	}
	r, err := Replayed("endless", recording)
	if err != nil {
		t.Fatal(err)
	}
	if art := r.Level().Art; len(art.Layers) == 0 || len(art.Plain) > 0 {
		t.Errorf("it has %d layers and %d plain shapes", len(art.Layers), len(art.Plain))
	}
}
