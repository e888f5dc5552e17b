package screens

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/save"
)

const (
	ownWeapons = "[knife]\nspeed = 12\ndamage = 7\n[thorns]\nbase = 'spit'\npattern = 'ring.xml'\n"
	ownTurret  = `<object type="turret" x="16" y="16"><properties><property name="weapon" value="thorns"/></properties></object>`
)

// withProperty gives a map a property of its own.
func withProperty(text, name, value string) string {
	return strings.Replace(text, "<objectgroup>", `<properties><property name="`+name+`" value="`+value+`"/></properties><objectgroup>`, 1)
}

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	held := fileio.Memory{}
	for name, text := range files {
		held[name] = []byte(text)
	}
	data, err := archive.Zip(held)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (p player) has(weapon string) bool {
	_, found := p.world().Weapon(weapon)
	return found
}

// saves writes a file, and plays on until the game has said something of it.
func (p player) saves(path, text, notice string) {
	p.t.Helper()
	p.Notices.Dismiss()
	writeFile(p.t, path, text)
	for wait := time.Now(); !strings.Contains(p.Notices.Text(), notice); p.hold(1) {
		time.Sleep(time.Millisecond)
		if time.Since(wait) > 10*time.Second {
			p.t.Fatalf("after saving %s the notice is %q, want %q", path, p.Notices.Text(), notice)
		}
	}
}

func TestTheWeaponsInAZipOrAFolderBelongToItsLevelsAndItsRecordsCount(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"a.tmx": withProperty(floorMap(20, ownTurret), "next", "b"), "b.tmx": withProperty(floorMap(21, ownTurret), "next", "meadow"),
		"weapons.toml": ownWeapons, "ring.xml": onePattern,
	}
	for name, text := range files {
		writeFile(t, name, text)
	}
	zip, dropper, ofFolder := zipOf(t, files), newPlayer(t), newPlayer(t)
	if err := openPath(ofFolder.app, "."); err != nil {
		t.Fatal(err)
	}
	dropper.drop("friend.zip", zip)
	dropper.reads("Opened a.tmx, weapons.toml.")
	for _, p := range []player{dropper, ofFolder, newPlayer(t, "-level", writeFile(t, "friend.zip", zip))} {
		for range 2 {
			p.holds(12, "knife")
			p.holdUntil("results", ebiten.KeyArrowRight)
			if !p.ranked() || !p.session.Records.NewBest || p.session.Tag().Name != "" {
				t.Errorf("the record is %q, and the tag %q", p.session.Records.Unranked(), p.session.Tag())
			}
			p.hold(aSecond)
			p.choose("Next level")
		}
		p.holds(25, "knife")
		if p.has("thorns") || !p.ranked() || len(p.store.Tunings()) > 0 {
			t.Errorf("in the meadow the record is %q, and the save has %q", p.session.Records.Unranked(), p.store.Tunings())
		}
		showWorldMap(p.app)
		regions := p.levels.Regions()
		if stops := regions[len(regions)-1].Stops; len(stops) != 2 || !stops[1].Won {
			t.Errorf("the world map ends with %+v", stops)
		}
	}
}

func TestThePlayersTuningLiesOverALevelsConfig(t *testing.T) {
	store := save.InMemory()
	const mine = "weapon=knife&set=knife.speed=30"
	store.SetTuning("", mine)
	p := returningPlayer(t, store)
	p.drop("a.tmx", withProperty(floorMap(20, ownTurret), "config", "w.toml"), "w.toml", ownWeapons, "ring.xml", onePattern, "other.toml", "bad")
	p.reads("Not opened with it: other.toml")
	p.holds(30, "knife", "plain knife")
	plain, _ := p.world().Weapon("plain knife")
	if p.world().InHand().Damage != 7 || plain.Speed != 12 || p.session.Records.Unranked() != "not kept: tuned weapons" || store.Tuning() != mine {
		t.Errorf("the player has %+v, the record is %q and the save has %q", p.world().InHand(), p.session.Records.Unranked(), store.Tuning())
	}
	p.chooseInFiles("Reset the weapons")
	p.holds(12, "knife")
	if !p.ranked() || !p.has("thorns") {
		t.Errorf("after a reset the record is %q", p.session.Records.Unranked())
	}
}

