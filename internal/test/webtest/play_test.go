//go:build !js

package webtest

import (
	"fmt"
	"image"
	"image/color"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/ui/draw"
)

// The smallest phone that the game is laid out for, in CSS pixels.
const (
	phoneShort, phoneLong = 360, 640
	phoneDensity          = 2
	homeBar               = 21
)

// eavesdrop passes whatever a page sends to the speakers through an analyser too.
const eavesdrop = `
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		if (to instanceof AudioDestinationNode) connect.call(this, window.ear = this.context.createAnalyser());
		return connect.call(this, to);
	};
	window.audible = () => {
		const samples = new Float32Array(2048);
		window.ear?.getFloatTimeDomainData(samples);
		return samples.some((sample) => sample !== 0);
	};`

func (b tab) wantSilence() {
	b.t.Helper()
	b.settle()
	if evaluate[bool](b, "audible()") {
		b.t.Error("there is sound before any key or touch")
	}
}

// wantPicture fails if a part of a screenshot is blank, or nearly so.
func (b tab) wantPicture(photo image.Image, part image.Rectangle) {
	b.t.Helper()
	const fewestColours = 4
	colours := map[color.Color]bool{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		colours[photo.At(part.Min.X+part.Dx()/2, y)] = true
	}
	if len(colours) < fewestColours {
		b.t.Errorf("there are %d colours down the middle of %v", len(colours), part)
	}
}

// watchForAllAtOnce sets allAtOnce when the player has run, jumped and fired. A jump
// may be over between two looks from outside, so the page watches every frame.
const watchForAllAtOnce = `{
	const from = knifeRunner.status().run;
	window.allAtOnce = false;
	const watch = () => {
		const now = knifeRunner.status().run;
		allAtOnce = now.player.x > from.player.x + 0.5 && now.player.y > from.player.y + 1 && now.shots > from.shots;
		if (!allAtOnce) requestAnimationFrame(watch);
	};
	watch();
}`

// wantRunJumpAndFire holds those three at once, by whatever means, from a standstill.
func (b tab) wantRunJumpAndFire(hold func()) {
	b.t.Helper()
	evaluate[chromedp.Void](b, watchForAllAtOnce)
	hold()
	b.until("allAtOnce")
}

func (s site) keyboard(t *testing.T) {
	// Like many hosts, this one has the browser unpack a gzipped file.
	address := s.host(t, func(w http.ResponseWriter, packed []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packed)
	})
	b := newTab(s.browser, t)
	b.beforeEachPage(eavesdrop)
	b.do(chromedp.EmulateViewport(draw.Width, draw.Height),
		chromedp.Navigate(address+"?level=range&weapon=spear&count=3&set=spear.delay=10s&set=knife.speed=30"))
	b.until(`game?.run?.level == "range" && game.run.weapon == "spear" && game.run.ticks > 30`)
	b.wantSilence()
	b.wantRunJumpAndFire(func() { b.hold("Space"); b.hold("ArrowRight"); b.hold("ArrowUp") })
	b.wantPicture(b.photograph("play"), draw.Bounds())
	b.letGo("Space")
	b.letGo("ArrowRight")
	b.letGo("ArrowUp")
	b.until("game.run.shots == 3 && audible()")
}

// turnPhone makes the tab a phone's, and waits for any game in it to be laid out again. It returns
// the size of the game's window in device pixels.
func (b tab) turnPhone(width, height int) image.Point {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(phoneDensity), chromedp.EmulateMobile, chromedp.EmulateTouch))
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Bottom: new(int64(homeBar))}})
	window := image.Pt(width, height-homeBar).Mul(phoneDensity)
	b.until(fmt.Sprintf(`(c => !c || c.width == %d && c.height == %d)(document.querySelector("canvas"))`, window.X, window.Y))
	b.settle()
	return window
}

func (s site) phone(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(s.browser, t)
	b.beforeEachPage(eavesdrop)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(address + "?level=range"))
	b.until(`game?.run?.ticks > 30`)
	b.wantSilence()
	b.choose("Hide") // Upright, that brings back the buttons of any level.
	b.wantACancelledDragToThrowNothing()
	b.wantADragToAim()
	b.playByTouch("upright", b.turnPhone(phoneShort, phoneLong))
	b.playByTouch("sideways", b.turnPhone(phoneLong, phoneShort))
	b.wantCancelledTouchesReleased()
	b.changeLevelByTouch(b.turnPhone(phoneShort, phoneLong))
}

// changeLevelByTouch goes from the range to the level before it, below the world map.
func (b tab) changeLevelByTouch(window image.Point) {
	b.choose("pause", "World map")
	b.until(`game.screen == "levels"`)
	b.wantPicture(b.photograph("world map"), image.Rect(0, draw.Fit(window).Max.Y, window.X, window.Y))
	b.choose("Previous", "Play")
	b.until(`game.run?.level == "endless"`)
}

// dragToAim puts a finger on the throw button, and draws it down for half a second.
func (b tab) dragToAim() {
	const length = 40 // CSS pixels
	from := b.find("fire")
	b.touch(from)
	b.slide(from.Add(image.Pt(0, length)))
	b.waitTicks(30)
}

func (b tab) wantNoShots(when string) {
	b.t.Helper()
	if shots := evaluate[int](b, "knifeRunner.status().run.shots"); shots != 0 {
		b.t.Errorf("%d knives flew %s", shots, when)
	}
}

func (b tab) wantACancelledDragToThrowNothing() {
	b.dragToAim()
	b.cancelTouches()
	b.waitTicks(30)
	b.wantNoShots("from a cancelled touch")
}

// wantADragToAim throws at the floor, where a level knife would fly on.
func (b tab) wantADragToAim() {
	b.dragToAim()
	b.wantNoShots("before the finger lifted")
	b.lift()
	b.until("game.run.shots == 1 && game.run.bullets.reclaimed.collision == 1 && game.run.hits == 0")
}

func (b tab) wantCancelledTouchesReleased() {
	b.touch(b.find("right"), b.find("fire"))
	b.until("game.run.shots > 0")
	b.cancelTouches()
	afterHalfASecond := func() string {
		b.waitTicks(30)
		return evaluate[string](b, "(run => `${run.shots} shots at x = ${run.player.x.toFixed(2)}`)(knifeRunner.status().run)")
	}
	if stopped, later := afterHalfASecond(), afterHalfASecond(); later != stopped {
		b.t.Errorf("with its touches cancelled, the game went from %s to %s", stopped, later)
	}
}

func (b tab) playByTouch(name string, window image.Point) {
	b.wantRunJumpAndFire(func() { b.touch(b.find("right"), b.find("fire"), b.find("jump")) })
	photo := b.photograph(name)
	b.lift()
	b.wantPicture(photo, draw.Fit(window))
	for _, button := range []string{"left", "right", "down", "fire", "jump", "recall", "next", "pause"} {
		b.wantPicture(photo, inDevicePixels(b.area(button)))
	}
	b.until("audible()")

	before := evaluate[string](b, "knifeRunner.status().run.weapon")
	b.tap(b.find("next"))
	b.until(fmt.Sprintf("game.run.weapon != %q", before))
	b.tap(b.find("pause"))
	b.until(`game.screen == "pause"`)
	b.choose("Restart")
	b.until(`game.screen == "play" && game.run.shots == 0`)

	if !evaluate[bool](b, `(page => page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight && visualViewport.scale == 1)(document.documentElement)`) {
		b.t.Errorf("held %s, the page can scroll or has zoomed", name)
	}
}
