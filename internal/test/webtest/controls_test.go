//go:build !js

package webtest

import (
	"fmt"
	"image"

	"github.com/chromedp/chromedp"
)

// area waits for a control to show, and returns where it is in CSS pixels.
func (b tab) area(name string) image.Rectangle {
	b.t.Helper()
	b.until(fmt.Sprintf("game?.controls[%q]", name))
	box := evaluate[struct{ X, Y, Width, Height float64 }](b, fmt.Sprintf("knifeRunner.status().controls[%q]", name))
	return image.Rect(int(box.X), int(box.Y), int(box.X+box.Width), int(box.Y+box.Height))
}

// find returns the middle of that area.
func (b tab) find(name string) image.Point {
	b.t.Helper()
	area := b.area(name)
	return area.Min.Add(area.Size().Div(2))
}

func inDevicePixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(phoneDensity), Max: r.Max.Mul(phoneDensity)}
}

// choose taps each control, once it is there and the game would not take that for a double tap.
func (b tab) choose(names ...string) {
	b.t.Helper()
	for _, name := range names {
		b.dismissNotice()
		b.area(name)
		evaluate[chromedp.Void](b, "new Promise(done => setTimeout(done, 400))")
		b.settle()
		b.tap(b.find(name))
	}
}

// dismissNotice taps any notice that lies over a menu. On a phone it is at the top of the window.
func (b tab) dismissNotice() {
	b.t.Helper()
	const inside = 20 // CSS pixels
	if evaluate[bool](b, `(game => game.notice != "" && game.screen != "play")(knifeRunner.status())`) {
		b.settle()
		b.tap(image.Pt(evaluate[int](b, "innerWidth")/2, inside))
	}
}

func (b tab) waitTicks(ticks int) {
	b.t.Helper()
	b.until(fmt.Sprint("game.run.ticks > ", evaluate[int](b, "knifeRunner.status().run.ticks")+ticks))
}
