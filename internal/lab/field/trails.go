package field

import "kniferunner/physics"

// MaxTrails is how many bullets [Trails] follows: the first that are fired.
const MaxTrails = 5000

// Trails are the paths of a field's bullets, in the order that they were fired. The
// zero value is empty.
type Trails struct {
	Paths [][]physics.Vec
	ways  []physics.Vec // in which each path's last stretch set out
	bends int
}

// Extend adds the field's latest tick. A path gains a point only where it bends.
func (t *Trails) Extend(f *Field) {
	const (
		straight  = 0.9994  // the cosine of 2°
		mostBends = 500_000 // in all, or bullets that circle for an hour would fill the memory
	)
	for birth, at := range f.All {
		if birth >= MaxTrails || t.bends >= mostBends {
			continue
		}
		for len(t.Paths) <= birth {
			t.Paths = append(t.Paths, nil)
			t.ways = append(t.ways, physics.Vec{})
		}
		path := t.Paths[birth]
		if path == nil {
			t.Paths[birth] = []physics.Vec{at}
			continue
		}
		switch way := at.Sub(path[len(path)-1]).Unit(); {
		case way == physics.Vec{}:
		case way.Dot(t.ways[birth]) > straight:
			path[len(path)-1] = at
		default:
			t.Paths[birth] = append(path, at)
			t.ways[birth] = way
			t.bends++
		}
	}
}