func TestAFlagMayNameALevelsOwnWeaponWhichStaysThere(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "w.toml", "in-hand = 'pike'\n[pike]\nbase = 'spear'\n")
	p := newPlayer(t, "-level", writeFile(t, "a.tmx", withProperty(floorMap(20, ""), "config", "w.toml")), "-set", "pike.speed=9")
	p.holds(9, "pike")
	saveWeapons(p.app)
	if text := read(t, "tuned-weapons.toml"); p.ranked() || strings.Contains(text, "pike") {
		t.Errorf("the record is %q, and the player's weapons are saved as %q", p.session.Records.Unranked(), text)
	}
	p.visit("meadow")
	p.holds(25, "knife")
}

func TestSavingALevelsConfigReloadsItAsAnotherLayout(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "ring.xml", onePattern)
	writeFile(t, "w.toml", ownWeapons)
	p := newPlayer(t, "-level", writeFile(t, "a.tmx", withProperty(floorMap(20, ownTurret), "config", "w.toml")))
	layouts := map[string]bool{p.session.Run.Level().Layout: true}
	for _, step := range []struct {
		file, text, notice string
		speed              float64
		layouts            int
	}{
		{"w.toml", "# A comment.\n" + ownWeapons, "reloaded", 12, 1},
		{"w.toml", strings.Replace(ownWeapons, "12", "300", 1), "w.toml:2: knife.speed is 300", 12, 1},
		{"w.toml", "knife.speed = 13", `"thorns"`, 12, 1},
		{"w.toml", strings.Replace(ownWeapons, "speed = 12", "", 1), "reloaded", 25, 2},
		{"ring.xml", strings.Replace(onePattern, "<bullet/>", "<speed>2</speed><bullet/>", 1), "reloaded", 25, 3},
	} {
		p.saves(step.file, step.text, step.notice)
		p.holds(step.speed, "knife")
		layouts[p.session.Run.Level().Layout] = true
		if len(layouts) != step.layouts {
			t.Errorf("after saving %q there have been %d layouts", step.text, len(layouts))
		}
	}
}

func TestSavingAZipReloadsIt(t *testing.T) {
	t.Chdir(t.TempDir())
	withSpeed := func(speed string) string {
		return zipOf(t, map[string]string{"a.tmx": floorMap(20, ""), "w.toml": "knife.speed = " + speed})
	}
	p := newPlayer(t, "-level", writeFile(t, "a.zip", withSpeed("12")))
	p.saves("a.zip", "PK", "cut off")
	p.saves("a.zip", withSpeed("13"), "reloaded")
	p.holds(13, "knife")
}

func TestALevelIsSharedWithItsConfigAndWithoutThePlayersTuning(t *testing.T) {
	t.Chdir(t.TempDir())
	p := newPlayer(t, "-level", "meadow", "-speed", "50")
	p.drop("a.tmx", floorMap(20, ownTurret), "w.toml", ownWeapons, "ring.xml", onePattern)
	var terminal strings.Builder
	p.port = exchange.Open(&terminal, exchange.Desktop{})
	p.chooseInFiles("Share this level")
	p.reads("Saved a.zip", "has this level")
	request, err := link.Parse(strings.TrimSpace(terminal.String()))
	if err != nil {
		t.Fatal(err)
	}
	linked, err := request.Flags.Start("")
	if err != nil {
		t.Fatal(err)
	}
	zipped := newPlayer(t, "-level", "a.zip")
	zipped.holds(12, "knife")
	if want := p.session.Run.Level().Layout; linked.Level().Layout != want || zipped.session.Run.Level().Layout != want || linked.World().InHand().Speed != 12 {
		t.Errorf("the link gives the layout %s and the zip %s, want %s", linked.Level().Layout, zipped.session.Run.Level().Layout, want)
	}
}
