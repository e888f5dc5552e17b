// Package limit defines the bounds that more than one package enforces: a map, a
// script, a replay and the world each refuse what passes them.
package limit

const (
	// Things is the most that one level places, and the most objects in a map.
	Things = 100_000
	// Points is the most in all the shapes of one level.
	Points = 1_000_000
	// Extent is how far from a map's corner anything may lie, in metres.
	Extent = 100_000
	// Hours is the length of the longest script, and of the longest replay.
	Hours = 24
)
