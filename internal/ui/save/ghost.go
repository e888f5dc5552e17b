package save

import (
	"cmp"
	"maps"
	"slices"
)

// ghostRoom is the most bytes in all tracks together: a tenth of what a browser stores
// for a site, once they are written as text.
const ghostRoom = 256 << 10

// A ghost is the track of the fastest win in one edition of a level.
type ghost struct {
	Edition string `json:"edition"` // differs whenever the level does
	Serial  int    `json:"serial"`  // counts the level's editions, so that a merge keeps the latest
	Ticks   int    `json:"ticks"`
	Track   []byte `json:"track"`
}

// noteGhost keeps a ghost that is of a later edition or faster, and reports whether it was.
func (p *profile) noteGhost(level string, g ghost) bool {
	if old, ok := p.Ghosts[level]; ok && cmp.Or(old.Serial-g.Serial, g.Ticks-old.Ticks) >= 0 {
		return false
	}
	if p.Ghosts == nil {
		p.Ghosts = map[string]ghost{}
	}
	p.Ghosts[level] = g
	return true
}

// fitGhosts drops the longest tracks until the rest fit their room.
func (p *profile) fitGhosts() {
	shortestFirst := slices.SortedFunc(maps.Keys(p.Ghosts), func(a, b string) int {
		return cmp.Or(len(p.Ghosts[a].Track)-len(p.Ghosts[b].Track), cmp.Compare(a, b))
	})
	used := 0
	for _, level := range shortestFirst {
		if used += len(p.Ghosts[level].Track); used > ghostRoom {
			delete(p.Ghosts, level)
		}
	}
}

// Ghost returns the track of the fastest win in this edition of a level, or nil.
func (s *Store) Ghost(level, edition string) []byte {
	if g := s.profile.Ghosts[level]; g.Edition == edition {
		return g.Track
	}
	return nil
}

// RecordGhost keeps a win's track, unless this edition of the level has a faster one.
// That of any other edition is dropped.
func (s *Store) RecordGhost(level, edition string, ticks int, track []byte) {
	old := s.profile.Ghosts[level]
	g := ghost{Edition: edition, Serial: old.Serial, Ticks: ticks, Track: track}
	if old.Edition != edition {
		g.Serial++
	}
	if s.profile.noteGhost(level, g) {
		s.profile.fitGhosts()
		s.locked(s.save)
	}
}
