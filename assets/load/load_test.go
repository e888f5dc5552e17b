package load_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"kniferunner/assets/load"
	"kniferunner/bullet"
	"kniferunner/world"
)

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAMapOnDiskLoadsAsItsBuiltInCopyDoes(t *testing.T) {
	builtIn, _, err := load.Level("range")
	if err != nil {
		t.Fatal(err)
	}
	if onDisk, _, err := load.Level("../levels/range.tmx"); err != nil || !reflect.DeepEqual(onDisk, builtIn) {
		t.Errorf("the two differ: %v", err)
	}
}

func TestAMistakeInAMapIsAWarning(t *testing.T) {
	_, warnings, err := load.Level(write(t, "m.tmx", `<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16"><objectgroup>
<object class="solid" x="0" y="300" width="640" height="20"/>
<object class="walkr" x="200" y="280"/></objectgroup></map>`))
	if all := strings.Join(warnings, "\n"); err != nil || !strings.Contains(all, "m.tmx:3") || !strings.Contains(all, "did you mean walker?") {
		t.Errorf("got %q, %v", warnings, err)
	}
}

func TestLaterWeaponFilesWin(t *testing.T) {
	weapons, err := load.Weapons(nil, write(t, "a.toml", "[knife]\nspeed = 30\ndamage = 3"), write(t, "b.toml", "[Knife]\r\nspeed = 40\r\n"))
	if err != nil || weapons[0].Speed != 40 || weapons[0].Damage != 3 {
		t.Errorf("got %+v, %v", weapons, err)
	}
}

func TestWhatCannotBeLoadedIsNamed(t *testing.T) {
	weapons := func(path string) error { _, err := load.Weapons(nil, path); return err }
	level := func(name string) error { _, _, err := load.Level(name); return err }
	_, capital := load.Weapons(map[string]bullet.Manufacturer{"Disc": bullet.Ball()}, "testdata/discs.toml")
	meadow, _, _ := load.Level("meadow")
	_, unarmed := world.New(meadow, world.Settings{})
	for want, err := range map[string]error{
		`name the kind "Disc"`:         capital,
		"the weapons are knife":        unarmed,
		"w.toml:2: spear.speed is 300": weapons(write(t, "w.toml", "[spear]\nspeed = 300")),
		"w.toml:2: knife.impact makes": weapons(write(t, "w.toml", "[knife]\nimpact = 'knife'")),
		"discs.toml:2: discs.kind is":  weapons("testdata/discs.toml"),
		"missing.toml":                 weapons("missing.toml"),
		"the built-in levels are":      level("medow"),
		"m.tmx:1":                      level(write(t, "m.tmx", "<map")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
