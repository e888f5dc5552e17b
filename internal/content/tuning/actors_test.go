package tuning

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/fileio"
	"kniferunner/world/actor"
)

func blankPNG(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// overFiles applies the TOML files among some, in the order of their names.
func overFiles(files fileio.Memory) (Loadout, error) {
	paths := slices.DeleteFunc(files.Paths(), func(path string) bool { return !strings.HasSuffix(path, ".toml") })
	return (&Flags{From: files, Configs: paths}).Over(Stock())
}

func TestActorsAreReadInEveryFormOfTOMLBesideAWeaponOfThatName(t *testing.T) {
	for text, want := range map[string]string{
		"[actor.player]\nspeed = 14\n[spear]\nspeed = 1": "spear player",
		"actor.player.speed = 14":                        "player",
		"actor.player = { speed = 14 }":                  "player",
		"actor = { player = { speed = 14 } }":            "player",
		"[actor]\nplayer.speed = 14":                     "player",
		"[Actor]\nspeed = 3\n[actor.player]\nspeed = 14": "actor player",
		"[actor]\nbase = 'spear'":                        "actor",
		"actor.speed = 3":                                "actor",
		"[actor]":                                        "actor",
	} {
		l, err := overFiles(fileio.Memory{"a.toml": []byte(text)})
		if err != nil || strings.Join(l.Tuned(), " ") != want || (l.Actors[0].Speed == 14) != strings.Contains(want, "player") {
			t.Errorf("%q tunes %q, want %s: %v", text, l.Tuned(), want, err)
		}
	}
}

func TestEachMistakeInAnActorIsNamedOnceWithItsLine(t *testing.T) {
	for text, want := range map[string][]string{
		"[actor.x]\ndo = [\n'patrol',\n'shot']\n[spear]\nspeed = 300":   {`a.toml:4: .*"shot"`, "a.toml:6: spear.speed"},
		"[actor.x]\ndo = [\n'patrol',\nshoot,\n]\n[spear]\nspeed = 300": {`a.toml:4: "shoot," is not TOML`, "a.toml:7: spear.speed"},
		"[actor.x]\nbase = walker":                                      {`a.toml:2: "base = walker" is not TOML`},
		"[actor.my guy]\nhealth = 3":                                    {"a.toml:1: .*not a table's header"},
		"[actor.crate]":                                                 {"a.toml:1: crate is a class"},
		"[actor.x]\nweapon = 'spaer'\nsprite = 'walkr'":                 {`a.toml:2: .*"spear"`, `a.toml:3: .*"walker"`},
		"[actor.x]\nsprite = 'gone.png'":                                {"a.toml:2: .*gone.png: file does not exist"},
		"[actor.x]\nsprite = 'cut.png'":                                 {"a.toml:2: .*cut.png is not a readable PNG"},
		"[actor.x]\nsprite = 'wide.png'":                                {"a.toml:2: .*2049 × 1 pixels; the limit is 2048 × 512"},
	} {
		_, err := overFiles(fileio.Memory{"a.toml": []byte(text), "cut.png": blankPNG(t, 8, 8)[:40], "wide.png": blankPNG(t, 2049, 1)})
		if err == nil || !regexp.MustCompile("^"+strings.Join(want, ".*\n")+".*$").MatchString(err.Error()) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAnActorMayHoldALaterFilesWeaponAndThePlayersIsInHand(t *testing.T) {
	l, err := overFiles(fileio.Memory{"actors.toml": []byte("actor.player.weapon = 'pike'"), "weapons.toml": []byte("pike.base = 'spear'")})
	if err != nil || l.InHand != "pike" {
		t.Errorf("%q is in hand: %v", l.InHand, err)
	}
	l, err = parseFlags(t, "-set", "actor.player.weapon=bolt", "-speed", "3").Over(Stock())
	if err != nil || l.InHand != "bolt" || !slices.Equal(l.Tuned(), []string{"bolt", "player"}) {
		t.Errorf("%q is in hand, and %q are tuned: %v", l.InHand, l.Tuned(), err)
	}
}

func TestPicturesOfOneNameStayApartWhenActorsAreSentOn(t *testing.T) {
	small, large := blankPNG(t, 8, 8), blankPNG(t, 16, 8)
	l, err := overFiles(fileio.Memory{
		"a/a.toml": []byte("actor.one.sprite = 'x.2.png'"), "a/x.2.png": small,
		"b/b.toml": []byte("actor.two.sprite = 'art/x.2.png'"), "b/art/x.2.png": large,
	})
	if err != nil {
		t.Fatal(err)
	}
	sent, _, pictures := l.Portable()
	files := fileio.Memory{"sent.toml": sent.WeaponFile()}
	for _, p := range pictures {
		files[p.Name] = []byte(p.PNG)
	}
	got, err := overFiles(files)
	if err != nil || !reflect.DeepEqual(got.TunedActors(), sent.TunedActors()) {
		t.Fatalf("got %+v: %v", got.TunedActors(), err)
	}
	if two := actor.Find(got.Actors, "two"); two.Sprite != "2-x.2.png" || two.Pictures[0].PNG != string(large) {
		t.Errorf("the second has the sprite %s", two.Sprite)
	}
}

func TestSavingAWeaponKeepsAFilesActors(t *testing.T) {
	const actors = "[actor.sprinter] # mine\nbase = 'walker'\ndo = [\n  'patrol',\n]\n"
	path, weapons := writeFile(t, "[spear]\nspeed = 1\n"+actors), Builtin()
	weapons[0].Speed = 2
	weapons[1].Damage = 3
	for _, w := range weapons[:2] {
		if err := Save(path, weapons, w.Name); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile(path)
	l, err := (&Flags{Configs: []string{path}}).Over(Stock())
	if err != nil || !bytes.Contains(text, []byte(actors)) || !slices.Equal(l.Weapons, weapons) || len(l.TunedActors()) != 1 {
		t.Errorf("it saved %s: %v", text, err)
	}
}
