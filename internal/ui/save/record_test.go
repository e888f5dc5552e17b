//go:build !js

package save

import (
	"bytes"
	_ "embed"
	"fmt"
	"reflect"
	"testing"
	"time"
)

//go:embed testdata/version2.json
var version2 string

// addSampleRecords does what parts the sample of version 2 from that of version 1.
func addSampleRecords(s *Store) {
	s.Note("meadow", Record{Coins: Tally{7, 9}, Secrets: Tally{1, 1}, Throws: new(0)})
	s.RecordGhost("meadow", "first", 5910, []byte("track"))
}

func TestAVersion1SaveKeepsEverythingAsItBecomesVersion2(t *testing.T) {
	h := newHome(t)
	h.put(version1)
	s := h.open()
	h.wantFile("save.json", version1) // until there is something to save
	addSampleRecords(s)
	h.wantFile("save.json", version2)

	s = h.open()
	wantBest(t, s, "meadow", 98500*time.Millisecond)
	wantBest(t, s, "caverns", 151250*time.Millisecond)
	if want := sampleProfile(); s.BestDistance() != want.BestDistance || !reflect.DeepEqual(s.Options(), want.Options) {
		t.Errorf("the distance is %g, and the options %+v", s.BestDistance(), s.Options())
	}
	h.wantWarnings()
}

func TestVersion1KeepsItsPadButtonsAndLevelsThatWeDoNotKnow(t *testing.T) {
	h := newHome(t)
	h.put(`{"version": 1, "best_seconds": {"gone": 3}, "options": {"pad_buttons": {"jump": ["B"]}, "other_pad_buttons": {"fire": ["4"]}}}`)
	addSampleRecords(h.open())
	s := h.open()
	wantBest(t, s, "gone", 3*time.Second)
	if o := s.Options(); fmt.Sprint(o.PadButtons, o.OtherPadButtons) != "map[jump:[B]] map[fire:[4]]" {
		t.Errorf("options %+v", o)
	}
}

func TestEachPartOfARecordIsTheBestOfAnyRunInAnyCopy(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.Note("a", Record{Coins: Tally{9, 9}, Secrets: Tally{0, 1}, Throws: new(30)})
	second.Note("a", Record{Coins: Tally{2, 9}, Secrets: Tally{0, 1}, Throws: new(12)})
	first.Note("a", Record{Secrets: Tally{1, 1}})
	first.Note("a", Record{Coins: Tally{10, 9}, Throws: new(1)}) // impossible
	want := Record{Coins: Tally{9, 9}, Secrets: Tally{1, 1}, Throws: new(12)}
	if got := h.open().Record("a"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	h.wantWarnings()
}

func TestAGhostGivesWayToAFasterRunOrAChangedLevel(t *testing.T) {
	h := newHome(t)
	s, stale := h.open(), h.open()
	for _, step := range []struct {
		edition     string
		ticks       int
		track, want string
	}{{"old", 100, "a", "a"}, {"old", 101, "b", "a"}, {"old", 99, "c", "c"}, {"new", 500, "d", "d"}} {
		stale.Refresh()
		if s.RecordGhost("x", step.edition, step.ticks, []byte(step.track)); string(h.open().Ghost("x", step.edition)) != step.want {
			t.Errorf("after %+v the ghost is %q", step, h.open().Ghost("x", step.edition))
		}
	}
	stale.RecordDistance(1) // it still holds the old edition's
	if s = h.open(); s.Ghost("x", "old") != nil || string(s.Ghost("x", "new")) != "d" {
		t.Errorf("the ghosts are %+v", s.profile.Ghosts)
	}
}

func TestGhostsNeverOutgrowTheirRoom(t *testing.T) {
	s := InMemory()
	for i, share := range []int{2, 3, 4} {
		s.RecordGhost(fmt.Sprint(i), "e", 1, bytes.Repeat([]byte{1}, ghostRoom/share))
	}
	if s.Ghost("0", "e") != nil || s.Ghost("1", "e") == nil || s.Ghost("2", "e") == nil {
		t.Error("the longest alone should have been dropped")
	}
}
