package screens

import (
	"image"
	"testing"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

func TestUprightThereIsRoomToReadBelowThePicture(t *testing.T) {
	const leastLetter, leastColumns = 13, 30 // device-independent pixels tall; letters
	p := newPlayer(t, "-level", "meadow")
	p.Tick(&controls.Snapshot{TouchScreen: true})
	for _, size := range []image.Point{{360, 640}, {390, 844}, {412, 915}, {768, 1024}} {
		for _, density := range []float64{1, 1.25, 2, 2.625, 3} {
			window := image.Pt(draw.Round(float64(size.X)*density), draw.Round(float64(size.Y)*density))
			p.resize(window, density)
			pane, ok := p.session.CaptionPane()
			if !ok || pane.Zoom*draw.GlyphHeight < leastLetter*density || pane.Bounds().Dx() < leastColumns*draw.GlyphWidth {
				t.Errorf("%v at %v: the room is %+v", size, density, pane)
			}
			for _, button := range p.Keys.TouchButtons() {
				if button.Rect.Overlaps(pane.At) || draw.Fit(window).Overlaps(pane.At) {
					t.Errorf("%v at %v: %v overlaps %s or the picture", size, density, pane.At, button.Sprite)
				}
			}
			p.resize(image.Pt(window.Y, window.X), density)
			if pane, ok := p.session.CaptionPane(); ok {
				t.Errorf("%v held sideways has room at %v", size, pane.At)
			}
		}
	}
}
