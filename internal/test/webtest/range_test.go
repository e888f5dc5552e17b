//go:build !js

package webtest

import (
	"flag"
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/tools/tempo"
	"kniferunner/internal/ui/tools/workbench"
)

// A tuner has the range open on a phone. A twin of its panel gets the same taps, and so
// knows where everything is.
type tuner struct {
	tab
	grip
	twin *workbench.Bench
}

// holdRange turns a phone on which the range's panel is as it starts.
func (b tab) holdRange(width, height int) tuner {
	b.t.Helper()
	g, keys := b.turnPhone(width, height), controls.New()
	r, err := run.NewFlags(flag.NewFlagSet("twin", flag.ContinueOnError)).Start("range")
	check(b.t, err)
	twin := workbench.New(r, keys, tempo.NewBar(&tempo.Clock{}, keys))
	keys.Update(&controls.Snapshot{TouchScreen: true})
	twin.Place(workbench.Screen{Window: g.window, Density: phoneDensity, Touch: true, Floor: keys.LineUpTouch(g.window, phoneDensity)})
	keys.PlacePause(twin.PausePlace())
	for _, button := range keys.TouchButtons() {
		g.buttons[button.Sprite] = button.Rect
	}
	return tuner{b, g, twin}
}

// find returns the middle of something on the panel, in CSS pixels.
func (u tuner) find(name string) image.Point {
	u.t.Helper()
	for each, area := range u.twin.Targets {
		if each == name {
			return area.Min.Add(area.Max).Div(2 * phoneDensity)
		}
	}
	u.t.Fatalf("the panel has no %q", name)
	return image.Point{}
}

func (u tuner) choose(names ...string) {
	u.t.Helper()
	for _, name := range names {
		at := u.find(name)
		u.tap(at)
		u.twin.Tick(controls.Pointer{At: at.Mul(phoneDensity), Pressed: true})
	}
}

func (u tuner) drag(from image.Point, by int) {
	u.touch(from)
	u.settle()
	call(u.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: float64(from.X + by), Y: float64(from.Y), ID: new(0.0)}},
	})
	u.settle()
	u.lift()
}

// wantBullets throws once, and counts the bullets.
func (u tuner) wantBullets(after string, want int) {
	u.t.Helper()
	const reloadTicks = 45
	before := evaluate[int](u.tab, "knifeRunner.status().run.shots")
	u.tap(u.button("fire"))
	u.until(fmt.Sprint("game.run.shots > ", before))
	u.until(fmt.Sprint("game.run.ticks > ", evaluate[int](u.tab, "knifeRunner.status().run.ticks")+reloadTicks))
	if got := evaluate[int](u.tab, "knifeRunner.status().run.shots") - before; got != want {
		u.t.Errorf("after %s, a throw is %d bullets, want %d", after, got, want)
	}
}

func (s site) tuneByTouch(t *testing.T) {
	b := newTab(s.browser, t)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(s.host(t, nil) + "?level=range"))
	b.until(`game?.run?.ticks > 30`)

	u := b.holdRange(phoneShort, phoneLong)
	u.awaitTurn(u.grip)
	u.choose("count", "dial", "more count")
	u.wantBullets("taps on the name, the dial and +", 2)
	u.wantPicture(u.photograph("range upright"), u.twin.Area())

	u = b.holdRange(phoneLong, phoneShort)
	u.awaitTurn(u.grip)
	u.choose("count")
	u.drag(u.find("dial"), -60)
	u.choose("Recipes", "Shotgun")
	u.wantBullets("a recipe", 9)
	u.choose("Undo", "Basics")
	u.wantBullets("a drag to the left, a recipe and an undo", 1)
	u.wantPicture(u.photograph("range sideways"), u.twin.Area())
	u.tap(u.button("pause"))
	u.until(`game.screen == "pause"`)
}
