package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
)

// playerAtHome has the save in a folder, joined to the window as the program joins it.
func playerAtHome(t *testing.T, home string, args ...string) player {
	t.Setenv("KNIFERUNNER_HOME", home)
	inbox := &notice.Inbox{}
	return playerWith(t, Config{Store: save.Open(func(err error) { inbox.Add(err.Error()) }), Inbox: inbox}, args...)
}

func TestABadValueInTheSaveIsToldInTheWindowAndCostsNothingElse(t *testing.T) {
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "save.json"), `{"version": 2, "best_endless_metres": 83, "options": {"music_volume": 1.5, "shake": false}}`)
	p := playerAtHome(t, home)
	p.reads("music_volume", "1.5", "from 0 to 1")
	if p.store.BestDistance() != 83 || p.Options.Shake {
		t.Errorf("the best is %v m, and the options are %+v", p.store.BestDistance(), p.Options)
	}
}

func TestKeysThatTheGameDoesNotKnowStayInTheSave(t *testing.T) {
	home := t.TempDir()
	file := writeFile(t, filepath.Join(home, "save.json"), `{"version": 3, "options": {"keys": {"jumq": ["K"], "fire": ["Kay"]}}}`)
	p := playerAtHome(t, home)
	p.reads("jumq")
	p.show("options")
	p.choose("Shake and hit-stop")
	if text := read(t, file); !strings.Contains(text, "jumq") || !strings.Contains(text, "Kay") || !strings.Contains(text, `"shake": false`) {
		t.Errorf("the save is %s", text)
	}
}

func TestASaveThatCannotBeWrittenIsToldAndNothingIsCalledKept(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	p := playerAtHome(t, home, "-level", "range")
	writeFile(t, home, "a file where the folder should be")
	p.tune("knife", 31)
	p.reads("will not be saved")
	p.chooseInFiles("Reset the weapons")
	p.reads("only until the game is closed")
	if strings.Contains(p.Notices.Text(), "kept") {
		t.Errorf("the notice is %q", p.Notices.Text())
	}
}

func TestWarningsOfMapsWeaponsAndPatternsShowInTheWindow(t *testing.T) {
	dir := t.TempDir()
	never := writeFile(t, filepath.Join(dir, "never.xml"), `<bulletml><action label="top"><repeat><times>0</times><action><fire><bullet/></fire></action></repeat></action></bulletml>`)
	for want, args := range map[string][]string{
		"gold is":     {"-level", writeMap(t, dir, "a.tmx", "gold=soon", "")},
		"no effect":   {"-level", "range", "-wavelength", "3"},
		"never.xml:1": {"-level", "range", "-pattern", never},
	} {
		newPlayer(t, args...).reads(want)
	}
	p := newPlayer(t)
	p.drop("never.xml", read(t, never))
	p.reads("Opened never.xml", "never.xml:1")
}

func TestWarningsThatDoNotFitTheNoticeAreListed(t *testing.T) {
	const count = 30
	p := newPlayer(t, "-level", "range")
	for i := range count {
		p.Notices.Warn(fmt.Sprintf("/some/folder/a.tmx:%d: something is amiss", i))
	}
	p.reads("a.tmx:0", "more: see")
	p.chooseInFiles("Warnings")
	p.choose("a.tmx:29: something is amiss.")
	p.reads("/some/folder/a.tmx:29")
	if len(p.rows()) != count+1 { // The last is Back.
		t.Errorf("the rows are %q", p.rows())
	}
}

func TestTheWholeSaveIsExportedAndImportedElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t)
	p.drop("mine.tmx", timedMap(""))
	p.win()
	p.drop("w.toml", "spear.speed = 30")
	p.Options.MusicVolume = 0.2
	p.preferences.save()
	p.chooseInFiles("Your save")
	p.choose("Export the save")
	p.reads("Saved kniferunner-save.json")

	other := newPlayer(t, "-level", "range")
	other.tune("knife", 11)
	other.drop("s.json", read(t, "kniferunner-save.json"))
	other.choose("No, keep them")
	other.sees("play")
	if other.store.HasGhosts() {
		t.Error("the save was imported against the player's word")
	}
	other.tap(ebiten.KeyEscape)
	other.chooseInFiles("Your save")
	other.choose("Import a save")
	other.choose("kniferunner-save.json")
	other.choose("Yes, import it")
	other.reads("imported", "(knife speed 11) are kept")
	if err := os.Mkdir("elsewhere", 0o700); err != nil {
		t.Fatal(err)
	}
	other.visit(writeFile(t, filepath.Join("elsewhere", "copy.tmx"), timedMap("")))
	other.holds(30, "spear")
	if s := other.session; other.Options.MusicVolume != 0.2 || !other.levels.Feats(s.Records.Layout()).Won || s.Records.Ghost.Ticks() == 0 {
		t.Errorf("the save is %s", other.store.Export())
	}
}
