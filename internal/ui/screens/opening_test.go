package screens

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
)

const onePattern = `<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>`

// drop gives the game files as a browser does: names and contents in turn.
func (p player) drop(files ...string) {
	p.t.Helper()
	held := fileio.Memory{}
	for pair := range slices.Chunk(files, 2) {
		held[pair[0]] = []byte(pair[1])
	}
	dropped, err := fileset.FromMemory(held)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Notices.Succeeded("Not opened", openFiles(p.app, dropped))
}

func TestDroppedWeaponsAndPatternsAreKeptAndBadOnesChangeNothing(t *testing.T) {
	p := newPlayer(t)
	p.drop("w.toml", "[flail]\nbase = 'spear'\nspeed = 12\n")
	p.reads("Opened w.toml", "Tuned: flail")
	if line := p.session.Run.CommandLine(); !slices.Equal(newPlayer(t, append(strings.Fields(line), "-level", "range")...).world().Weapons(), p.world().Weapons()) {
		t.Errorf("the command line %q does not bring the flail back", line)
	}
	p.drop("swirl.xml", onePattern)
	p.reads("Opened swirl.xml")
	world, stored := p.world(), p.store.Tuning()
	for _, bad := range [][3]string{
		{"w.toml", "[spear]\nspeed = 300", "w.toml:2: spear.speed is 300 m/s; the most is 120"},
		{"p.xml", "<bulletml><fier/></bulletml>", "p.xml:1"},
		{"m.tmx", "<map", "m.tmx:1"},
		{"r.replay", "kniferunner replay 99\n", "r.replay: the replay is in format version 99"},
	} {
		p.drop(bad[0], bad[1])
		p.reads("Not opened", bad[2])
	}
	p.drop("w.toml", "knife.speed = 1", "m.tmx", "<map")
	if l := p.weapons.Loadout(); p.world() != world || p.store.Tuning() != stored || l.InHand != "flail" {
		t.Errorf("bad files left %s in hand and %q in the save", l.InHand, p.store.Tuning())
	}
	p = returningPlayer(t, p.store, "-level", "meadow")
	p.holds(12, "flail", "knife", "spear", "wasp")
	if p.world().InHand().Pattern.Text != onePattern {
		t.Errorf("the flail came back with the pattern %+v", p.world().InHand().Pattern)
	}
}

func TestAnOpenedLevelStaysOnTheWorldMap(t *testing.T) {
	p := newPlayer(t, "-level", "range", "-autopilot")
	p.drop("mine.tmx", floorMap(20, ""), "mine.toml", "knife.speed = 12")
	p.visit("range")
	showWorldMap(p.app)
	p.goTo("mine.tmx")
	p.tap(ebiten.KeyEnter)
	p.holds(12, "knife")
	if p.session.Run.Level().Name != "mine" || p.session.Run.Driven() {
		t.Errorf("the game is at %+v", p.Status().Run)
	}
}

func TestASavedRunIsPickedFromTheListAndMatches(t *testing.T) {
	t.Chdir(t.TempDir())
	for i := range 20 {
		writeFile(t, fmt.Sprint(i, ".toml"), "")
	}
	if err := os.Mkdir("empty", 0o700); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, "-level", "range")
	p.hold(40, ebiten.KeySpace, ebiten.KeyArrowRight)
	saveRun(p.app) // which must not spoil the rest
	p.tune("knife", 12)
	p.hold(40, ebiten.KeySpace)
	p.chooseInFiles("Save this run")
	p.reads("Saved range-2.replay")
	played := p.session.Run.Summary()

	p.choose("Open a file")
	for _, row := range []string{"empty/", "../", "range-2.replay"} {
		p.sees("list")
		p.choose(row)
	}
	for range 2 {
		p.watchToTheEnd()
		if v := p.replay.Viewer; v.Err() != nil || v.Summary() != played {
			t.Fatalf("the replay ends at %+v: %v", v.Summary(), v.Err())
		}
		p.tap(ebiten.KeyEscape)
		p.choose("Watch from the start")
		if p.replay.Viewer.Tick() > 2 {
			t.Fatalf("watched again, it is at tick %d", p.replay.Viewer.Tick())
		}
	}
}
