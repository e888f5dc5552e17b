package save

import (
	"errors"
	"fmt"

	"kniferunner/internal/play/gauntlet"
)

// gauntletProfile is what a save holds of the Gauntlet.
type gauntletProfile struct {
	Wins    int                `json:"wins,omitzero"`
	TopTier int                `json:"highest_tier,omitzero"` // It and those below it are open.
	Bests   map[string]RunBest `json:"bests,omitempty"`       // They go by [Board.key].
	Run     *Run               `json:"run,omitempty"`
}

func (g *gauntletProfile) check() error {
	switch {
	case g.Wins < 0:
		return errNegative
	case g.TopTier < 0 || g.TopTier > gauntlet.TopTier:
		return fmt.Errorf("it goes from 0 to %d", gauntlet.TopTier)
	}
	for _, best := range g.Bests {
		if err := best.check(); err != nil {
			return err
		}
	}
	return nil
}

// join keeps the better of each record. The other's run is taken only if there is none here.
func (g *gauntletProfile) join(other *gauntletProfile) {
	g.Wins = max(g.Wins, other.Wins) // A sum would count a win again at each import.
	g.TopTier = max(g.TopTier, other.TopTier)
	for key, best := range other.Bests {
		g.note(key, best)
	}
	if g.Run == nil {
		g.Run = other.Run
	}
}

func (g *gauntletProfile) note(key string, b RunBest) {
	if b == (RunBest{}) {
		return
	}
	if g.Bests == nil {
		g.Bests = map[string]RunBest{}
	}
	g.Bests[key] = g.Bests[key].Best(b)
}

// A Board names the runs that compete with each other: those of a tier, or of one day.
type Board struct {
	Tier     int
	Day      uint64 // It is the seed of a daily run, or 0.
	Assisted bool
}

func (b Board) key() string {
	key := fmt.Sprint("tier ", b.Tier)
	if b.Day != 0 {
		key = fmt.Sprint("daily ", b.Day)
	}
	if b.Assisted {
		key += assistedSuffix
	}
	return key
}

// A RunBest is the best that has been done on a board. Each part may come from a different run.
type RunBest struct {
	Rooms   int     `json:"rooms"`                // cleared
	Seconds float64 `json:"win_seconds,omitzero"` // It is 0 before the first win.
	Bullets int     `json:"most_bullets"`         // This many of the player's flew at once.
}

// Best returns the better of each part.
func (b RunBest) Best(other RunBest) RunBest {
	b.Rooms = max(b.Rooms, other.Rooms)
	b.Bullets = max(b.Bullets, other.Bullets)
	if b.Seconds == 0 || other.Seconds != 0 && other.Seconds < b.Seconds {
		b.Seconds = other.Seconds
	}
	return b
}

func (b RunBest) check() error {
	switch {
	case b.Rooms < 0 || b.Bullets < 0:
		return errNegative
	case b.Seconds != 0 && !possibleTime(b.Seconds):
		return errors.New("no run takes that long")
	}
	return nil
}

// Wins returns how many runs of the Gauntlet have been won.
func (s *Store) Wins() int { return s.profile.Gauntlet.Wins }

// TopTier returns the hardest that is open.
func (s *Store) TopTier() int { return s.profile.Gauntlet.TopTier }

// RecordWin counts a run that was won on a tier, and opens the next.
func (s *Store) RecordWin(tier int) {
	s.change(func(p *profile) {
		g := &p.Gauntlet
		g.Wins++
		g.TopTier = max(g.TopTier, min(tier+1, gauntlet.TopTier))
	})
}

// RunBest returns the best that has been done on a board.
func (s *Store) RunBest(b Board) RunBest { return s.profile.Gauntlet.Bests[b.key()] }

// NoteRun saves each part of a result that beats a board's best. It returns the best as it was before.
func (s *Store) NoteRun(b Board, result RunBest) (before RunBest) {
	if result.check() != nil {
		return s.RunBest(b)
	}
	s.change(func(p *profile) {
		before = p.Gauntlet.Bests[b.key()]
		p.Gauntlet.note(b.key(), result)
	})
	return before
}
