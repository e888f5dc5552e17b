//go:build !js

package webtest

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/tempo"
)

// timeline returns where a replay's timeline lies on a phone, in CSS pixels.
func (g grip) timeline() image.Rectangle {
	keys := controls.New()
	keys.Update(&controls.Snapshot{TouchScreen: true})
	transport := tempo.NewTransport(&tempo.Clock{}, keys)
	transport.Place(g.window, phoneDensity, draw.Height)
	line := transport.Timeline()
	return image.Rectangle{Min: line.Min.Div(phoneDensity), Max: line.Max.Div(phoneDensity)}
}

func (s site) desktopReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "desktop.replay")
	record := exec.Command(testenv.Program(t, "go"), "run", "kniferunner/cmd/runner", "sim", "-level", "orchard", "-autopilot", "-record", path)
	record.Stderr = t.Output()
	check(t, record.Run())
	file, err := replay.Load(path)
	check(t, err)
	final, _ := file.FinalSummary()

	b := newTab(s.browser, t)
	b.beforeEachPage(eavesdrop)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(s.host(t, nil)))
	b.until(`game?.screen == "title"`)
	b.drop(path)
	b.until(`game.screen == "replay" && game.run.level == "orchard" && game.run.ticks > 10`)

	for name, size := range map[string]image.Point{"upright": {phoneShort, phoneLong}, "sideways": {phoneLong, phoneShort}} {
		g := b.turnPhone(size.X, size.Y)
		b.awaitTurn(g)
		line := g.timeline()
		b.touch(image.Pt(line.Max.X+2, line.Min.Y))
		b.until(fmt.Sprintf(`game.run.ticks == %d && game.run.outcome == "won" && game.run.hash == %q && game.run.kills == %d`, final.Ticks, final.Hash, final.Kills))
		b.slide(image.Pt(line.Min.X+line.Dx()/2, line.Min.Y))
		b.until(fmt.Sprintf(`Math.abs(game.run.ticks / %d - 0.5) < 0.01 && game.run.outcome == "playing"`, final.Ticks))
		b.photograph("a replay, " + name)
		b.lift()
		b.until(fmt.Sprintf("game.run.ticks > %d && audible()", final.Ticks*51/100))
	}
}
