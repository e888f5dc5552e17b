package tuning

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func flagsWithFile(t *testing.T, text string, args ...string) (f *Flags, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "w.toml")
	set := flag.NewFlagSet("play", flag.ContinueOnError)
	f = NewFlags(set)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := set.Parse(append(args, "-config", path)); err != nil {
		t.Fatal(err)
	}
	return f, path
}

func TestAFileNamesTheWeaponInHandUnlessAFlagDoes(t *testing.T) {
	for want, args := range map[string][]string{"flail": {"-speed", "7"}, "bolt": {"-speed", "7", "-weapon", "bolt"}} {
		f, _ := flagsWithFile(t, "In_Hand = 'Flail'\n[flail]\nbase = 'spear'\n", args...)
		weapons, inHand, err := f.Resolve()
		if err != nil || inHand != want || weapons[indexOf(weapons, want)].Speed != 7 {
			t.Errorf("%v: %s is in hand: %v", args, inHand, err)
		}
	}
}

func TestABadWeaponInHandIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nin-hand = 'spaer'":                 `w.toml:2: in-hand: there is no weapon "spaer"`,
		"in-hand = 3":                         "w.toml:1: in-hand is the name of a weapon",
		"in-hand = 'bolt'\nin-hand = 'spear'": "w.toml:2: in-hand is already set on line 1",
	} {
		f, _ := flagsWithFile(t, text)
		if _, _, err := f.Resolve(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestSavingTheWeaponInHandChangesNothingElse(t *testing.T) {
	const mine = "# mine\r\n[knife]\r\nspeed = 11\r\n"
	f, path := flagsWithFile(t, mine, "-damage", "3")
	for _, step := range [][2]string{{"knife", ""}, {"bolt", "in-hand = \"bolt\"\r\n"}, {"knife", "in-hand = \"knife\"\r\n"}} {
		if err := SaveInHand(path, step[0]); err != nil {
			t.Fatal(err)
		}
		if text, _ := os.ReadFile(path); string(text) != step[1]+mine {
			t.Errorf("with the %s in hand, the file is %q", step[0], text)
		}
		if weapons, _, err := f.Resolve(); err != nil || weapons[0].Damage != 3 {
			t.Errorf("read again, -damage no longer tunes the knife: %v", err)
		}
	}
}
