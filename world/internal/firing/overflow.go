package firing

import (
	"kniferunner/bullet"
	"kniferunner/weapon"
)

// A pool bounds a weapon's bodies, but not how often it is asked for one: each of many
// bullets may set off a whole fan, and each of many shots start a pattern. So the work that
// a weapon does beyond what its pool can show is bounded here.

// mostWaste is how many of one weapon's launches may be in vain in a tick before it is held
// back. Short of that, a small pool refuses or recycles each bullet and counts it.
const mostWaste = 1000

// capacity returns the most bullets that a weapon's pool can have in the air.
func capacity(w *weapon.Weapon, pool *bullet.Pool) int {
	if whenFull(w) == bullet.Grow || pool == nil {
		return bullet.MaxBodies
	}
	return pool.Size()
}

// A tally counts some of one weapon's launches since a step of the world.
type tally struct{ step, tried, launched int }

// allows reports whether another launch may be tried after some steps. It may not once too
// many were refused, or only recycled others that had yet to fly.
func (t *tally) allows(step, capacity int) bool {
	if t.step != step {
		*t = tally{step: step}
	}
	return t.tried-min(t.launched, capacity) < mostWaste
}

// mostStarts returns how many starts of a weapon's pattern may be in progress at once. More
// would fire over a whole pool in every tick, or outnumber its bodies. One shot always fits.
func (r *rehearsal) mostStarts(w *weapon.Weapon, capacity int) int {
	eachTick := max(1, r.bullets/r.ticks)
	if thins(w) {
		const most = 128 // The weight of the rest is passed on, so a few are enough.
		return min(most, max(1, (capacity+mostWaste)/eachTick))
	}
	return max(1, w.Count, (capacity+mostWaste)/eachTick)
}
