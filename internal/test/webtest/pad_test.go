//go:build !js

package webtest

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// plugInAPad gives a page one pad of the standard layout, whose buttons a test can press.
const plugInAPad = `
	window.pad = {
		id: "A simulated pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
	};
	navigator.getGamepads = () => [pad];`

// These are buttons of the standard layout.
const (
	padA     = 0
	padB     = 1
	padX     = 2
	padStart = 9
	padUp    = 12
	padRight = 15
)

func (b tab) setPadButton(button int, pressed bool) {
	evaluate[chromedp.Void](b, fmt.Sprintf("void (pad.buttons[%d] = { pressed: %t, value: +%[2]t })", button, pressed))
}

// pushUntil presses a button once, and lets it go when a condition holds.
func (b tab) pushUntil(button int, condition string) {
	b.t.Helper()
	evaluate[chromedp.Void](b, "new Promise(done => setTimeout(done, 400))")
	b.settle()
	b.setPadButton(button, true)
	b.until(condition)
	b.setPadButton(button, false)
}

const shortLevel = `<map width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="32" y="128"/><object type="solid" y="128" width="320" height="32"/>
</objectgroup></map>`

func (s site) pad(t *testing.T) {
	b := newTab(s.browser, t)
	b.beforeEachPage(plugInAPad)
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Navigate(s.host(t, nil)))
	b.until(`game?.screen == "title"`)
	b.drop(write(t, filepath.Join(t.TempDir(), "short.tmx"), shortLevel)) // That makes it the world map's last level.
	b.until(`game.run?.level == "short"`)
	b.pushUntil(padStart, `game.screen == "pause"`)
	b.tapPad(padUp)
	b.pushUntil(padA, `game.screen == "title"`)

	b.pushUntil(padA, `game.screen == "levels"`) // A newcomer's title starts on Play.
	b.tapPad(padUp)                              // That goes round to the last region.
	b.pushUntil(padA, `game.run?.level == "short"`)
	b.pushUntil(padX, "game.run.shots > 0")
	b.pushUntil(padRight, `game.screen == "results" && game.run.outcome == "won"`)
}

// tapPad presses a button for a frame or two, which is too short for it to repeat.
func (b tab) tapPad(button int) {
	for _, pressed := range []bool{true, false} {
		b.setPadButton(button, pressed)
		b.settle()
	}
}
