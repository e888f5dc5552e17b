package screens

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/world/actor"
)

const (
	sprinter  = "[actor.sprinter]\nbase = 'walker'\nsprite = 'dot.png'\n"
	aSprinter = `<object type="sprinter" x="300" y="128"/>`
)

func dot(t *testing.T, side int) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func (p player) sprinter() *actor.Type {
	return actor.Find(p.world().Level().Catalogue().Actors(), "sprinter")
}

// runsAt checks the player's pace after a third of a second.
func (p player) runsAt(speed float64) {
	p.t.Helper()
	p.hold(aSecond/3, ebiten.KeyArrowRight)
	if got := p.world().Player().Velocity.X; math.Abs(got-speed) > 0.01 {
		p.t.Errorf("the player runs at %v m/s, want %v", got, speed)
	}
	p.hold(1)
}

func TestTunedActorsGoWithThePlayerAndAreSharedSavedAndReset(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t)
	p.drop("a.toml", sprinter+"[actor.player]\nspeed = 4\n", "dot.png", dot(t, 4))
	p.reads("Tuned: player and sprinter")
	p.tune("knife", 11)

	p = returningPlayer(t, p.store, "-level", "meadow")
	p.runsAt(4)
	if p.session.Records.Unranked() != "not kept: tuned weapons" || p.sprinter().Pictures[0].PNG != dot(t, 4) {
		t.Errorf("the record is %q, and the sprinter %+v", p.session.Records.Unranked(), p.sprinter())
	}
	var terminal strings.Builder
	p.port = exchange.Open(&terminal, exchange.Desktop{})
	p.chooseInFiles("Share the weapons")
	if l, err := link.Decode(strings.Trim(terminal.String(), "?\n")); err != nil || len(l.TunedActors()) != 2 {
		t.Errorf("the link %s gives %q: %v", &terminal, l.Tuned(), err)
	}
	p.chooseInFiles("Save the weapon file")
	p.chooseInFiles("Reset the weapons")
	p.reads("actor.player speed 4")
	p.runsAt(10)
	if !p.ranked() || p.sprinter() != nil {
		t.Errorf("after a reset the record is %q", p.session.Records.Unranked())
	}

	p.drop("saved.zip", read(t, "tuned-weapons-2.zip"))
	p.drop("a.tmx", floorMap(20, aSprinter), "own.toml", "actor.player = { speed = 6, health = 9 }")
	p.runsAt(4)
	if p.world().Player().Health != 9 || len(p.world().Level().Things) != 1 {
		t.Errorf("over a level's config, the player is %+v", p.world().Player())
	}
}

func TestALevelsOwnActorsStayThereAndKeepItsRecords(t *testing.T) {
	p := newPlayer(t)
	p.drop("a.tmx", floorMap(20, aSprinter), "own.toml", sprinter+"[actor.player]\nspeed = 4\nweapon = 'spear'", "dot.png", dot(t, 4))
	p.runsAt(4)
	if !p.ranked() || p.world().InHand().Name != "spear" || len(p.world().Level().Things) != 1 {
		t.Errorf("the record is %q, with a %s in hand", p.session.Records.Unranked(), p.world().InHand().Name)
	}
	p.visit("meadow")
	p.runsAt(10)
	p.holds(25, "knife")
}

func TestSavingAnActorOrItsPictureChangesTheRunningGame(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "dot.png", dot(t, 4))
	p := newPlayer(t, "-level", writeFile(t, "a.tmx", floorMap(20, aSprinter)), "-config", writeFile(t, "my.toml", sprinter))
	p.runsAt(10)
	shareLevel(p.app)
	p.reads("Without your own tuning", `"sprinter" is unknown`)
	p.saves("my.toml", sprinter+"[actor.player]\nspeed = 4\n", "reloaded")
	if x := p.world().Player().Position.X; x < 4 {
		t.Errorf("the player is back at %v", x)
	}
	p.runsAt(4)
	p.saves("my.toml", sprinter+"do = ['dance']\n", "my.toml:4")
	p.runsAt(4)
	p.saves("my.toml", sprinter, "reloaded")
	p.saves("dot.png", dot(t, 8), "reloaded")
	if p.sprinter().Pictures[0].PNG != dot(t, 8) {
		t.Error("the sprinter keeps its old picture")
	}
}

func TestInTheRangeAnActorsFileIsFollowedAndOutlastsSaving(t *testing.T) {
	t.Chdir(t.TempDir())
	const target, slow = "[actor.sprinter]\nbase = 'walker'\n", "[actor.player]\nspeed = 4\n"
	p := newPlayer(t, "-level", "range", "-config", writeFile(t, "my.toml", target), "-target", "sprinter")
	p.tune("knife", 11)
	p.saves("my.toml", target+slow, "Actors reloaded")
	p.runsAt(4)
	p.holds(11, "knife")
	p.tap(ebiten.KeyF2)
	if text := read(t, "my.toml"); text != target+slow+"\n[knife]\nspeed = 11\n" {
		t.Errorf("it saved:\n%s", text)
	}
	p.saves("my.toml", "", "Actors reloaded")
	p.hold(aSecond/3, ebiten.KeyArrowLeft) // The range has its crates back, to the right.
	if v := p.world().Player().Velocity.X; math.Abs(v+10) > 0.01 || p.sprinter() != nil {
		t.Errorf("with an empty file the player runs at %v m/s", v)
	}
}
