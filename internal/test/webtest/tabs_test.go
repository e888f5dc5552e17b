//go:build !js

package webtest

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// beside opens another tab in the same window, with the same storage. It hides this one.
func (b tab) beside() tab {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(false))
	b.t.Cleanup(closeTab)
	check(b.t, chromedp.Do(ctx))
	return tab{b.t, ctx}
}

func (b tab) toFront() {
	b.t.Helper()
	call(b, page.BringToFront, cdp.Empty{})
	b.until("!document.hidden && document.hasFocus()")
	b.settle()
}

func (b tab) chooseOptions() {
	b.t.Helper()
	b.choose("Options")
	b.until(`game.screen == "options"`)
}

const savedOptions = `JSON.parse(localStorage["kniferunner/save"] ?? "{}").options`

func (b tab) wantVolumes(music, effects float64) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(o => o?.music_volume == %v && o.effects_volume == %v)(%s)`, music, effects, savedOptions))
}

func (s site) twoTabs(t *testing.T) {
	address, small := s.host(t, nil), chromedp.EmulateViewport(smallWidth, smallHeight)
	first := newTab(s.browser, t)
	first.do(small, chromedp.Navigate(address))
	first.until(`game?.screen == "title"`)
	first.wantPicture(first.photograph("title"), image.Rect(0, 0, smallWidth, smallHeight))
	first.chooseOptions()

	second := first.beside()
	second.beforeEachPage(eavesdrop)
	second.do(small, chromedp.Navigate(address))
	second.until(`game?.screen == "title"`)
	second.chooseOptions()

	t.Run("each keeps the other's change", func(t *testing.T) {
		first, second := tab{t, first.ctx}, tab{t, second.ctx}
		second.press("ArrowLeft")
		second.wantVolumes(0.6, 0.9) // from 0.7 and 0.9
		first.toFront()
		first.press("ArrowDown", "ArrowLeft")
		first.wantVolumes(0.6, 0.8)
		second.toFront()
		second.press("ArrowDown", "ArrowLeft", "ArrowUp")
		second.wantVolumes(0.6, 0.7)
	})
	t.Run("a change outlives a reload at once", func(t *testing.T) {
		b := tab{t, second.ctx}
		b.toFront()
		b.press("ArrowLeft")
		b.do(chromedp.Reload())
		b.until(`game?.screen == "title"`)
		b.chooseOptions()
		b.press("ArrowLeft")
		b.until(savedOptions + "?.music_volume == 0.4")
	})
	t.Run("a hidden one is paused and silent", func(t *testing.T) {
		b := tab{t, second.ctx}
		b.do(chromedp.Navigate(address + "?level=range"))
		b.until("game?.run?.ticks > 0")
		b.press("Space")
		b.until(`game.screen == "play" && audible()`)
		tab{t, first.ctx}.toFront()
		b.until(`document.hidden && game.screen == "pause"`)
		b.wantLastingSilence()
		b.toFront()
		b.until(`game.screen == "pause" && audible()`)
	})
	t.Run("a record outlives leaving the page in mid-run", func(t *testing.T) {
		b := tab{t, second.ctx}
		b.do(chromedp.Navigate(address + "?level=endless"))
		b.until("game?.run?.ticks > 0")
		b.hold("ArrowRight")
		b.until(fmt.Sprint("game.run.player.x > ", evaluate[float64](b, "knifeRunner.status().run.player.x")+2))
		b.do(chromedp.Navigate(address + "NOTICES.txt"))
		b.until(`JSON.parse(localStorage["kniferunner/save"]).best_endless_metres > 1`)
	})
}

// wantLastingSilence waits for a silence longer than any rest in the music.
func (b tab) wantLastingSilence() {
	b.t.Helper()
	const seconds = 1 // by the sound's own clock
	b.until(fmt.Sprintf(`(now => now - (window.heardAt = audible() ? now : window.heardAt ?? now) > %d)(ear.context.currentTime)`, seconds))
}

// framed serves the game beside a page that shows it, so that the test can see into the frame.
func (s site) framed(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/game/", http.StripPrefix("/game/", http.FileServer(http.Dir(s.dir))))
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><input autofocus>
			<iframe src="game/?level=range" width="%d" height="%d" allow="gamepad 'none'; keyboard-map 'none'"></iframe>
			<script>window.knifeRunner = { status: () => frames[0].knifeRunner?.status?.() }</script>`, smallWidth, smallHeight)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	b := newTab(s.browser, t)
	b.do(chromedp.EmulateViewport(2*smallWidth, 2*smallHeight), chromedp.Navigate(server.URL))
	if evaluate[bool](b, "(async () => frames[0].Navigator.prototype.getGamepads.call(frames[0].navigator))().then(() => true, () => false)") {
		t.Fatal("the frame was allowed gamepads")
	}
	b.until("game?.run?.ticks > 30")
	if focused := evaluate[string](b, "document.activeElement.localName"); focused == "iframe" {
		t.Error("the game took the focus from the page round it")
	}
	evaluate[chromedp.Void](b, "frames[0].focus()")
	b.press("Space") // the very first key counts
	b.until("game.run.shots > 0")
	b.wantRunJumpAndFire(func() { b.hold("Space"); b.hold("ArrowRight"); b.hold("ArrowUp") })
}
