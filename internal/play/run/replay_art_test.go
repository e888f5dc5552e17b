package run

import (
	"testing"

	"kniferunner/internal/play/replay"
)

func TestReleasedReplaysKeepTheirArt(t *testing.T) {
	for _, name := range []string{"meadow", "caverns", "citadel", "endless"} {
		recording, err := replay.Load("../../../cmd/runner/testdata/released/b1c3031/" + name + ".replay")
		must(t, err)
		r, err := Replayed(name, recording)
		must(t, err)
		if art := r.Level().Art; len(art.Layers) == 0 || len(art.Plain) > 0 {
			t.Errorf("%s has %d layers and %d plain shapes", name, len(art.Layers), len(art.Plain))
		}
	}
}
