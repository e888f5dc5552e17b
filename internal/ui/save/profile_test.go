package save

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

//go:embed testdata/version1.json
var version1 string

// named returns a level in the layout that the last release had, or in one of its own.
func named(name string) Level {
	return Level{Name: name, Layout: cmp.Or(releasedLayouts[2][name], "layout of "+name)}
}

func sampleProfile() profile {
	p := newProfile()
	p.BestTimes = map[string]float64{"meadow": 98.5, "caverns": 151.25}
	p.Layouts = map[string]string{"meadow": "first release", "caverns": "first release"}
	p.BestDistance = 1234.5
	p.Options = Options{
		MusicVolume: 0.4, EffectsVolume: 1, FullScreen: true, Ghost: true,
		Keys: map[string][]string{"fire": {"ShiftLeft"}, "jump": {"Space", "ArrowUp"}},
	}
	return p
}

func TestVersion1IsReadHoweverAnEditorSavedIt(t *testing.T) {
	windows := "\uFEFF" + strings.ReplaceAll(version1, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for name, text := range map[string]string{"clean": version1, "BOM and CRLF": windows, "UTF-16": string(wide)} {
		if got, _, err := decode([]byte(text)); err != nil || !reflect.DeepEqual(got, sampleProfile()) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestASaveInAnOldCodePageOpensWithItsStrayLettersReplaced(t *testing.T) {
	got, _, err := decode([]byte("{\"version\": 1, \"best_seconds\": {\"caf\xE9\": 9}}"))
	if err != nil || got.BestTimes["caf\uFFFD"] != 9 {
		t.Errorf("got %v, %v", got.BestTimes, err)
	}
}

func TestMissingKeysKeepTheirDefaults(t *testing.T) {
	want := newProfile()
	want.Options.MusicVolume = 0
	got, _, err := decode([]byte(`{"version": 1.0, "best_seconds": null, "options": {"music_volume": 0}}`))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                      `begin with "{"`,
		"null":                  `begin with "{"`,
		"{\n\"version\": 1,\n}": "line 3",
		"{}{}":                  "line 1",
	} {
		if _, _, err := decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestABadValueIsNamedAndKeepsItsDefault(t *testing.T) {
	for text, want := range map[string]string{
		`{"options": {"shake": 3}}`:                           `"options.shake" cannot be 3`,
		`{"options": 3}`:                                      `"options" cannot be 3`,
		`{"version": 0}`:                                      `"version" cannot be 0`,
		`{"version": "two"}`:                                  `"version" cannot be "two"`,
		`{"options": {"music_volume": 1.5}}`:                  `"options.music_volume" cannot be 1.5 (it goes from 0 to 1)`,
		`{"options": {"assists": {"slowdown_percent": 100}}}`: "from 0 to 50",
		`{"best_seconds": {"meadow": -1}}`:                    `"best_seconds.meadow" cannot be -1`,
		`{"best_seconds": {"meadow": 1e999}}`:                 `"best_seconds.meadow" cannot be 1e999`,
	} {
		got, warnings, err := decode([]byte(text))
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), want) || len(got.SetAside) != 1 {
			t.Errorf("%q: %v, %v, want %q", text, warnings, err, want)
		}
		got.SetAside = nil
		if !reflect.DeepEqual(got, newProfile()) {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(`{"version": 4, "options": []}`))
	f.Add([]byte(`{"options": {"shaek": [1], "keys": {"jump": ["A", 1]}}, "records": {"a": {"coins": {"got": 1, "of": 2, "x": 0}}}}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, _, err := decode(data)
		if err != nil {
			return
		}
		second, _, err := decode(first.encode())
		if err != nil || !bytes.Equal(first.encode(), second.encode()) {
			t.Fatalf("%s came back as %s, %v", first.encode(), second.encode(), err)
		}
	})
}
