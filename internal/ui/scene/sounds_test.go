package scene

import (
	"slices"
	"testing"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

func TestAChargeClimbsInPitchUntilItIsFull(t *testing.T) {
	cast := NewCast(&world.Level{})
	var heard []sound.Effect
	for tick := range 120 {
		f := frame.Frame{Tick: tick, Charge: min(max(float64(tick-30)/60, 0), 1)}
		for effect := range cast.Sounds(&f) {
			if f.Charge == 0 {
				t.Errorf("effect %d is heard with no charge", effect)
			}
			heard = append(heard, effect)
		}
	}
	if want := []sound.Effect{sound.ChargeLow, sound.ChargeMiddle, sound.ChargeHigh, sound.ChargeFull}; !slices.Equal(slices.Compact(heard), want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
