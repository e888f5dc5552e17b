package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/save"
	"kniferunner/weapon"
)

// resetAll presses that button of the range's panel.
func (p player) resetAll() {
	p.touch(image.Pt(-100, -100))
	p.press("More")
	p.press("Reset all")
}

// comeBack closes the game, and starts another with the same save.
func (p player) comeBack(args ...string) player {
	p.t.Helper()
	if err := p.Close(); err != nil {
		p.t.Fatal(err)
	}
	return returningPlayer(p.t, p.store, args...)
}

func TestWhateverReplacesATuningItCanBeBroughtBackInTheNextGame(t *testing.T) {
	replacements := map[string]func(player){
		"Reset":        func(p player) { p.tap(ebiten.KeyK, ebiten.KeyBackspace) },
		"Reset weapon": func(p player) { p.tap(ebiten.KeyDelete) },
		"a recipe":     func(p player) { p.tap(ebiten.KeyO, ebiten.KeyL) },
		"Reset all":    player.resetAll,
		"a file":       func(p player) { p.drop("w.toml", "spear.speed = 9") },
	}
	for name, replace := range replacements {
		for origin, args := range map[string][]string{"the range": nil, "a link": {"-speed", "31"}} {
			t.Run(name+" after "+origin, func(t *testing.T) {
				p := newPlayer(t, append(args, "-level", "range")...)
				if args == nil {
					p.tune("knife", 31)
					p.session.Bench.Reloaded() // as it was not the panel's doing
				}
				replace(p)
				p.hold(launch.SettleTicks + 1)
				if knife, _ := p.world().Weapon("knife"); knife.Speed == 31 && knife.Accel == 0 {
					t.Fatal("nothing was replaced")
				}
				p = p.comeBack("-level", "range")
				p.chooseInFiles("Earlier weapons")
				p.choose("1. knife speed 31")
				p.holds(31, "knife")
			})
		}
	}
}

func TestTryingOneRecipeAfterAnotherShelvesNone(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyO, ebiten.KeyL, ebiten.KeyK, ebiten.KeyL, ebiten.KeyK, ebiten.KeyL)
	p.hold(launch.SettleTicks + 1)
	if all := p.store.Tunings(); len(all) != 1 {
		t.Errorf("the save has %q", all)
	}
}

func TestEveryOpenedWeaponFileIsKeptAndToldApart(t *testing.T) {
	const files = 12
	p := newPlayer(t)
	for i := range files { // They differ only in a value that would not fit in a row.
		p.drop("w.toml", fmt.Sprintf("[knife]\ndelay = '150ms'\nspeed = 30\ndamage = 11\ncount = 2\nspread = 9\n[wasp]\nspeed = %d", 30+i))
	}
	p.chooseInFiles("Earlier weapons")
	if len(p.rows()) != files { // The last is Back.
		t.Fatalf("the rows are %q", p.rows())
	}
	for i, title := range p.rows()[:files-1] {
		if n := files - 1 - i; !strings.HasPrefix(title, fmt.Sprintf("%d. wasp speed %d, knife", n, 29+n)) {
			t.Errorf("row %d is %q", i, title)
		}
	}
}

func TestEarlierWeaponsAreForgottenOnlyOnceThePlayerAgrees(t *testing.T) {
	p := newPlayer(t)
	p.drop("w.toml", "knife.speed = 1")
	p.drop("w.toml", "knife.speed = 2")
	p.chooseInFiles("Your save")
	for _, step := range []struct {
		answer string
		left   int
	}{{"No, keep them", 2}, {"Yes, forget them", 1}} {
		p.choose("Forget the earlier weapons")
		p.choose(step.answer)
		p.sees("list")
		if len(p.store.Tunings()) != step.left {
			t.Errorf("after %q the save has %q", step.answer, p.store.Tunings())
		}
	}
	p.comeBack("-level", "range").holds(2, "knife")
}

func TestResetAllIsUndoneAndRedoneAmongOtherChanges(t *testing.T) {
	p := newPlayer(t, "-level", "range", "-weapon", "bolt", "-speed", "50", "-set", "spear.speed=9")
	want := func(bolt, spear float64) {
		t.Helper()
		p.hold(aSecond)
		p.holds(bolt, "bolt")
		if got, _ := p.world().Weapon("spear"); got.Speed != spear {
			t.Errorf("the spear's speed is %v, want %v", got.Speed, spear)
		}
	}
	usual := func(name string) float64 {
		all := tuning.Builtin()
		return all[slices.IndexFunc(all, func(w weapon.Weapon) bool { return w.Name == name })].Speed
	}
	p.tap(ebiten.KeyK, ebiten.KeyL)
	p.resetAll()
	want(usual("bolt"), usual("spear"))
	for _, step := range []struct {
		key         ebiten.Key
		bolt, spear float64
	}{{ebiten.KeyU, 51, 9}, {ebiten.KeyU, 50, 9}, {ebiten.KeyY, 51, 9}, {ebiten.KeyY, usual("bolt"), usual("spear")}, {ebiten.KeyU, 51, 9}} {
		p.tap(step.key)
		want(step.bolt, step.spear)
	}
	p.comeBack("-level", "meadow").holds(51, "bolt")
}

