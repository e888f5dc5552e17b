// Package room takes memory for lists while loading, so that play need not.
package room

import "slices"

// For returns a slice with room for n elements in all.
func For[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s))) }

// AtOnce returns for how many of some bullets there is room in the lists of one tick's launches,
// hits and ends. In a game that is all of them. A tick with more lengthens the lists for good.
func AtOnce(bullets int) int {
	const all, shareOfRest = 8192, 16
	return min(bullets, all+bullets/shareOfRest)
}

// Without takes an element out of a list, if it is there. It is quickest for the oldest.
func Without[T comparable](list []T, element T) []T {
	if i := slices.Index(list, element); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
