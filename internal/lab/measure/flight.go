package measure

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world"
)

// maxPaths keeps a chain of fans from drawing a hundred thousand lines.
const maxPaths = 400

// A flight is what is known of a bullet in the air.
type flight struct {
	launched int     // the tick
	reach    float64 // the farthest ahead of the muzzle, m
	path     int     // its place among the paths, which may be past the last
}

// fireOnce follows one press of the trigger until its last bullet is reclaimed.
func (f *field) fireOnce(figures *Figures) error {
	w, err := f.newWorld()
	if err != nil {
		return err
	}
	origin := physics.Vec{X: f.stand + muzzleReach, Y: floor}
	flights := map[int]*flight{} // by body
	extend := func(body int, to physics.Vec) *flight {
		each, to := flights[body], to.Sub(origin)
		each.reach = max(each.reach, to.X)
		if each.path < maxPaths {
			figures.Paths[each.path] = append(figures.Paths[each.path], to)
		}
		return each
	}

	err = f.play(w, Aim{}, func() bool { return shot(w) }, f.burstTime(), func() {
		f.watchBehind(w)
		f.progress(float64(w.Tick()) / float64(ticks(f.weapon.Charge+f.burstTime()+f.weapon.Lifetime)))
		for _, e := range w.Events() {
			switch e.Kind {
			case world.Fired:
				flights[e.Body] = &flight{launched: w.Tick(), reach: math.Inf(-1), path: len(figures.Paths)}
				if len(figures.Paths) < maxPaths {
					figures.Paths = append(figures.Paths, nil)
				}
				extend(e.Body, e.At)
			case world.Reclaimed:
				if ended := extend(e.Body, e.At); e.Weapon == f.weapon.Name && (figures.End == 0 || ended.reach > figures.Range) {
					figures.Range = ended.reach
					figures.End = e.Reason
					figures.Flight = float64(w.Tick()-ended.launched+1) / physics.TicksPerSecond
				}
			}
		}
		for b := range w.Bullets().All {
			extend(b.Identity().Body, b.Position())
		}
	})
	f.airborne = w.Tick()
	return err
}
