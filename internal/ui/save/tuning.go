package save

import "slices"

// tunings are the player's tuned weapons, each as the query of a link.
type tunings struct {
	InUse   string   `json:"in_use,omitempty"`
	Earlier []string `json:"earlier,omitempty"` // the latest first
}

// shelve adds a tuning to the earlier ones. One that is there already keeps its place.
func (t *tunings) shelve(tuning string) {
	if tuning != "" && !slices.Contains(t.Earlier, tuning) {
		t.Earlier = slices.Concat([]string{tuning}, t.Earlier)
	}
}

// all returns every tuning once, the latest first.
func (t tunings) all() []string {
	t.shelve(t.InUse)
	return slices.Clone(t.Earlier)
}

// Tuning returns the tuned weapons that are in use, as the query of a link, or "".
func (s *Store) Tuning() string { return s.profile.Tunings.InUse }

// Tunings returns every tuning in the save once, the latest first.
func (s *Store) Tunings() []string { return s.profile.Tunings.all() }

// SetTuning puts a tuning in use, or with "" none. It writes over only the one that it was
// made from. If another is in use, as when another window has changed it, that becomes an
// earlier one and is returned.
func (s *Store) SetTuning(from, to string) (shelved string) {
	s.change(func(p *profile) {
		shelved = ""
		if t := &p.Tunings; t.InUse != from && t.InUse != to {
			shelved = t.InUse
		}
		p.Tunings.shelve(shelved)
		p.Tunings.InUse = to
	})
	return shelved
}

// ShelveTuning keeps a tuning among the earlier ones, where no change writes over it.
func (s *Store) ShelveTuning(tuning string) {
	s.change(func(p *profile) { p.Tunings.shelve(tuning) })
}

// ForgetTunings drops some of the tunings, whether earlier or in use. Ask the player first.
func (s *Store) ForgetTunings(unwanted []string) {
	s.change(func(p *profile) {
		t := &p.Tunings
		t.Earlier = slices.DeleteFunc(t.Earlier, func(each string) bool { return slices.Contains(unwanted, each) })
		if slices.Contains(unwanted, t.InUse) {
			t.InUse = ""
		}
	})
}
