package challenge

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"kniferunner/internal/play/gauntlet"
)

func sample() *Challenge {
	return &Challenge{
		Contest: Rooms, Score: Score{Ticks: 9000, Rooms: 1, Foes: 40, Assisted: true},
		Setup: gauntlet.Setup{Seed: math.MaxUint64, Tier: 2, Weapon: "wasp", Locked: 1}, Legs: []Leg{{Place: 7}, {Place: math.MaxUint32}},
	}
}

func TestAChallengeComesBackWholeAlsoFromTheEndOfASentence(t *testing.T) {
	for _, end := range []string{"", ").", "!", "…", "?fbclid=1", "Goodluck"} {
		if got, err := Decode("gauntlet", sample().Encode("gauntlet", 200)+end); err != nil || !reflect.DeepEqual(got, sample()) {
			t.Errorf("with %q it is %+v, %v", end, got, err)
		}
	}
}

func TestACutOrChangedTextNeverGivesAnotherScore(t *testing.T) {
	text := sample().Encode("gauntlet", 200)
	dot := strings.Index(text, ".")
	for i := range len(text) {
		for _, spoilt := range []string{text[:i], text[:i] + "~" + text[i+1:], text[:i] + text[i+1:]} {
			got, err := Decode("gauntlet", spoilt)
			if err == nil || got != nil && got.Score != sample().Score || i > dot && !errors.Is(err, ErrNoGhost) {
				t.Errorf("%q gives %+v, %v", spoilt, got, err)
			}
		}
	}
	if _, err := Decode("meadow", text); !errors.Is(err, errDamaged) {
		t.Errorf("for another level, the error is %v", err)
	}
}

func TestWhatNoRunCouldBeIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Challenge){
		"tier":       func(c *Challenge) { c.Setup.Tier = gauntlet.TopTier + 1 },
		"weapon":     func(c *Challenge) { c.Setup.Weapon = "bazooka" },
		"locked":     func(c *Challenge) { c.Setup.Locked = -1 },
		"easy daily": func(c *Challenge) { c.Setup.Daily = true },
		"rooms":      func(c *Challenge) { c.Score.Rooms = gauntlet.Length + 1 },
		"time":       func(c *Challenge) { c.Score.Ticks = math.MaxInt },
		"contest":    func(c *Challenge) { c.Contest = contests },
		"legs":       func(c *Challenge) { c.Legs = make([]Leg, gauntlet.Length+1) },
	} {
		c := sample()
		spoil(c)
		if _, err := Decode("", c.Encode("", 500)); !errors.Is(err, errDamaged) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	if _, err := Decode("", seal("", []byte{version + 1})); !errors.Is(err, errLater) {
		t.Errorf("for a later version, the error is %v", err)
	}
	if _, err := Decode("", strings.Repeat("A", Longest+1)); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("for a huge text, the error is %v", err)
	}
}

func TestEachContestHasItsOwnMeasure(t *testing.T) {
	for _, each := range []struct {
		contest     Contest
		theirs, own Score
		want        Verdict
	}{
		{Time, Score{Ticks: 100}, Score{Ticks: 90}, Verdict{10, ByTicks}},
		{Distance, Score{Ticks: 100, Metres: 50}, Score{Ticks: 90, Metres: 45}, Verdict{-5, ByMetres}},
		{Rooms, Score{Rooms: 3, Foes: 99}, Score{Rooms: 5}, Verdict{2, ByRooms}},
		{Rooms, Score{Rooms: 3, Ticks: 100, Foes: 9}, Score{Rooms: 3, Ticks: 90, Foes: 8}, Verdict{-1, ByFoes}},
		{Rooms, Score{Rooms: gauntlet.Length, Ticks: 100, Foes: 9}, Score{Rooms: gauntlet.Length, Ticks: 90}, Verdict{10, ByTicks}},
	} {
		if got := (&Challenge{Contest: each.contest, Score: each.theirs}).Judge(each.own); got != each.want {
			t.Errorf("%+v: the verdict is %+v", each, got)
		}
	}
}

func FuzzAnyHeadIsReadOrRefused(f *testing.F) {
	f.Add(sample().head())
	f.Fuzz(func(t *testing.T, head []byte) {
		if c, err := readHead(head); (c == nil) == (err == nil) {
			t.Errorf("it gives %+v, %v", c, err)
		}
	})
}
