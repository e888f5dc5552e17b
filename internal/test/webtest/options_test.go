//go:build !js

package webtest

import (
	"errors"
	"image"
	"testing"

	"github.com/chromedp/chromedp"
)

// peakOfASecond is a promise of the largest sample that goes to the speakers in a second, to 16 bits.
const peakOfASecond = `(async () => {
	const samples = new Float32Array(2048);
	let peak = 0;
	for (let i = 0; i < 25; i++) {
		await new Promise((done) => setTimeout(done, 40));
		ear.getFloatTimeDomainData(samples);
		peak = Math.max(peak, ...samples.map(Math.abs));
	}
	return Math.floor(peak * 32768) / 32768;
})()`

// setSlider taps a share of the way along a slider, and waits for what was mixed before to be heard.
func (b tab) setSlider(name string, share float64) {
	area := b.area(name)
	b.tap(image.Pt(area.Min.X+1+int(share*float64(area.Dx()-2)), b.find(name).Y))
	evaluate[float64](b, peakOfASecond)
}

func (s site) volumes(t *testing.T) {
	b := newTab(s.browser, t)
	b.beforeEachPage(eavesdrop)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(s.host(t, nil)))
	b.until(`game?.screen == "title"`)
	b.choose("Options")
	b.until("audible()")

	b.setSlider("Effects", 0)
	b.setSlider("Music", 1)
	loud := evaluate[float64](b, peakOfASecond)
	b.setSlider("Music", 0.25) // This is the second step, at a twenty-fifth of the level.
	if quiet := evaluate[float64](b, peakOfASecond); quiet == 0 || quiet > loud/5 {
		t.Errorf("the music peaks at %v when loud, and %v when quiet", loud, quiet)
	}
	b.setSlider("Music", 0)

	peakOfAChoice := func() float64 {
		evaluate[chromedp.Void](b, "void (window.peak = "+peakOfASecond+")")
		b.tap(b.find("Ghost of your best run"))
		return evaluate[float64](b, "peak")
	}
	if peak := peakOfAChoice(); peak != 0 {
		t.Errorf("with both sliders at nothing, the sound peaks at %v", peak)
	}
	b.setSlider("Effects", 1)
	check(t, eventually(func() error {
		if peakOfAChoice() == 0 {
			return errors.New("the effects stay silent")
		}
		return nil
	}))
}

func (s site) fullScreen(t *testing.T) {
	address := s.host(t, nil) + "?level=meadow"
	b := newTab(s.browser, t)
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Navigate(address))
	b.until("game?.run?.ticks > 0")
	b.press("Space", "F11")
	b.until(`document.fullscreenElement && game.screen == "play"`)
	b.settle()
	evaluate[chromedp.Void](b, "document.exitFullscreen()")
	b.until(`game.screen == "pause"`)

	b.beforeEachPage("delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen")
	b.do(chromedp.Navigate(address + "&seed=2"))
	b.until(`game?.screen == "play" && game.run.ticks > 0`)
	b.press("F11")
	b.wantNotice("no full screen")
}
