//go:build !js

package webtest

import (
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/test/testenv"
)

func (s site) desktopReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "desktop.replay")
	record := exec.Command(testenv.Program(t, "go"), "run", "kniferunner/cmd/runner", "sim", "-level", "orchard", "-autopilot", "-record", path)
	record.Stderr = t.Output()
	check(t, record.Run())
	file, err := replay.Load(fileio.Disk, path)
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
		b.turnPhone(size.X, size.Y)
		middle := b.find("timeline")
		b.touch(image.Pt(b.area("timeline").Max.X-2, middle.Y))
		b.until(fmt.Sprintf(`game.run.ticks == %d && game.run.outcome == "won" && game.run.hash == %q && game.run.kills == %d`, final.Ticks, final.Hash, final.Kills))
		b.slide(middle)
		b.until(fmt.Sprintf(`Math.abs(game.run.ticks / %d - 0.5) < 0.01 && game.run.outcome == "playing"`, final.Ticks))
		b.photograph("a replay, " + name)
		b.lift()
		b.until(fmt.Sprintf("game.run.ticks > %d && audible()", final.Ticks*51/100))
	}
}
