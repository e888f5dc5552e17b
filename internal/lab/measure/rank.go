package measure

import (
	"math"
	"slices"
)

// A Standing is how one weapon compares with others that fought the same targets.
type Standing struct {
	Best []bool // For each target, it killed that and no other weapon did so sooner.
	// BeatenBy is the index of a weapon that beats it everywhere and is itself unbeaten, or −1.
	BeatenBy int
}

// Rank returns each weapon's standing, given its fights.
func Rank(weapons [][]Fight) []Standing {
	standings := make([]Standing, len(weapons))
	for i, own := range weapons {
		s := Standing{BeatenBy: -1}
		for target, fight := range own {
			isFaster := func(other []Fight) bool { return other[target].TimeToKill() < fight.TimeToKill() }
			s.Best = append(s.Best, fight.Killed && !slices.ContainsFunc(weapons, isFaster))
		}
		strongest := own
		for j, other := range weapons {
			if beats(other, strongest) {
				strongest = other
				s.BeatenBy = j
			}
		}
		standings[i] = s
	}
	return standings
}

// beats reports whether a is no slower than b against any target, and is faster against one.
func beats(a, b []Fight) (faster bool) {
	for target := range a {
		if a[target].TimeToKill() > b[target].TimeToKill() {
			return false
		}
		faster = faster || a[target].TimeToKill() < b[target].TimeToKill()
	}
	return faster
}

// TimeToKill returns the fight's seconds, or infinity if there was no kill.
func (f Fight) TimeToKill() float64 {
	if !f.Killed {
		return math.Inf(1)
	}
	return f.Seconds
}
