//go:build !js

package webtest

import (
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/ui/draw"
)

// The trial's first post has its face at x = 22. This starts at its sign, 13 m short of that.
const atTheFirstSign = "?level=trial&start=9,4"

// Nothing but a dash takes a player who does not run to the post.
const atThePost = "game.run.player.x > 20"

// jumpTwice presses the button at a place for three frames, and again three frames later. It is
// done in the page, since a jump may be over between two touches from outside.
const jumpTwice = `(async (clientX, clientY) => {
	const target = document.querySelector("canvas"), touch = new Touch({ identifier: 7, target, clientX, clientY });
	for (const kind of ["touchstart", "touchend", "touchstart", "touchend"]) {
		const down = kind == "touchstart" ? [touch] : [];
		target.dispatchEvent(new TouchEvent(kind, { changedTouches: [touch], targetTouches: down, touches: down }));
		const ticks = knifeRunner.status().run.ticks;
		while (knifeRunner.status().run.ticks < ticks + 3) await new Promise(requestAnimationFrame);
	}
})(%d, %d)`

func (s site) dashByTouch(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(s.browser, t)
	stickAKnife := func(width, height int) (window image.Point) {
		b.turnPhone(width, height)
		b.do(chromedp.Navigate(address + atTheFirstSign))
		b.until(`game?.run?.ticks > 30`)
		window = b.turnPhone(width, height)
		b.tap(b.find("fire"))
		b.until("game.run.bullets.stuck == 1")
		return window
	}
	for name, size := range map[string]image.Point{"upright": {phoneShort, phoneLong}, "sideways": {phoneLong, phoneShort}} {
		picture := draw.Fit(stickAKnife(size.X, size.Y))
		b.photograph("an anchor, " + name)
		b.tap(picture.Min.Add(picture.Max).Div(2 * phoneDensity))
		b.until(atThePost)
	}

	stickAKnife(smallWidth, smallHeight+homeBar) // A small one is drawn often enough to time a jump in.
	jump := b.find("jump")
	evaluate[chromedp.Void](b, fmt.Sprintf(jumpTwice, jump.X, jump.Y))
	b.until(atThePost)
}

// watchClicks counts what a click would have the browser do: open its menu, or begin to scroll.
const watchClicks = `
	window.unprevented = 0;
	for (const kind of ["mousedown", "contextmenu"]) addEventListener(kind, (event) => unprevented += !event.defaultPrevented);`

func (s site) dashByMouse(t *testing.T) {
	b := newTab(s.browser, t)
	b.beforeEachPage(watchClicks)
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Navigate(s.host(t, nil)+atTheFirstSign))
	b.until(`game?.run?.ticks > 30`)
	click := func(button input.MouseButton) {
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: smallWidth - 10, Y: smallHeight / 2, Button: button, ClickCount: 1})
			b.settle()
		}
	}
	b.press("Space")
	b.until("game.run.bullets.stuck == 1")
	click("right")
	b.until(atThePost)
	click("middle")
	b.until("game.run.bullets.reclaimed.caught == 1 && unprevented == 0")
}
