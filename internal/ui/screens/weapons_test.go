package screens

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/save"
	"kniferunner/weapon"
)

// tune gives a weapon a speed as a slider does, and lets that settle.
func (p player) tune(name string, speed float64) {
	p.t.Helper()
	w, _ := p.world().Weapon(name)
	w.Speed = speed
	if err := p.session.Run.Retune([]weapon.Weapon{w}); err != nil {
		p.t.Fatal(err)
	}
	p.hold(launch.SettleTicks + 1)
}

func (p player) visit(source string) {
	p.t.Helper()
	if err := p.play(source); err != nil {
		p.t.Fatal(err)
	}
}

// holds checks the speed of the weapon in hand, and all that the player has.
func (p player) holds(speed float64, arsenal ...string) {
	p.t.Helper()
	var names []string
	for w := range p.world().Arsenal {
		names = append(names, w.Name)
	}
	if w := p.world().InHand(); w.Speed != speed || w.Name != arsenal[0] || len(arsenal) > 1 && !slices.Equal(names, arsenal) {
		p.t.Errorf("the player holds a %s of %v m/s among %v, want %v m/s and %v", w.Name, w.Speed, names, speed, arsenal)
	}
}

func (p player) reads(words ...string) {
	p.t.Helper()
	p.hold(1)
	for _, want := range words {
		if said := p.Notices.Text(); !strings.Contains(said, want) {
			p.t.Errorf("the notice is %q, want %q in it", said, want)
		}
	}
}

func (p player) chooseInFiles(row string) {
	p.t.Helper()
	if p.showing() == "play" {
		p.tap(ebiten.KeyEscape)
	}
	if p.showing() != "files" {
		p.choose("Weapons and files")
	}
	p.sees("files")
	p.choose(row)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTunedWeaponsGoIntoEveryLevelAndTheNextGameUntilTheyAreReset(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tune("spear", 30)
	p.tune("wasp", 9)
	p.visit("meadow")
	p.holds(30, "spear", "knife", "wasp")
	if tag := p.session.Tag(); tag.Name+tag.Remark != "Tuned spear and wasp: no records" || p.session.Records.Unranked() != "not kept: tuned weapons" {
		t.Errorf("the game says %q and %q", tag, p.session.Records.Unranked())
	}
	p.visit("range")
	p.holds(30, "spear")

	returningPlayer(t, p.store, "-autopilot").holds(25, "knife")
	p = returningPlayer(t, p.store, "-level", "meadow")
	p.reads("tuned spear and wasp", "no records")
	p.holds(30, "spear", "knife", "wasp")
	p.chooseInFiles("Reset the weapons")
	p.reads("built-in", "(spear speed 30, wasp speed 9) are kept")
	p.holds(25, "knife")
	if !p.ranked() || p.store.Tuning() != "" {
		t.Errorf("after a reset the record is %q and the save has %q", p.session.Records.Unranked(), p.store.Tuning())
	}
	p.chooseInFiles("Earlier weapons")
	p.sees("list")
	p.choose("1. spear speed 30, wasp speed 9")
	p.holds(30, "spear", "knife", "wasp")
}

func TestFlagsSetTheSavedWeaponsAsideAndReplaceThemOnlyWithAWord(t *testing.T) {
	const mine = "weapon=spear&set=spear.speed=30"
	store := save.InMemory()
	store.SetTuning("", mine)
	p := returningPlayer(t, store, "-level", "range", "-set", "bolt.speed=50")
	p.reads("Your tuned spear is kept")
	p.visit("meadow")
	p.holds(50, "bolt", "knife", "spear", "wasp")
	if !slices.Equal(store.Tunings(), []string{mine}) {
		t.Errorf("the flags alone changed the save to %q", store.Tunings())
	}
	p.visit("range")
	p.tune("bolt", 51)
	p.reads("(spear speed 30) are kept")
	p.tune("bolt", 52)
	if !slices.Equal(store.Tunings(), []string{"weapon=bolt&set=bolt.speed=52", mine}) {
		t.Errorf("the save has %q", store.Tunings())
	}
}

func TestSavedWeaponsThatCannotBePlayedAreLeftInTheSave(t *testing.T) {
	store := save.InMemory()
	store.SetTuning("", "set=spear.speed=3000")
	p := returningPlayer(t, store, "-level", "range")
	p.reads("cannot be played", "the most is 120")
	p.tune("knife", 11)
	if len(store.Tunings()) != 2 {
		t.Errorf("the save has %q", store.Tunings())
	}
}

func TestSavingKeepsTheFilesCommentsAndAnEditChangesOnlyItsOwnValues(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "my.toml", "# mine\n[knife]\nspeed = 11 # slow\n\n[twin]\nbase = \"knife\"\n")
	p := newPlayer(t, "-level", "range", "-config", "my.toml", "-speed", "30")
	p.tune("knife", 31)
	p.tap(ebiten.KeyF2)
	p.reads("Saved my.toml")
	if text := read(t, "my.toml"); !strings.HasPrefix(text, "# mine\n[knife]\nspeed = 31 # slow\n") || !strings.Contains(text, "speed = 11") {
		t.Errorf("it saved:\n%s", text)
	}
	p.tune("knife", 32)
	const bad = "[knife]\nspeed = fast\n"
	writeFile(t, "my.toml", bad)
	saveWeapons(p.app)
	p.reads("my.toml:2")
	if read(t, "my.toml") != bad {
		t.Error("a file with a mistake was written over")
	}
	writeFile(t, "my.toml", "[knife]\nspeed = 31\ndamage = 3\n")
	p.visit("meadow")
	if p.world().InHand().Damage != 3 || p.world().InHand().Speed != 32 {
		t.Errorf("the knife is %+v", p.world().InHand())
	}
}

func TestWithNoConfigAnEarlierSaveIsLeftAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	const earlier = "[spear]\nspeed = 1\n"
	writeFile(t, "tuned-weapons.toml", earlier)
	p := newPlayer(t, "-level", "range")
	for _, speed := range []float64{11, 12} {
		p.tune("knife", speed)
		p.tap(ebiten.KeyF2)
	}
	var terminal strings.Builder
	p.port = exchange.Open(&terminal, exchange.Desktop{})
	p.chooseInFiles("Share the weapons")
	p.reads("Saved tuned-weapons-3.toml")
	for file, want := range map[string]string{"tuned-weapons.toml": earlier, "tuned-weapons-2.toml": "speed = 12", "tuned-weapons-3.toml": "speed = 12"} {
		if text := read(t, file); !strings.Contains(text, want) {
			t.Errorf("%s has %q, want %q", file, text, want)
		}
	}
	if got := terminal.String(); got != "?level=range&weapon=knife&set=knife.speed=12\n" {
		t.Errorf("the terminal has %q", got)
	}
}
