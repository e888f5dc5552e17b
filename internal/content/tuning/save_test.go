package tuning

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"kniferunner/internal/core/param"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSaveChangesOnlyTheValuesAndKeepsTheLineEnds(t *testing.T) {
	for before, after := range map[string]string{
		"# 35° 🗡\n[Knife] # mine\n  Speed=30.0   # was 25\ndamage = 1_0\n\n# next\n[spear]\nspeed = 9\n": "# 35° 🗡\n[Knife] # mine\n  Speed=41.5   # was 25\ndamage = 1_0\ndelay = \"70ms\"\n\n# next\n[spear]\nspeed = 9\n",
		"[spear]\nspeed = 9 # no line end": "[spear]\nspeed = 9 # no line end\n\n[knife]\ndelay = \"70ms\"\nspeed = 41.5\n",
		"#\n[knife]":                       "#\n[knife]\ndelay = \"70ms\"\nspeed = 41.5",
		"Knife.speed = 1 # slow\n[wasp]\n": "Knife.speed = 41.5 # slow\nKnife.delay = \"70ms\"\n[wasp]\n",
		"knife = { speed = 1 } # slow\n":   "knife = { speed = 41.5, delay = \"70ms\" } # slow\n",
		"knife = {}\n":                     "knife = {delay = \"70ms\", speed = 41.5}\n",
	} {
		for name, save := range savers() {
			path := writeFile(t, save(before))
			weapons := loadPath(t, path)
			weapons[0].Speed, weapons[0].Delay = 41.5, 70*time.Millisecond
			if err := Save(path, weapons, "knife"); err != nil {
				t.Fatalf("%s, %q: %v", name, before, err)
			}
			want := save(after)
			switch name { // UTF-16 becomes UTF-8.
			case "PowerShell":
				want = strings.ReplaceAll(after, "\n", "\r\n")
			case "UTF-16 BE":
				want = after
			}
			if got := contents(t, path); got != want {
				t.Errorf("%s:\n got %q\nwant %q", name, got, want)
			}
		}
	}
}

func TestSaveCreatesAFileWithAllThatANewWeaponNeeds(t *testing.T) {
	weapons := load(t, "['<é>.\"']\nbase = 'grenade'\nimpact = 'spark'\n[spark]\nkind = 'ball'\ncount = 3")
	path := filepath.Join(t.TempDir(), "new.toml")
	if err := Save(path, weapons, `<é>."`); err != nil {
		t.Fatal(err)
	}
	if got := loadPath(t, path); !slices.Equal(got, weapons) {
		t.Errorf("the file reads back as other weapons:\n%s", contents(t, path))
	}
}

func TestSavingANewKindKeepsTheOtherValues(t *testing.T) {
	path := writeFile(t, "[mine]\n")
	weapons := loadPath(t, path)
	named(weapons, "mine").Kind = "spear"
	if err := Save(path, weapons, "mine"); err != nil {
		t.Fatal(err)
	}
	if got := loadPath(t, path); !slices.Equal(got, weapons) {
		t.Errorf("the file reads back as other weapons:\n%s", contents(t, path))
	}
}

func TestSaveLeavesAloneAFileThatDoesNotOrWouldNotLoad(t *testing.T) {
	weapons := Builtin()
	weapons[0].Impact = "wasp"
	for text, want := range map[string]string{
		"Dear diary,\n":              "w.toml:1: ",
		"[wasp]\nspeed = 300\n":      "w.toml:2: ",
		"[wasp]\nimpact = 'knife'\n": "would no longer load",
	} {
		path := writeFile(t, text)
		if err := Save(path, weapons, "knife"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		if got := contents(t, path); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTOMLIsStandardAndReadsBackExactly(t *testing.T) {
	weapons := load(t, "['a \"b\" 🗡']\nbase = 'cluster'\n[cluster]\nimpact = 'none'")
	w := &weapons[0]
	w.Speed, w.Gravity, w.Damage, w.Blast = 100.0/3, -1e-300, 1e6, 0.1
	w.Delay, w.Lifetime = 59*time.Second+999_999_999, param.OneTick
	text := TOML(weapons)
	if got := load(t, string(text)); !slices.Equal(got, weapons) {
		t.Errorf("the file reads back as other weapons:\n%s", text)
	}
	var tables map[string]struct{ Speed float64 }
	if err := toml.Unmarshal(text, &tables); err != nil || tables["knife"].Speed != w.Speed {
		t.Errorf("a standard reader gives %v, %v", tables["knife"], err)
	}
}
