//go:build !js

package webtest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/world"
)

// shareSheet stands in for a phone's, which opens only soon after a finger has lifted.
const shareSheet = `navigator.share = async ({ url }) => {
	if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
	window.shared = url;
}`

func (b tab) wantNotice(words string) {
	b.t.Helper()
	b.until(fmt.Sprintf("game?.notice.includes(%q)", words))
}

func (b tab) drop(paths ...string) {
	b.t.Helper()
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copying}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data})
	}
}

// pick answers the file picker that a tap opens.
func (b tab) pick(tap func(), paths ...string) {
	b.t.Helper()
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	opened := make(chan *page.EventFileChooserOpened, 1)
	check(b.t, chromedp.Listen(b.ctx, func(event any) {
		if e, ok := event.(*page.EventFileChooserOpened); ok && len(opened) == 0 {
			opened <- e
		}
	}))
	tap()
	select {
	case e := <-opened:
		call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: e.BackendNodeID})
	case <-time.After(patience):
		b.t.Fatal("no file picker opened")
	}
}

func (b tab) downloadTo(dir string) {
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	check(b.t, err)
}

func awaitFile(t *testing.T, path string) string {
	t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			return path
		}
	}
	t.Fatalf("%s never came", path)
	return ""
}

func write(t *testing.T, path, text string) string {
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// zipTheTemplate returns a zip of a level with its art and a config.
func zipTheTemplate(t *testing.T, config string) string {
	dir := t.TempDir()
	check(t, level.WriteTemplate(filepath.Join(dir, "mine")))
	write(t, filepath.Join(dir, "mine", "own.toml"), config)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	check(t, archive.AddFS(os.DirFS(dir)))
	check(t, archive.Close())
	return write(t, filepath.Join(dir, "mine.zip"), file.String())
}

func (b tab) chooseInFiles(row string) {
	b.t.Helper()
	if evaluate[bool](b, `knifeRunner.status().screen == "play"`) {
		b.tap(b.find("pause"))
	}
	if evaluate[bool](b, `knifeRunner.status().screen != "files"`) {
		b.choose("Weapons and files")
	}
	b.choose(row)
}

func (s site) filesAndLinks(t *testing.T) {
	address, dir := s.host(t, nil), t.TempDir()
	b := newTab(s.browser, t)
	b.downloadTo(dir)
	b.beforeEachPage(shareSheet)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(address + "?level=meadow&weapon=bolt&speed=50"))
	b.until("game?.run?.ticks > 0")

	b.drop(write(t, filepath.Join(dir, "bad.toml"), "[spear]\nspeed = 300\n"))
	b.wantNotice("bad.toml:2: spear.speed is 300 m/s; the most is 120")
	b.photograph("a bad file")
	b.pick(func() { b.chooseInFiles("Open a file") }, write(t, filepath.Join(dir, "good.toml"), "[spear]\nspeed = 30\n"))
	b.until(`game.run.weapon == "spear" && location.search == "?level=meadow"`)
	b.do(chromedp.Reload())
	b.until(`game?.run?.weapon == "spear" && game.notice.includes("your tuned spear")`)
	b.photograph("after a reload")
	b.chooseInFiles("Share the weapons")
	b.until(`window.shared?.endsWith("/?level=range&weapon=spear&set=spear.speed=30")`)
	b.photograph("weapons and files, upright")

	b.turnPhone(phoneLong, phoneShort)
	b.choose("Save the weapon file")
	if text, err := os.ReadFile(awaitFile(t, filepath.Join(dir, "tuned-weapons.toml"))); err != nil || !bytes.HasSuffix(text, []byte("[spear]\nspeed = 30\n")) {
		t.Errorf("the weapon file is %q, %v", text, err)
	}
	b.photograph("weapons and files, sideways")
	b.drop(zipTheTemplate(t, ""))
	b.wantNotice("Opened ")
	b.touch(b.find("fire"), b.find("right"))
	b.until(`game.run.level != "meadow" && game.run.shots > 0`)
	b.lift()
	b.photograph("a level from a zip")
	b.chooseInFiles("Save this run")
	saved := awaitFile(t, filepath.Join(dir, evaluate[string](b, "knifeRunner.status().run.level")+".replay"))
	wantAReplayWithShots(t, saved)
	b.choose("Reset the weapons")
	b.until(`game.run.weapon == "knife" && game.notice.includes("spear speed 30")`)
	b.drop(saved)
	b.until(`game.screen == "replay" && game.run.weapon == "spear" && game.run.shots > 0 && !game.notice.includes("fault")`)
}

func (s site) levelLinks(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(s.browser, t)
	b.beforeEachPage(shareSheet)
	b.turnPhone(phoneLong, phoneShort)
	b.do(chromedp.Navigate(address + "?level=meadow"))
	b.until("game?.run?.ticks > 0")
	b.drop(zipTheTemplate(t, "in-hand = 'pike'\npike.base = 'spear'\nactor.player.health = 70"))
	b.until(`game.run.weapon == "pike" && !game.notice.includes("Tuned")`)
	b.chooseInFiles("Share this level")
	b.until(`window.shared?.includes("/#map=template.tmx:")`)
	b.photograph("sharing a level")
	shared := evaluate[string](b, "window.shared")

	b.do(chromedp.Navigate(address))
	b.until(`game?.screen == "title"`)
	evaluate[string](b, fmt.Sprintf("location.href = %q", shared)) // Only the fragment differs.
	b.until(`game?.run?.level == "template" && game.run.weapon == "pike" && game.run.player.health == 70 && game.run.ticks > 30`)
	b.photograph("a level from a link")
	shared = strings.Replace(shared, "#", "?set=actor.player.health=9#", 1)
	b.do(chromedp.Navigate(shared))
	b.until(`game?.run?.weapon == "pike" && game.run.player.health == 9`)
	evaluate[string](b, fmt.Sprintf("location.href = %q", shared[:len(shared)/2]))
	b.until(`document.body.innerText.includes("cut off or damaged")`)
}

func wantAReplayWithShots(t *testing.T, path string) {
	recording, err := replay.Load(fileio.Disk, path)
	check(t, err)
	r, err := run.NewRecording(path, recording).Play()
	check(t, err)
	for !r.Ended() {
		r.Do(world.Command{})
	}
	if r.World().Score().Shots == 0 || recording.CutOff {
		t.Errorf("the saved run gives %+v", r.Summary())
	}
}
