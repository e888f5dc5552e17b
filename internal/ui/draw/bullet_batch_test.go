package draw

import (
	"testing"

	"kniferunner/internal/ui/atlas"
	"kniferunner/physics"
)

func TestBulletsThatGlintDoSoAtMostThreeTimesASecond(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name, kind := range newBulletBatch(sprites).kinds {
		if period := len(kind.cells[Bare]) * bulletFrameTicks; len(kind.sprite) == 2 && 3*period <= physics.TicksPerSecond {
			t.Errorf("%s glints every %d ticks", name, period)
		}
	}
}
