//go:build !js

package save

import (
	_ "embed"
	"strings"
	"testing"
)

//go:embed testdata/version3-gauntlet.json
var version3Gauntlet string

const sampleState = `{"seed":"7","tier":1,"weapon":"darts","locked":3,"step":"cards","rooms":2,"cards":["fan"],"wounds":20,"purse":9}`

// addSampleRuns does what parts the sample with the Gauntlet from that of version 3.
func addSampleRuns(s *Store) {
	s.NoteRun(Board{}, RunBest{Rooms: 15, Seconds: 812.5, Bullets: 2400})
	s.RecordWin(0)
	s.NoteRun(Board{Tier: 1, Assisted: true}, RunBest{Rooms: 6, Bullets: 90})
	s.NoteRun(Board{Day: 20270131}, RunBest{Rooms: 9, Bullets: 310})
	s.SetRun(Run{Holder: "A", Assisted: true, State: []byte(sampleState)})
}

func TestEveryEarlierSaveKeepsAllItHadAsItGainsTheGauntlet(t *testing.T) {
	for _, text := range []string{version1, version2, version2Played, version3} {
		h := newHome(t)
		h.put(text)
		if _, found := h.open().Run(); found || h.open().Wins() != 0 || h.open().TopTier() != 0 {
			t.Error("an earlier save has something of the Gauntlet")
		}
		addSampleRuns(h.open())
		written := leavesOf(t, h.text())
		for path, value := range leavesOf(t, text) {
			replaced := path == "version" || strings.HasSuffix(path, ".edition") || strings.HasSuffix(path, ".serial")
			if written[path] != value && !replaced {
				t.Errorf("%s was %s, and is %s", path, value, written[path])
			}
		}
		if text == version3 {
			h.wantFile("save.json", version3Gauntlet)
		}
		h.wantWarnings()
	}
}

func TestTheSampleWithTheGauntletIsReadWhole(t *testing.T) {
	h := newHome(t)
	h.put(version3Gauntlet)
	s := h.open()
	run, _ := s.Run()
	if state := strings.Join(strings.Fields(string(run.State)), ""); state != sampleState || !run.Assisted {
		t.Errorf("the run is %+v, with the state %s", run, state)
	}
	if s.Wins() != 1 || s.TopTier() != 1 || s.RunBest(Board{}).Seconds != 812.5 || s.RunBest(Board{Day: 20270131}).Rooms != 9 {
		t.Errorf("the save has %+v", s.profile.Gauntlet)
	}
	h.wantWarnings()
}

func TestABadValueOfTheGauntletsCostsOnlyItself(t *testing.T) {
	h := newHome(t)
	h.put(strings.Replace(version3Gauntlet, `"highest_tier": 1`, `"highest_tier": 99`, 1))
	s := h.open()
	if _, found := s.Run(); !found || s.Wins() != 1 || s.TopTier() != 0 {
		t.Errorf("the save has %+v", s.profile.Gauntlet)
	}
	h.wantWarnings(`"gauntlet.highest_tier" cannot be 99`)
}

func TestTwoWindowsAddUpTheirWinsAndKeepTheBetterOfEachBest(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.RecordWin(2)
	second.RecordWin(0)
	first.NoteRun(Board{}, RunBest{Rooms: 15, Seconds: 700, Bullets: 100})
	if before := second.NoteRun(Board{}, RunBest{Rooms: 9, Bullets: 900}); before.Rooms != 15 {
		t.Errorf("the second window had to beat %+v", before)
	}
	s := h.open()
	if best := s.RunBest(Board{}); s.Wins() != 2 || s.TopTier() != 3 || best != (RunBest{15, 700, 900}) {
		t.Errorf("the save has %+v", s.profile.Gauntlet)
	}
}

func TestOnlyTheWindowThatHoldsTheRunCanChangeIt(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.SetRun(Run{Holder: "first"})
	second.SetRun(Run{Holder: "second"})
	if first.UpdateRun(Run{Holder: "first"}) || first.EraseRun("first") {
		t.Error("the first window has changed the second's run")
	}
	if !second.EraseRun("second") || first.UpdateRun(Run{Holder: "first"}) {
		t.Error("a run that has ended is back")
	}
	if run, found := h.open().Run(); found {
		t.Errorf("the save has %+v", run)
	}
}

func TestImportingCountsNoWinTwiceAndReplacesNoRun(t *testing.T) {
	empty, playing := InMemory(), InMemory()
	playing.SetRun(Run{Holder: "here"})
	for store, holder := range map[*Store]string{empty: "A", playing: "here"} {
		for range 2 {
			if _, err := store.Import([]byte(version3Gauntlet)); err != nil {
				t.Fatal(err)
			}
		}
		if run, _ := store.Run(); run.Holder != holder || store.Wins() != 1 || store.RunBest(Board{}).Bullets != 2400 {
			t.Errorf("the save has %+v, and the run of %q", store.profile.Gauntlet, run.Holder)
		}
	}
}
