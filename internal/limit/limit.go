// Package limit defines the bounds on a level that more than one layer enforces:
// a map, a replay and the world each refuse what passes them.
package limit

const (
	// Things is the most that one level places, and the most objects in a map.
	Things = 100_000
	// Points is the most in all the shapes of one level.
	Points = 1_000_000
	// Extent is how far from a map's corner anything may lie, in metres.
	Extent = 100_000
)
