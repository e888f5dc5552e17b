package save

// Assisted returns the name under which a level's times and records are kept when they
// were made with assists, so that those never replace the others.
func Assisted(level string) string { return level + " (assisted)" }

// BestAssistedDistance is [Store.BestDistance] for runs with assists.
func (s *Store) BestAssistedDistance() float64 { return s.profile.AssistedDistance }

// RecordAssistedDistance is [Store.RecordDistance] for a run with assists.
func (s *Store) RecordAssistedDistance(metres float64) bool {
	return s.recordDistance(&s.profile.AssistedDistance, metres)
}
