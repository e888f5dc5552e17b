//go:build !js

package save

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func wantTunings(t *testing.T, s *Store, inUse string, all ...string) {
	t.Helper()
	if s.Tuning() != inUse || !slices.Equal(s.Tunings(), all) {
		t.Errorf("%q is in use among %q, want %q among %q", s.Tuning(), s.Tunings(), inUse, all)
	}
}

func TestOnlyTheTuningThatAChangeWasMadeFromIsWrittenOver(t *testing.T) {
	t.Setenv(homeVariable, t.TempDir())
	reopen := func() *Store { return Open(func(err error) { t.Error(err) }) }
	one, other := reopen(), reopen()
	for _, step := range []struct {
		in                *Store
		from, to, shelved string
	}{{one, "", "a", ""}, {one, "a", "b", ""}, {other, "", "c", "b"}, {one, "b", "d", "c"}, {one, "", "", "d"}, {other, "", "b", ""}} {
		if shelved, forgotten, err := step.in.SetTuning(step.from, step.to); shelved != step.shelved || forgotten != "" || err != nil {
			t.Errorf("%q to %q shelved %q and forgot %q: %v", step.from, step.to, shelved, forgotten, err)
		}
	}
	one.RecordDistance(5) // whose tunings are out of date
	wantTunings(t, reopen(), "b", "b", "d", "c")
}

func TestTheOldestTuningIsNamedAsItIsForgottenAndAHugeOneIsRefused(t *testing.T) {
	s := InMemory()
	for i := range MostEarlier + 2 {
		if _, forgotten, _ := s.SetTuning("", strconv.Itoa(i)); (forgotten == "0") != (i == MostEarlier+1) {
			t.Errorf("tuning %d forgot %q", i, forgotten)
		}
	}
	if _, _, err := s.SetTuning("7", strings.Repeat("x", tuningRoom+1)); err == nil {
		t.Error("a huge tuning was taken")
	}
	wantTunings(t, s, "7", "7", "6", "5", "4", "3", "2", "1")
}
