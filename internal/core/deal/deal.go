// Package deal chooses from a deck so that nothing comes again until all has. The endless run
// deals its pieces this way, and the Gauntlet its rooms and its cards.
package deal

// Next returns one of a deck that has been dealt least often, with even odds among those. It is
// false if none is allowed. Roll returns a seeded whole number from 0 to n−1.
func Next[T comparable](deck []T, timesDealt func(T) int, allowed func(T) bool, roll func(n int) int) (choice T, found bool) {
	least, ties := 0, 0
	for _, each := range deck {
		switch times := timesDealt(each); {
		case !allowed(each):
		case ties == 0 || times < least:
			choice = each
			least = times
			ties = 1
		case times == least:
			ties++
			if roll(ties) == 0 {
				choice = each
			}
		}
	}
	return choice, ties > 0
}
