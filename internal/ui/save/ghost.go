package save

import "kniferunner/internal/play/ghost"

// A storedGhost is the track of the fastest win in one layout of a level.
type storedGhost struct {
	Ticks int    `json:"ticks"`
	Track []byte `json:"track"`
}

// playable reports whether there is a whole ghost here.
func (g storedGhost) playable() bool {
	track, err := ghost.Decode(g.Track)
	return err == nil && track.Ticks() > 0 && g.Ticks > 0
}

// noteGhost keeps a ghost, unless the level has one that is as fast and can be played.
func (p *profile) noteGhost(l Level, g storedGhost) {
	key := p.claim(l)
	old, exists := p.Ghosts[key]
	if !exists || g.playable() && (g.Ticks < old.Ticks || !old.playable()) {
		p.Ghosts[key] = g
	}
}

// Ghost returns the track of the fastest win in a level, or nil.
func (s *Store) Ghost(l Level) []byte { return s.profile.Ghosts[s.profile.key(l)].Track }

// RecordGhost keeps a win's track, unless the level has a faster one.
func (s *Store) RecordGhost(l Level, ticks int, track []byte) {
	s.change(func(p *profile) { p.noteGhost(l, storedGhost{ticks, track}) })
}

// HasGhosts reports whether any level has a ghost.
func (s *Store) HasGhosts() bool { return len(s.profile.Ghosts) > 0 }

// ForgetGhosts drops every ghost. Ask the player first.
func (s *Store) ForgetGhosts() {
	s.change(func(p *profile) { clear(p.Ghosts) })
}
