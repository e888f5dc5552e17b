//go:build !js

package workbench

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	return string(text)
}

func TestSavingKeepsTheFilesCommentsAndReloadingUndoesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	const file = "# mine\n[knife]\nspeed = 11 # slow\n\n[twin]\nbase = \"knife\"\n"
	check(t, os.WriteFile("my.toml", []byte(file), 0o600))
	u := newTuner(t, "-config", "my.toml", "-speed", "30")
	u.tap(ebiten.KeyK, ebiten.KeyL, ebiten.KeyE, ebiten.KeyL, ebiten.KeyF2)
	if text := read(t, "my.toml"); !strings.HasPrefix(text, "# mine\n[knife]\nspeed = 31 # slow\n") || !strings.Contains(u.message.text, "my.toml") {
		t.Errorf("%q saved:\n%s", u.message.text, text)
	}
	if saved := start(t, "-config", "my.toml").World().Weapons(); !slices.Equal(saved, u.inForce) {
		t.Errorf("the file gives other weapons:\n%s", read(t, "my.toml"))
	}
	u.tap(ebiten.KeyL) // before the watcher has noticed the save
	if check(t, u.run.ReloadConfig()); u.Reloaded() {
		t.Error("reloading the save changed a weapon")
	}
}

func TestAnEditChangesItsOwnValuesAndLeavesSlidersAndFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("my.toml", []byte("[knife]\nspeed = 11\n"), 0o600))
	u := newTuner(t, "-config", "my.toml", "-count", "2")
	u.tap(ebiten.KeyK, ebiten.KeyL)
	check(t, os.WriteFile("my.toml", []byte("[knife]\nspeed = 11\ndamage = 3\ncount = 9\n"), 0o600))
	check(t, u.run.ReloadConfig())
	if !u.Reloaded() || u.inHand.Speed != 12 || u.inHand.Damage != 3 || u.inHand.Count != 2 || !u.changed(1) || u.changed(2) {
		t.Errorf("the knife is %+v, and resets to %+v", u.inHand, *u.original())
	}
	const bad = "[knife]\nspeed = fast\n"
	check(t, os.WriteFile("my.toml", []byte(bad), 0o600))
	if u.tap(ebiten.KeyF2); read(t, "my.toml") != bad || !u.message.bad || !strings.Contains(u.message.text, "my.toml:2") {
		t.Errorf("saving over a mistake said %q", u.message.text)
	}
}

func TestWithNoConfigAnEarlierSaveIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	const earlier = "[spear]\nspeed = 1\n"
	check(t, os.WriteFile("tuned-weapons.toml", []byte(earlier), 0o600))
	u := newTuner(t)
	u.tap(ebiten.KeyL, ebiten.KeyF2, ebiten.KeyL, ebiten.KeyF2)
	files, err := os.ReadDir(".")
	check(t, err)
	saved := start(t, "-config", "tuned-weapons-2.toml").World().Weapons()
	if len(files) != 2 || read(t, "tuned-weapons.toml") != earlier || !slices.Equal(saved, u.inForce) {
		t.Errorf("%q left %v", u.message.text, files)
	}
}
