package save

import (
	"fmt"
	"slices"
)

// MostEarlier is how many tunings are kept besides the one in use.
const MostEarlier = 6

// tuningRoom is the most bytes in one tuning, so that all fit in a browser's storage.
const tuningRoom = 128 << 10

// tunings are the player's tuned weapons, each as the query of a link.
type tunings struct {
	InUse   string   `json:"in_use,omitempty"`
	Earlier []string `json:"earlier,omitempty"` // the latest first
}

// A retuning puts a tuning in use. Only the one that it was made from is written over.
type retuning struct{ from, to string }

func (t tunings) after(changes []retuning) tunings {
	for _, c := range changes {
		earlier := slices.Clone(t.Earlier)
		if t.InUse != "" && t.InUse != c.from && !slices.Contains(earlier, t.InUse) {
			earlier = slices.Insert(earlier, 0, t.InUse)
		}
		earlier = slices.DeleteFunc(earlier, func(each string) bool { return each == c.to })
		t = tunings{c.to, earlier[:min(len(earlier), MostEarlier)]}
	}
	return t
}

// Tuning returns the tuned weapons that are in use, as the query of a link, or "".
func (s *Store) Tuning() string { return s.profile.Tunings.InUse }

// Tunings returns that in use, if any, and then the earlier ones from the latest back.
func (s *Store) Tunings() []string {
	t := s.profile.Tunings
	return slices.DeleteFunc(append([]string{t.InUse}, t.Earlier...), func(each string) bool { return each == "" })
}

// SetTuning puts a tuning in use, or with "" none. If the one in use is not the one that it
// was made from, as when another window has changed it, that becomes an earlier one and is
// returned as shelved. The oldest may then be forgotten.
func (s *Store) SetTuning(from, to string) (shelved, forgotten string, err error) {
	if len(to) > tuningRoom {
		return "", "", fmt.Errorf("they take %d KiB, and the save has room for %d", len(to)>>10, tuningRoom>>10)
	}
	s.Refresh()
	before, change := s.profile.Tunings, retuning{from, to}
	if before.InUse == to {
		return "", "", nil
	}
	s.profile.Tunings, s.retuned = before.after([]retuning{change}), append(s.retuned, change)
	s.locked(s.save)
	if before.InUse != from {
		shelved = before.InUse
	}
	for _, each := range before.Earlier {
		if !slices.Contains(s.Tunings(), each) {
			forgotten = each
		}
	}
	return shelved, forgotten, nil
}
