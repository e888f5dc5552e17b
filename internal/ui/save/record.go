package save

import (
	"errors"
	"math"
	"time"

	"kniferunner/internal/content/level"
)

// A Record is the best that has been done in a level, besides its time. Each part may
// come from a different run.
type Record struct {
	Coins   Tally `json:"coins,omitzero"`
	Secrets Tally `json:"secrets,omitzero"`
	Throws  *int  `json:"fewest_throws,omitempty"` // in a win; nil before the first

	// These are kept as they were won, since the level's limits may change with its layout.
	TimeMedal   level.Medal `json:"time_medal,omitzero"`
	ThrowsMedal bool        `json:"throws_medal,omitzero"`
}

// A Tally is how many were taken of those that a level had.
type Tally struct {
	Got int `json:"got"`
	Of  int `json:"of"`
}

// Full reports whether there were any, and all were taken.
func (t Tally) Full() bool { return t.Of > 0 && t.Got >= t.Of }

// or returns the tally that leaves fewer behind, since a level may have been edited.
func (t Tally) or(other Tally) Tally {
	left, otherLeft := t.Of-t.Got, other.Of-other.Got
	if t.Of == 0 || other.Of > 0 && (otherLeft < left || otherLeft == left && other.Of > t.Of) {
		return other
	}
	return t
}

// Best returns the better of each part.
func (r Record) Best(other Record) Record {
	r.Coins = r.Coins.or(other.Coins)
	r.Secrets = r.Secrets.or(other.Secrets)
	if other.Throws != nil && (r.Throws == nil || *other.Throws < *r.Throws) {
		r.Throws = new(*other.Throws)
	}
	r.TimeMedal = max(r.TimeMedal, other.TimeMedal)
	r.ThrowsMedal = r.ThrowsMedal || other.ThrowsMedal
	return r
}

// Judged adds the medals that a win in some time, and the record's throws, earn by a level's limits.
func (r Record) Judged(limits *level.Card, took time.Duration) Record {
	isFew := limits.Throws > 0 && r.Throws != nil && *r.Throws <= limits.Throws
	return r.Best(Record{TimeMedal: limits.Medal(took), ThrowsMedal: isFew})
}

func (r Record) check() error {
	if r.TimeMedal < level.NoMedal || r.TimeMedal > level.Expert {
		return errors.New("it goes from 0 for none to 4 for the expert medal")
	}
	for _, t := range []Tally{r.Coins, r.Secrets} {
		if t.Got < 0 || t.Got > t.Of {
			return errors.New("it goes from 0 to as many as the level has")
		}
	}
	if r.Throws != nil && *r.Throws < 0 {
		return errNegative
	}
	return nil
}

// note keeps whatever is better in a record.
func (p *profile) note(l Level, r Record) {
	key := p.claim(l)
	if best := p.Records[key].Best(r); best != (Record{}) {
		p.Records[key] = best
	}
}

// Record returns the best that has been done in a level.
func (s *Store) Record(l Level) Record { return s.profile.recordAt(s.profile.key(l)) }

// Note saves each part of a record that beats the level's best.
func (s *Store) Note(l Level, r Record) {
	if r.check() == nil {
		s.change(func(p *profile) { p.note(l, r) })
	}
}

// noteTime keeps a time if it is the level's best, and reports whether it was.
func (p *profile) noteTime(l Level, seconds float64) bool {
	key := p.claim(l)
	if best, won := p.BestTimes[key]; won && best <= seconds {
		return false
	}
	p.BestTimes[key] = seconds
	return true
}

// BestTime returns the least time in which a level has been won, if it has.
func (s *Store) BestTime(l Level) (best time.Duration, won bool) {
	seconds, won := s.profile.BestTimes[s.profile.key(l)]
	return duration(seconds), won
}

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// RecordTime notes that a level was won, and reports whether that is a new best.
func (s *Store) RecordTime(l Level, took time.Duration) (isBest bool) {
	if possibleTime(took.Seconds()) {
		s.change(func(p *profile) { isBest = p.noteTime(l, took.Seconds()) })
	}
	return isBest
}

func (p *profile) distance(assisted bool) *float64 {
	if assisted {
		return &p.AssistedDistance
	}
	return &p.BestDistance
}

// BestDistance returns the longest endless run in metres, or 0.
func (s *Store) BestDistance() float64 { return s.profile.BestDistance }

// BestAssistedDistance is [Store.BestDistance] for runs with assists.
func (s *Store) BestAssistedDistance() float64 { return s.profile.AssistedDistance }

// RecordDistance notes an endless run, and reports whether it is a new best.
func (s *Store) RecordDistance(metres float64) bool { return s.recordDistance(metres, false) }

// RecordAssistedDistance is [Store.RecordDistance] for a run with assists.
func (s *Store) RecordAssistedDistance(metres float64) bool { return s.recordDistance(metres, true) }

func (s *Store) recordDistance(metres float64, assisted bool) (isBest bool) {
	if math.IsNaN(metres) || math.IsInf(metres, 0) {
		return false
	}
	s.change(func(p *profile) {
		best := p.distance(assisted)
		isBest = metres > *best
		*best = max(*best, metres)
	})
	return isBest
}

// IsNewcomer reports whether the player has neither won a level nor begun the Gauntlet.
func (s *Store) IsNewcomer() bool {
	_, hasRun := s.Run()
	return len(s.profile.BestTimes) == 0 && len(s.profile.Gauntlet.Bests) == 0 && !hasRun
}
