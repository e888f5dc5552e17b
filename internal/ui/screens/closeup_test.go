package screens

import (
	"image"
	"testing"

	"kniferunner/internal/ui/controls"
)

func TestOnAPhoneHeldUprightAMenuIsLargeEnoughToTap(t *testing.T) {
	const density, fingertip = 3, 44
	p := newPlayer(t, "-level", "range")
	p.window = image.Pt(390, 844).Mul(density)
	p.Tick(&controls.Snapshot{TouchScreen: true})
	if got := p.closeUp().At; !got.Empty() {
		t.Errorf("a close-up at %v covers the buttons in play", got)
	}

	p.show(pauseScreen)
	at := p.closeUp().At
	rowHeight := at.Dy() / len(p.menu.rows)
	if rowHeight < fingertip*density || !at.In(image.Rectangle{Max: p.window}) {
		t.Fatalf("the menu is at %v, with rows of %d pixels", at, rowHeight)
	}
	third := image.Pt(p.window.X/2, at.Min.Y+rowHeight*5/2)
	p.Tick(&controls.Snapshot{TouchScreen: true, Fingers: []controls.Finger{{At: third}}})
	if p.screen != optionsScreen {
		t.Errorf("a tap on the third row led to %v, want the options", p.screen)
	}

	p.window = image.Pt(p.window.Y, p.window.X)
	if got := p.closeUp().At; !got.Empty() {
		t.Errorf("held sideways, there is a close-up at %v", got)
	}
}
