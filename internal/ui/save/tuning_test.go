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
		if shelved := step.in.SetTuning(step.from, step.to); shelved != step.shelved {
			t.Errorf("%q to %q shelved %q", step.from, step.to, shelved)
		}
	}
	one.RecordDistance(5) // whose tunings are out of date
	wantTunings(t, reopen(), "b", "d", "c", "b")
}

func TestNoTuningIsDroppedUntilThePlayerForgetsIt(t *testing.T) {
	s := InMemory()
	var all []string
	for i := range 50 {
		tuning := strconv.Itoa(i) + strings.Repeat("x", i<<12) // The last has 200 kB.
		s.SetTuning("", tuning)
		all = slices.Insert(all, 0, tuning)
	}
	wantTunings(t, s, all[0], all...)
	s.ForgetTunings(all[1:])
	wantTunings(t, s, all[0], all[0])
}

func TestATuningThatIsBroughtBackAndChangedStaysAmongTheEarlier(t *testing.T) {
	s := InMemory()
	s.ShelveTuning("a")
	s.SetTuning("", "a")
	s.SetTuning("a", "b")
	wantTunings(t, s, "b", "b", "a")
}
