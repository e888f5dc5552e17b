package draw

import (
	"image/color"
	"testing"
)

func TestACoatKeepsTheOutlineAndRecoloursTheRest(t *testing.T) {
	ink, steel := color.RGBA{R: 20, G: 18, B: 31, A: 255}, color.RGBA{R: 169, G: 176, B: 200, A: 255}
	seen := map[color.RGBA]bool{}
	for coat := range coats {
		if coat.over(ink) != ink || coat.over(color.RGBA{}) != (color.RGBA{}) {
			t.Errorf("coat %d changes a bullet's outline", coat)
		}
		seen[coat.over(steel)] = true
	}
	if len(seen) != int(coats) || Bare.over(steel) != steel {
		t.Errorf("steel becomes %v", seen)
	}
}