func TestUndoBringsNoWeaponOfTheRangesIntoALevelThatKeepsRecords(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyE)
	p.drop("w.toml", "wasp.speed = 9")
	p.tap(ebiten.KeyU)
	p.visit("orchard")
	p.holds(25, "knife")
	if !p.ranked() {
		t.Error(p.session.Records.Unranked())
	}
}

func TestAWeaponFileThatChangesNoWeaponChangesNothing(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "[spear]\n", "knife.speed = 25"} {
		p := newPlayer(t, "-level", "range")
		p.tune("spear", 30)
		p.visit("meadow")
		before, stored := p.world(), p.store.Tuning()
		p.drop("w.toml", text)
		p.reads("It changes no weapon")
		p.holds(30, "spear")
		if p.world() != before || p.store.Tuning() != stored {
			t.Errorf("after %q the level began again, or the save has %q", text, p.store.Tuning())
		}
		p.drop("w.toml", text, "mine.tmx", floorMap(20, ""))
		p.holds(30, "spear")
	}
}

func TestThePlainKnifeIsBesideATunedOneOutsideTheRange(t *testing.T) {
	plain := tuning.Builtin()[0]
	plain.Name = "plain knife"
	wantPlain := func(p player) {
		t.Helper()
		p.reads("plain knife")
		p.hold(aSecond)
		if p.world().InHand().Stick != 0 {
			t.Errorf("in hand is %+v", p.world().InHand())
		}
		p.tap(ebiten.KeyE)
		if name := p.session.Tag().Name; p.world().InHand() != plain || name != "Tuned knife" {
			t.Errorf("the next weapon is %+v, and the game says %q", p.world().InHand(), name)
		}
	}
	wantPlain(newPlayer(t, "-level", "orchard", "-stick", "0"))

	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyO, ebiten.KeyL) // the boomerang
	p.visit("orchard")
	wantPlain(p)
	p = p.comeBack("-level", "orchard")
	wantPlain(p)
	p.visit("range")
	if _, there := p.world().Weapon(plain.Name); there || strings.Contains(p.store.Tuning(), "plain") {
		t.Errorf("the plain knife is in the range, or in the save: %s", p.store.Tuning())
	}
}

func TestARunWithThePlainKnifeReplays(t *testing.T) {
	p := newPlayer(t, "-level", "orchard", "-stick", "0")
	p.tap(ebiten.KeyE)
	p.hold(aSecond, ebiten.KeySpace)
	played := p.session.Run.Summary()
	tape, err := p.session.Run.Tape()
	if err != nil {
		t.Fatal(err)
	}
	p.drop("run.replay", string(tape))
	p.watchToTheEnd()
	if v := p.replay.Viewer; v.Err() != nil || v.Summary() != played {
		t.Errorf("the replay ends at %+v: %v", v.Summary(), v.Err())
	}
}

func TestARestartInTheRangeKeepsTheWeaponInHand(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyE, ebiten.KeyE, ebiten.KeyE)
	want := p.world().InHand().Name
	restart(p.app)
	p.hold(aSecond / 4)
	if got := p.world().InHand().Name; got != want || want == "knife" {
		t.Errorf("the %s is in hand, want the %s", got, want)
	}
}

func TestAWeaponFileKeepsTheWeaponInHand(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t, "-level", "range", "-weapon", "wasp")
	p.tune("spear", 30)
	p.tune("wasp", 9)
	p.tap(ebiten.KeyF2)
	p.chooseInFiles("Share the weapons")
	for _, file := range []string{"tuned-weapons.toml", "tuned-weapons-2.toml"} {
		friend := returningPlayer(t, save.InMemory())
		friend.drop(file, read(t, file))
		friend.holds(9, "wasp")
		newPlayer(t, "-level", "meadow", "-config", file).holds(9, "wasp")
	}
	p.drop("w.toml", "spear.speed = 31\nwasp.speed = 8")
	p.holds(8, "wasp")
}
