package medal

import (
	"testing"
	"time"

	"kniferunner/internal/content/level"
)

func TestLevelsThatAreAboutSpeedAloneHaveOnlyATotalForTime(t *testing.T) {
	var haul Haul
	haul.Add(&level.Card{Gold: time.Minute}, Feats{})
	if got := haul.Width(); got != haulPitch {
		t.Errorf("with only a time to beat, it shows %d totals", got/haulPitch)
	}
	haul.Add(&level.Card{Gold: time.Minute, Throws: 5}, Feats{})
	if got := haul.Width(); got != int(Kinds)*haulPitch {
		t.Errorf("with a limit on throws too, it shows %d totals", got/haulPitch)
	}
}
