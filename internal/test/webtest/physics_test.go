//go:build !js

package webtest

import (
	"image"
	"testing"

	"github.com/chromedp/chromedp"
)

// physicsTests follows the page's link on a phone, and then the title's row.
func (s site) physicsTests(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(s.browser, t)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(address))
	b.until(`game?.screen == "title"`)
	b.choose("Physics tests")
	b.until(`game.screen == "topics"`)

	b.do(chromedp.Navigate(evaluate[string](b, `document.getElementById("physics").href`)))
	b.until(`game?.screen == "topics"`)
	b.choose("Friction")
	b.photograph("physics list")
	b.choose("skid")
	b.until(`game.scene?.verdict == "ok"`)

	b.do(chromedp.Navigate(address + "?physics=tower"))
	b.until(`game?.scene?.name == "tower"`)
	b.pokeByTouch("upright")
	b.turnPhone(phoneLong, phoneShort)
	b.pokeByTouch("sideways")
	b.choose("next")
	b.until(`game.scene.name == "pyramid"`)
}

// pokeByTouch works on the tower, which stands in the middle of the stage.
func (b tab) pokeByTouch(held string) {
	rewind := func() {
		timeline := b.area("timeline")
		b.tap(image.Pt(timeline.Min.X+2, b.find("timeline").Y))
		b.until(`game.scene.verdict != "poked"`)
	}
	b.choose("stage")
	b.until(`game.scene.verdict == "poked"`)
	rewind()

	middle := b.find("stage")
	b.touch(middle)
	b.settle()
	b.slide(middle.Add(image.Pt(80, -20)))
	b.until(`game.scene.measured > 1`)
	b.photograph("physics " + held)
	b.lift()
	rewind()
}
