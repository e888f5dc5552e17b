package tuning

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/japanese"

	"kniferunner/bullet/pattern"
)

const oneShot = "<bulletml>\n<action label='top'><fire><bullet/></fire></action>\n</bulletml>\n"

func TestEachBuiltinPatternFiresAndHasNoWarnings(t *testing.T) {
	for _, name := range PatternNames() {
		p, err := LoadPattern(strings.ToUpper(name))
		if err != nil {
			t.Fatal(err)
		}
		if n, err := p.Count(120, pattern.MiddleRank, nil); n < 9 || err != nil || p.Warnings() != nil {
			t.Errorf("%s fires %d: %v, %v", name, n, err, p.Warnings())
		}
	}
}

func TestAPatternIsReadHoweverItWasSaved(t *testing.T) {
	const text = "<?xml version='1.0' encoding='%s'?>\n<bulletml>\n<action label='top'><fireRef label='弾'/></action>\n</bulletml>"
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String(strings.Replace(text, "%s", "Shift_JIS", 1))
	files := map[string]string{"Shift JIS": shiftJIS}
	for name, save := range savers() {
		files[name] = save(strings.Replace(text, "%s", "UTF-8", 1))
	}
	for name, file := range files {
		if _, err := LoadPattern(writeFile(t, file)); err == nil || !strings.Contains(err.Error(), `no <fire> has the label "弾"`) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFlagNamesAPatternFromHereAndAWeaponFileFromItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{"arms/w.toml": {}, "mine.xml": {Data: []byte(oneShot)}}); err != nil {
		t.Fatal(err)
	}
	weapons, _, err := parseFlags(t, "-pattern", "mine.xml", "-set", "cannon.pattern=Spiral").Resolve()
	if err != nil || weapons[0].Pattern.Text != oneShot || named(weapons, "cannon").Pattern.Name != "spiral" {
		t.Fatalf("got %v", err)
	}
	path := filepath.Join("arms", "w.toml")
	if err := Save(path, weapons, "knife"); err != nil || !strings.Contains(contents(t, path), `pattern = "../mine.xml"`) {
		t.Errorf("it saved %q, %v", contents(t, path), err)
	}
	if got := loadPath(t, path)[0].Pattern; got != weapons[0].Pattern {
		t.Errorf("it read back %+v", got)
	}

	link := parseFlags(t, "-pattern", "mine.xml")
	link.NoFiles = true
	if _, _, err := link.Resolve(); err == nil || !strings.Contains(err.Error(), "no built-in pattern") {
		t.Errorf("a link gives %v", err)
	}
}
