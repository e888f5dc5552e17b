package measure

import (
	"kniferunner/physics"
	"kniferunner/world"
)

// maxPaths keeps a burst of bursts from drawing a hundred thousand lines.
const maxPaths = 400

// fireOnce follows one shot until its last bullet is reclaimed.
func (f *field) fireOnce(figures *Figures) error {
	w, err := f.newWorld()
	if err != nil {
		return err
	}
	origin := physics.Vec{X: f.stand + muzzleReach, Y: floor}
	pathOf := map[int]int{} // from the body of a flying bullet
	extend := func(body int, to physics.Vec) {
		if i, ok := pathOf[body]; ok {
			figures.Paths[i] = append(figures.Paths[i], to.Sub(origin))
		}
	}

	for in := world.Fire; in != 0 || w.Bullets().Counts().Live > 0 || w.Patterning(); in = 0 {
		w.Step(in)
		f.progress(float64(w.Tick()) * physics.Tick / f.weapon.Lifetime.Seconds())
		for _, e := range w.Events() {
			switch {
			case e.Kind == world.Fired && len(figures.Paths) < maxPaths:
				pathOf[e.Body] = len(figures.Paths)
				figures.Paths = append(figures.Paths, []physics.Vec{e.At.Sub(origin)})
			case e.Kind == world.Reclaimed:
				extend(e.Body, e.At)
				delete(pathOf, e.Body)
				if reach := e.At.X - origin.X; e.Weapon == f.weapon.Name && (figures.End == 0 || reach > figures.Range) {
					figures.Range, figures.Flight, figures.End = reach, float64(w.Tick())/physics.TicksPerSecond, e.Reason
				}
			}
		}
		for b := range w.Bullets().All {
			extend(b.Identity().Body, b.Position())
		}
	}
	f.airborne = w.Tick()
	return w.Err()
}
