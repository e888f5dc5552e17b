//go:build !js

package save

import (
	"bytes"
	"cmp"
	"compress/flate"
	_ "embed"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
)

var (
	//go:embed testdata/version2.json
	version2 string
	//go:embed testdata/version2-played.json
	version2Played string // as the released game wrote it
	//go:embed testdata/version3.json
	version3 string
)

// standing returns the track of a ghost that stands still for some marks.
func standing(marks int) []byte {
	var track bytes.Buffer
	deflater, _ := flate.NewWriter(&track, flate.NoCompression)
	_, _ = deflater.Write(make([]byte, 2*marks))
	_ = deflater.Close()
	return track.Bytes()
}

// addSampleRecords does what parts the sample of version 3 from that of version 1.
func addSampleRecords(s *Store) {
	s.RecordTime(named("meadow"), 2*time.Minute)
	s.Note(named("meadow"), Record{Coins: Tally{7, 9}, Secrets: Tally{1, 1}, Throws: new(0)})
	s.RecordGhost(named("meadow"), 7200, standing(2))
	s.SetTuning("", "weapon=spear&set=spear.speed=30")
	s.SetTuning("", "weapon=knife&set=knife.speed=28")
}

func TestAVersion1SaveKeepsEverythingAsItBecomesVersion3(t *testing.T) {
	h := newHome(t)
	h.put(version1)
	s := h.open()
	h.wantFile("save.json", version1) // until there is something to save
	addSampleRecords(s)
	h.wantFile("save.json", version3)

	s = h.open()
	wantBest(t, s, "meadow", 2*time.Minute)
	for name, want := range map[string]float64{"meadow": 98.5, "caverns": 151.25} {
		earlier := s.EarlierLayouts(named(name))
		if best, _ := s.BestTime(earlier[0]); len(earlier) != 1 || best.Seconds() != want {
			t.Errorf("%s has the earlier layouts %v, with a best of %v", name, earlier, best)
		}
	}
	if want := sampleProfile(); s.BestDistance() != want.BestDistance || !reflect.DeepEqual(s.Options(), want.Options) {
		t.Errorf("the distance is %g, and the options %+v", s.BestDistance(), s.Options())
	}
	h.wantWarnings()
}

func TestAVersion2SaveKeepsEverythingAsItBecomesVersion3(t *testing.T) {
	for _, text := range []string{version2, version2Played} {
		h := newHome(t)
		h.put(text)
		h.open().RecordDistance(1)
		h.wantWarnings()
		written := leavesOf(t, h.text())
		for path, value := range leavesOf(t, text) {
			replaced := path == "version" || strings.HasSuffix(path, ".edition") || strings.HasSuffix(path, ".serial")
			if written[path] != value && !replaced {
				t.Errorf("%s was %s, and is %s", path, value, written[path])
			}
		}
		s, edited := h.open(), Level{Name: "meadow", Layout: "edited"}
		wantBest(t, s, "meadow", 98500*time.Millisecond)
		if _, won := s.BestTime(edited); won || !slices.Equal(s.EarlierLayouts(edited), []Level{named("meadow")}) {
			t.Errorf("the layouts are %v", s.profile.Layouts)
		}
	}
}

func TestAVersion2GhostOfAPlayersOwnMapOutlivesASlowerWin(t *testing.T) {
	h := newHome(t)
	h.put(version2Played)
	s, dash := h.open(), named("/maps/dash.tmx")
	released := s.Ghost(dash)
	s.RecordGhost(dash, 280, standing(9)) // The released one took 279 ticks.
	if got := h.open().Ghost(dash); len(got) == 0 || !bytes.Equal(got, released) {
		t.Errorf("the ghost is %v, want %v", got, released)
	}
	wantBest(t, h.open(), dash.Name, 4650*time.Millisecond)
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
	first.Note(named("a"), Record{Coins: Tally{9, 9}, Secrets: Tally{0, 1}, Throws: new(30)})
	second.Note(named("a"), Record{Coins: Tally{2, 9}, Secrets: Tally{0, 1}, Throws: new(12)})
	first.Note(named("a"), Record{Secrets: Tally{1, 1}})
	first.Note(named("a"), Record{Coins: Tally{10, 9}, Throws: new(1)}) // impossible
	want := Record{Coins: Tally{9, 9}, Secrets: Tally{1, 1}, Throws: new(12)}
	if got := h.open().Record(named("a")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	h.wantWarnings()
}

func TestOnlyAFasterWinInTheSameLayoutReplacesAGhost(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		shared := &memory{}
		copies := []*Store{open(shared, failOn(rt)), open(shared, failOn(rt))}
		fastest := map[string]int{}
		for range rapid.IntRange(1, 12).Draw(rt, "wins") {
			l := Level{Name: rapid.SampledFrom([]string{"a.tmx", "moved/a.tmx"}).Draw(rt, "name"), Layout: rapid.StringMatching("[xyz]").Draw(rt, "layout")}
			ticks := rapid.IntRange(2, 9).Draw(rt, "ticks")
			copies[rapid.IntRange(0, 1).Draw(rt, "copy")].RecordGhost(l, ticks, standing(ticks))
			fastest[l.Layout] = min(cmp.Or(fastest[l.Layout], ticks), ticks)
		}
		s := open(shared, failOn(rt))
		for layout, ticks := range fastest {
			if got := s.Ghost(Level{Name: "a.tmx", Layout: layout}); !bytes.Equal(got, standing(ticks)) {
				rt.Errorf("layout %s has the ghost %v, want that of %d ticks", layout, got, ticks)
			}
		}
	})
}

func TestEarlierLayoutsComeLatestFirst(t *testing.T) {
	s := InMemory()
	var want []Level
	for i := range 12 {
		l := Level{Name: "meadow", Layout: fmt.Sprint(i)}
		want = slices.Insert(want, 0, l)
		l.Assisted = i%2 == 0
		s.RecordTime(l, time.Minute)
	}
	if got := s.EarlierLayouts(want[0]); !slices.Equal(got, want[1:]) {
		t.Errorf("got %v, want %v", got, want[1:])
	}
}

func TestADamagedGhostGivesWayToAnyWin(t *testing.T) {
	h := newHome(t)
	h.put(version2) // whose track is no track
	h.open().RecordGhost(named("meadow"), 9000, standing(2))
	if got := h.open().Ghost(named("meadow")); !bytes.Equal(got, standing(2)) {
		t.Errorf("the ghost is %q", got)
	}
}

func TestNoGhostIsDroppedForItsSize(t *testing.T) {
	const levels = 20
	h, longest := newHome(t), standing(11_000) // Together they are over 400 KiB.
	s := h.open()
	for i := range levels {
		s.RecordGhost(named(fmt.Sprint(i)), 1, longest)
	}
	s = h.open()
	for i := range levels {
		if !bytes.Equal(s.Ghost(named(fmt.Sprint(i))), longest) {
			t.Errorf("ghost %d is gone", i)
		}
	}
}
