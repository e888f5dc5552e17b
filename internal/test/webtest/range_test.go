//go:build !js

package webtest

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func (b tab) drag(from image.Point, by int) {
	b.touch(from)
	b.settle()
	b.slide(from.Add(image.Pt(by, 0)))
	b.settle()
	b.lift()
}

// wantBullets throws once, and counts the bullets.
func (b tab) wantBullets(after string, want int) {
	b.t.Helper()
	const reloadTicks = 45
	before := evaluate[int](b, "knifeRunner.status().run.shots")
	b.tap(b.find("fire"))
	b.until(fmt.Sprint("game.run.shots > ", before))
	b.waitTicks(reloadTicks)
	if got := evaluate[int](b, "knifeRunner.status().run.shots") - before; got != want {
		b.t.Errorf("after %s, a throw is %d bullets, want %d", after, got, want)
	}
}

func (s site) tuneByTouch(t *testing.T) {
	b := newTab(s.browser, t)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(s.host(t, nil) + "?level=range"))
	b.until(`game?.run?.ticks > 30`)

	b.choose("count", "dial", "more count")
	b.wantBullets("taps on the name, the dial and +", 2)
	b.wantPicture(b.photograph("range upright"), inDevicePixels(b.area("Basics").Union(b.area("dial"))))

	b.turnPhone(phoneLong, phoneShort)
	b.choose("count")
	b.drag(b.find("dial"), -60)
	b.choose("Recipes", "Shotgun")
	b.wantBullets("a recipe", 9)
	b.choose("Undo", "Basics")
	b.wantBullets("a drag to the left, a recipe and an undo", 1)
	b.wantPicture(b.photograph("range sideways"), inDevicePixels(b.area("Basics").Union(b.area("dial"))))
	b.choose("Cards", "Twins", "Add")
	b.wantBullets("a card that doubles them", 2)
	b.photograph("range cards")
	b.choose("pause")
	b.until(`game.screen == "pause"`)
}

func (s site) rewindByTouch(t *testing.T) {
	b := newTab(s.browser, t)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(s.host(t, nil) + "?level=range"))
	b.until(`game?.run?.ticks > 30`)
	for _, way := range []string{"upright", "sideways"} {
		b.wantBullets("the start or a rewind", 1)
		b.touch(b.find("rewind"))
		b.settle()
		b.photograph("rewind " + way)
		time.Sleep(3 * time.Second) // The status is the world's, which stands still until the finger lifts.
		b.lift()
		b.until(`game.run.shots == 0`)
		b.turnPhone(phoneLong, phoneShort)
	}
}
