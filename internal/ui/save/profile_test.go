package save

import (
	_ "embed"
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

//go:embed testdata/version1.json
var version1 string

func sampleProfile() profile {
	return profile{
		Version:      version,
		BestTimes:    map[string]float64{"meadow": 98.5, "caverns": 151.25},
		BestDistance: 1234.5,
		Options: Options{
			MusicVolume: 0.4, EffectsVolume: 1, FullScreen: true, Ghost: true,
			Keys: map[string][]string{"fire": {"ShiftLeft"}, "jump": {"Space", "ArrowUp"}},
		},
	}
}

func TestVersion1IsReadHoweverAnEditorSavedIt(t *testing.T) {
	windows := "\uFEFF" + strings.ReplaceAll(version1, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	for name, text := range map[string]string{"clean": version1, "BOM and CRLF": windows, "UTF-16": string(wide)} {
		if got, err := decode([]byte(text)); err != nil || !reflect.DeepEqual(got, sampleProfile()) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestASaveInAnOldCodePageOpensWithItsStrayLettersReplaced(t *testing.T) {
	got, err := decode([]byte("{\"version\": 1, \"best_seconds\": {\"caf\xE9\": 9}}"))
	if err != nil || got.BestTimes["caf\uFFFD"] != 9 {
		t.Errorf("got %v, %v", got.BestTimes, err)
	}
}

func TestMissingKeysKeepTheirDefaults(t *testing.T) {
	want := newProfile()
	want.Options.MusicVolume = 0
	got, err := decode([]byte(`{"version": 1.0, "best_seconds": null, "options": {"music_volume": 0}}`))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   `begin with "{"`,
		"null":                               `begin with "{"`,
		"{\n\"version\": 1,\n}":              "line 3",
		"{}{}":                               "line 1",
		"{\n\"options\": {\"shake\": 3}}":    "line 2: options.shake",
		`{"version": 0}`:                     "version is 0",
		`{"options": {"music_volume": 70}}`:  "music_volume is 70",
		`{"best_seconds": {"meadow": -1}}`:   `"meadow" is -1`,
		`{"best_seconds": {"meadow": 1e30}}`: `"meadow" is 1e+30`,
	} {
		if _, err := decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestASlowdownThatWouldStopTheGameIsDamage(t *testing.T) {
	if _, err := decode([]byte(`{"options": {"assists": {"slowdown_percent": 100}}}`)); err == nil || !strings.Contains(err.Error(), "from 0 to 50") {
		t.Errorf("got %v", err)
	}
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(`{"version": 3, "options": []}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := decode(data)
		if err != nil {
			return
		}
		written, err := first.encode()
		if err != nil {
			t.Fatal(err)
		}
		second, err := decode(written)
		first.Options = first.Options.clone() // an empty map is not written
		if err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("%+v came back as %+v, %v", first, second, err)
		}
	})
}
