package firing

import (
	"fmt"
	"math"
	"math/rand/v2"

	"kniferunner/bullet/pattern"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// longestPattern is the ticks within which a pattern must have fired its last bullet to
// be played whole. Any other is taken to be endless, and fires for its weapon's lifetime.
const longestPattern = 20 * physics.TicksPerSecond

// A rehearsal is what playing a weapon's pattern with no bodies has shown.
type rehearsal struct {
	pattern *pattern.Pattern
	ticks   int // One start may fire for this long.
	bullets int // This is the most that one start was seen to fire.
}

// LifeTicks returns a weapon's lifetime, for which an endless pattern of its fires.
func LifeTicks(w *weapon.Weapon) int {
	return max(1, int(math.Round(w.Lifetime.Seconds()*physics.TicksPerSecond)))
}

// rehearse compiles a weapon's pattern and plays it. Its error is a [*pattern.Error].
func rehearse(w *weapon.Weapon) (r rehearsal, err error) {
	if r.pattern, err = pattern.Parse(w.Pattern.Name, w.Pattern.Text); err != nil {
		return r, err
	}
	r.ticks = LifeTicks(w)
	if r.pattern.Ends(longestPattern, pattern.MiddleRank) {
		r.ticks = longestPattern
	}
	rng, rolled := rand.New(rand.NewPCG(1, 1)), false
	r.bullets, err = r.pattern.Count(r.ticks, pattern.MiddleRank, func() float64 {
		rolled = true
		return rng.Float64()
	})
	r.bullets = max(r.bullets, 1)
	if err != nil || !rolled {
		return r, err
	}
	for _, luck := range []float64{0.001, 0.999} {
		// Luck like this is too rare to refuse a pattern for.
		if n, err := r.pattern.Count(r.ticks, pattern.MiddleRank, func() float64 { return luck }); err == nil {
			r.bullets = max(r.bullets, n)
		}
	}
	return r, nil
}

// starts returns how many starts of the pattern can be in progress at once, given how
// many bodies the weapon was found to need.
func (r *rehearsal) starts(w *weapon.Weapon, bodies int) int {
	const most = 4096 // Beyond this, a runner takes its memory in play.
	// A pool that was given its size says nothing of how many shots overlap.
	inOneLife := max(bodies/r.bullets, max(1, w.Count)*int(mostShots(w, w.Lifetime.Seconds())))
	return min(most, (inOneLife+1)*(r.ticks/LifeTicks(w)+1))
}

// asFan makes a weapon into one that needs as many bodies, and has no pattern. Each
// of a pattern's bullets comes a set time after the shot, so it counts as one more of a
// fan that may stay in view for its whole life.
func asFan(w *weapon.Weapon) error {
	if !patterned(w) {
		return nil
	}
	r, err := rehearse(w)
	if err != nil {
		return fmt.Errorf("the weapon %s: %w", w.Name, err)
	}
	w.Count = max(1, w.Count) * r.bullets
	w.Speed = 0
	w.Pattern = weapon.Pattern{}
	return nil
}
