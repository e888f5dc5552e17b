//go:build !js

package webtest

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"kniferunner/internal/ui/draw"
)

// sharp pauses the game, and wants the same picture, pixel for pixel, in windows that
// show it at a whole scale. The display's scale changes under the running page, as it
// does with the browser's zoom.
func (s site) sharp(t *testing.T) {
	b := newTab(s.browser, t)
	b.do(chromedp.EmulateViewport(512, 288, chromedp.EmulateScale(1.25)), chromedp.Navigate(s.host(t, nil)+"?level=meadow"))
	b.until("game?.run?.ticks > 30")
	b.press("Escape")
	b.until(`game.screen == "pause"`)
	b.settle()
	want := b.photograph("exact")
	b.wantPicture(want, draw.Bounds())

	for _, w := range []struct {
		width, height int64
		scale         float64
	}{{512, 289, 1.25}, {515, 291, 1.25}, {583, 329, 1.1}, {733, 413, 1.75}} {
		name := fmt.Sprintf("%dx%d-at-%v", w.width, w.height, w.scale)
		b.do(chromedp.EmulateViewport(w.width, w.height, chromedp.EmulateScale(w.scale)))
		b.until(fmt.Sprintf("innerWidth == %d && innerHeight == %d", w.width, w.height))
		b.settle()
		inPixels := func(n int64) int { return int(math.Round(float64(n) * w.scale)) }
		fit := draw.Fit(image.Pt(inPixels(w.width), inPixels(w.height)))
		if wrong := differences(b.photograph(name), fit, want); wrong > 0 {
			t.Errorf("%s: %d pixels are not the picture's", name, wrong)
		}
	}
}

// differences counts the pixels in a part of a photo that differ from a picture enlarged
// to fill it. It passes over the columns in which the menu's cursor moves.
func differences(photo image.Image, part image.Rectangle, picture image.Image) (wrong int) {
	scale, cursor := part.Dx()/draw.Width, image.Rect(236, 0, 258, draw.Height)
	for y := range part.Dy() {
		for x := range part.Dx() {
			if at := image.Pt(x, y).Div(scale); !at.In(cursor) && photo.At(part.Min.X+x, part.Min.Y+y) != picture.At(at.X, at.Y) {
				wrong++
			}
		}
	}
	return wrong
}
