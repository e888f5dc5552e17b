package save

import "fmt"

// A Record is the best that has been done in a level, besides its time. Each part may
// come from a different run.
type Record struct {
	Coins   Tally `json:"coins,omitzero"`
	Secrets Tally `json:"secrets,omitzero"`
	Throws  *int  `json:"fewest_throws,omitempty"` // in a win; nil before the first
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
	r.Coins, r.Secrets = r.Coins.or(other.Coins), r.Secrets.or(other.Secrets)
	if other.Throws != nil && (r.Throws == nil || *other.Throws < *r.Throws) {
		r.Throws = new(*other.Throws)
	}
	return r
}

func (r Record) check() error {
	for _, t := range []Tally{r.Coins, r.Secrets} {
		if t.Got < 0 || t.Got > t.Of {
			return fmt.Errorf("got is %d of %d", t.Got, t.Of)
		}
	}
	if r.Throws != nil && *r.Throws < 0 {
		return fmt.Errorf("fewest_throws is %d; the least is 0", *r.Throws)
	}
	return nil
}

// note keeps whatever is better in a record, and reports whether anything was.
func (p *profile) note(level string, r Record) bool {
	before := p.Records[level]
	after := before.Best(r)
	if after == before {
		return false
	}
	if p.Records == nil {
		p.Records = map[string]Record{}
	}
	p.Records[level] = after
	return true
}

// Record returns the best that has been done in a level.
func (s *Store) Record(level string) Record { return s.profile.Records[level] }

// Note saves each part of a record that beats the level's best.
func (s *Store) Note(level string, r Record) {
	if r.check() == nil && s.profile.note(level, r) {
		s.locked(s.save)
	}
}
