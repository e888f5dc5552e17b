//go:build !js

package save

import (
	"bytes"
	"maps"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
)

func TestASaveOfAnyVersionIsImportedWhole(t *testing.T) {
	for _, text := range []string{version1, version2, version2Played, version3, strings.Replace(version3, "records", "rexords", 1)} {
		from := open(&memory{data: []byte(text)}, func(error) {})
		from.ChangeOptions(Options{FullScreen: true}, Options{}) // which stays with its window
		to := InMemory()
		tuning, err := to.Import(from.Export())
		if err != nil || !Is([]byte(text)) || !Is(from.Export()) {
			t.Fatalf("%v, from %s", err, text)
		}
		to.SetTuning("", tuning)
		from.ShelveTuning(tuning)
		if got, want := leavesOf(t, string(to.Export())), leavesOf(t, string(from.Export())); !maps.Equal(got, want) {
			t.Errorf("got  %v\nwant %v", got, want)
		}
	}
}

func TestAnImportKeepsTheBetterOfEachLayoutsRecords(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		stores, fastest := []*Store{InMemory(), InMemory()}, map[Level]int{}
		for range rapid.IntRange(1, 10).Draw(t, "wins") {
			l := Level{rapid.StringMatching("[ab]").Draw(t, "name"), rapid.StringMatching("[xy]").Draw(t, "layout"), rapid.Bool().Draw(t, "assisted")}
			s, seconds := stores[rapid.IntRange(0, 1).Draw(t, "save")], rapid.IntRange(2, 9).Draw(t, "seconds")
			s.RecordTime(l, time.Duration(seconds)*time.Second)
			s.RecordGhost(l, seconds, standing(seconds))
			if best, won := fastest[l]; !won || seconds < best {
				fastest[l] = seconds
			}
		}
		s := stores[0]
		if _, err := s.Import(stores[1].Export()); err != nil {
			t.Fatal(err)
		}
		for l, seconds := range fastest {
			if best, _ := s.BestTime(l); best != time.Duration(seconds)*time.Second || !bytes.Equal(s.Ghost(l), standing(seconds)) {
				t.Errorf("%+v has %v, want the time and ghost of %d s", l, best, seconds)
			}
		}
	})
}

func TestAMapIsNoSaveAndALaterSaveIsRefused(t *testing.T) {
	if Is([]byte(`{"version": 1, "type": "map", "layers": []}`)) {
		t.Error("a map was taken for a save")
	}
	if _, err := InMemory().Import([]byte(`{"version": 4, "best_seconds": {}}`)); err == nil {
		t.Error("a later version was imported")
	}
}
