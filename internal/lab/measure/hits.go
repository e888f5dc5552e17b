package measure

import (
	"slices"

	"kniferunner/world"
)

// A throw is one of the shooter's bullets, together with all that it sets off.
type throw struct {
	tick int
	hit  bool
}

// shareThatHits fires a bout's shots again at a target that cannot die, and lets them land.
// Otherwise whatever was in the air at the kill would count as a miss. A crowd stays mortal,
// as its first rank would take every shot.
func (a arena) shareThatHits(b bout) (float64, error) {
	w, err := a.mortal.rewind()
	if err == nil && !a.target.Crowd {
		w, err = a.newWorld(endlessHealth)
	}
	if err != nil {
		return 0, err
	}
	inHand, kills := w.InHand().Name, 0
	var throws []throw
	cameOf := map[int]int{} // It has a throw's index, by the body of a bullet in the air.
	rest := min(a.burstTime(), fightTime)
	err = a.play(w, b.aim, func() bool { return w.Tick() >= b.lastShot }, rest, func() {
		a.progress(float64(w.Tick()) / float64(b.lastShot+a.airborne))
		kills += a.killsIn(w)
		for _, e := range w.Events() {
			switch {
			case e.Kind == world.Fired && e.Parent >= 0:
				cameOf[e.Body] = cameOf[e.Parent]
			case e.Kind == world.Fired && (e.Weapon == inHand || a.hasPattern()):
				cameOf[e.Body] = len(throws)
				throws = append(throws, throw{tick: w.Tick()})
			case e.Kind == world.Fired: // A burn has set it off, so some throw has hit already.
				delete(cameOf, e.Body)
			case e.Kind == world.Hit && e.Class == a.target.Class:
				if i, known := cameOf[e.Body]; known {
					throws[i].hit = true
				}
			}
		}
	})
	hits, lastHit := 0, 0
	for _, t := range throws {
		if t.hit {
			hits++
			lastHit = t.tick
		}
	}
	if kills >= a.target.count() { // What explodes is destroyed whatever its health. Later shots had nothing to hit.
		throws = slices.DeleteFunc(throws, func(t throw) bool { return t.tick > lastHit })
	}
	return float64(hits) / float64(max(1, len(throws))), err
}
