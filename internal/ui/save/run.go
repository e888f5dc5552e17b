package save

import "encoding/json"

// A Run is one of the Gauntlet that is not over. A save has room for one.
type Run struct {
	// Holder tells the window that is playing it from any other, so that a run which has ended
	// in one is not written back by another.
	Holder   string `json:"holder"`
	Assisted bool   `json:"assisted,omitzero"`
	Custom   bool   `json:"custom,omitzero"` // It has files or flags of the player's own.
	// State is kept whole and unread, as a run that had lost one bad value would be another run.
	State json.RawMessage `json:"state,omitempty"`
	Legs  []Leg           `json:"legs,omitempty"` // There is one for each room that has been cleared.
}

// A Leg is the ghost of one room of a run, kept so that the run can be sent to a friend.
type Leg struct {
	Place uint32 `json:"place"` // It tells the room and its layout from others.
	Track []byte `json:"track"`
}

// Run returns the saved run, if there is one.
func (s *Store) Run() (r Run, found bool) {
	if saved := s.profile.Gauntlet.Run; saved != nil {
		return *saved, true
	}
	return Run{}, false
}

// SetRun saves a run in the place of any other. Ask the player first.
func (s *Store) SetRun(r Run) {
	s.change(func(p *profile) { p.Gauntlet.Run = &r })
}

// UpdateRun saves a run only over an earlier state of the same holder's, and reports whether it did.
func (s *Store) UpdateRun(r Run) (isHeld bool) { return s.replaceRun(r.Holder, &r) }

// EraseRun takes the run out of the save if it is a holder's, and reports whether it was.
func (s *Store) EraseRun(holder string) (wasHeld bool) { return s.replaceRun(holder, nil) }

func (s *Store) replaceRun(holder string, next *Run) (isHeld bool) {
	s.change(func(p *profile) {
		g := &p.Gauntlet
		isHeld = g.Run != nil && g.Run.Holder == holder
		if isHeld {
			g.Run = next
		}
	})
	return isHeld
}
