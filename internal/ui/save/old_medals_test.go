package save

import (
	"os"
	"testing"

	"kniferunner/internal/content/level"
)

func TestEveryReleasedLayoutThatHadMedalsHasItsLimits(t *testing.T) {
	for name, layout := range releasedLayouts[2] {
		if old := oldLimits[layout]; !(0 < old.gold && old.gold < old.silver && old.silver < old.bronze && old.throws > 0) {
			t.Errorf("%s has the limits %+v", name, old)
		}
	}
}

func TestAReleasedSavesMedalsOutliveBeingExportedAndImported(t *testing.T) {
	data, err := os.ReadFile("testdata/version2-played.json")
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		store := InMemory()
		if _, err := store.Import(data); err != nil {
			t.Fatal(err)
		}
		// The meadow took 98.5 s of 185 with no throws, and the caverns 151.25 s of 165.
		for name, hasFewThrows := range map[string]bool{"meadow": true, "caverns": false} {
			earlier := store.EarlierLayouts(Level{Name: name, Layout: "rebuilt"})
			if got := store.Record(earlier[0]); got.TimeMedal != level.Gold || got.ThrowsMedal != hasFewThrows {
				t.Errorf("%s has %+v", name, got)
			}
		}
		data = store.Export()
	}
}
