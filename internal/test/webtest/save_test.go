//go:build !js

package webtest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"kniferunner/internal/ui/save"
)

// watchPersistence counts the page's requests for storage that is never evicted, and passes them on.
const watchPersistence = `{
	const persist = navigator.storage.persist.bind(navigator.storage);
	window.persistRequests = 0;
	navigator.storage.persist = () => (persistRequests++, persist());
}`

const storedSave = `JSON.parse(localStorage["kniferunner/save"] ?? "{}")`

func desktopSave(t *testing.T, home string) *save.Store {
	t.Setenv("KNIFERUNNER_HOME", home)
	return save.Open(func(err error) { t.Error(err) })
}

func (s site) saves(t *testing.T) {
	address, dir := s.host(t, nil), t.TempDir()
	b := newTab(s.browser, t)
	b.downloadTo(dir)
	b.beforeEachPage(watchPersistence)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(address + "?level=orchard"))
	b.until("game?.run?.ticks > 0")

	t.Run("a desktop's comes in and goes back", func(t *testing.T) {
		b, home, played := tab{t, b.ctx}, t.TempDir(), save.Level{Name: "/maps/mine.tmx", Layout: "first"}
		desktop := desktopSave(t, home)
		desktop.RecordTime(played, time.Minute)
		desktop.SetTuning("", "weapon=spear&set=spear.speed=30")

		b.drop(write(t, filepath.Join(dir, "w.toml"), "knife.speed = 31"))
		b.until(storedSave + `.tuned_weapons?.in_use.includes("31") && persistRequests == 1`)
		b.chooseInFiles("Your save")
		b.pick(func() { b.choose("Import a save") }, filepath.Join(home, "save.json"))
		b.until(`game.screen == "confirm"`)
		b.photograph("importing a save")
		b.choose("Yes, import it")
		b.wantNotice("The save is imported")
		b.chooseInFiles("Your save")
		b.choose("Export the save")
		exported, err := os.ReadFile(awaitFile(t, filepath.Join(dir, "kniferunner-save.json")))
		check(t, err)

		other := desktopSave(t, t.TempDir())
		tuning, err := other.Import(exported)
		check(t, err)
		if best, _ := other.BestTime(played); best != time.Minute || tuning != desktop.Tuning() || len(other.Tunings()) != 2 {
			t.Errorf("the browser exported %s", exported)
		}
	})
	t.Run("a link's weapons outlive a reset and a reload", func(t *testing.T) {
		b := tab{t, b.ctx}
		b.do(chromedp.Navigate(address + "?level=range&weapon=bolt&speed=50"))
		b.until(`game?.run?.weapon == "bolt" && game.run.ticks > 0`)
		b.press("Delete")
		b.until(`location.search == "?level=range"`)
		b.do(chromedp.Navigate(address))
		b.until(`game?.screen == "title"`)
		b.chooseInFiles("Earlier weapons")
		b.until(`game.screen == "list"`)
		b.photograph("earlier weapons")
		b.choose("3. bolt speed 50")
		b.wantNotice("You have your tuned bolt again")
	})
	t.Run("a bad value and a full storage are told in the game", func(t *testing.T) {
		b := tab{t, b.ctx}
		evaluate[bool](b, `localStorage["kniferunner/save"] = '{"best_endless_metres": 83, "options": {"music_volume": 1.5}}', true`)
		b.do(chromedp.Navigate(address + "?level=range"))
		b.wantNotice("music_volume")
		b.photograph("a bad value")
		evaluate[bool](b, `for (let size = 1 << 23; size > 0; size >>= 1) try { localStorage["filler" + size] = "x".repeat(size) } catch {}; true`)
		b.drop(filepath.Join(dir, "w.toml"))
		b.wantNotice("will not be saved")
		b.wantNotice("it is full")
		b.photograph("a full storage")

		evaluate[bool](b, `Object.keys(localStorage).filter((key) => key.startsWith("filler")).forEach((key) => delete localStorage[key]), true`)
		b.drop(write(t, filepath.Join(dir, "w.toml"), "knife.speed = 32"))
		b.until(`(s => s.best_endless_metres == 83 && s.tuned_weapons?.earlier[0].includes("31"))(` + storedSave + `)`)
	})
}
