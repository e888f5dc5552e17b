package def

import (
	"fmt"
	"math"
	"slices"

	"kniferunner/internal/core/convex"
	"kniferunner/physics"
)

// A Form is the shape of a thing that is not just its upright area. It is centred on
// that area, which is the box round it.
type Form struct {
	Size  physics.Vec // It is that of a rectangle or a circle, before it is turned.
	Angle float64     // It is in radians, anticlockwise.
	Round bool
	// Polygons, if there are any, are the shape in place of those, and lie as they are
	// given. Each may wind either way and be concave, with up to 64 corners.
	Polygons [][]physics.Vec
}

// Parts returns the form before it is turned, as convex polygons that run
// anticlockwise. A circle is one of many corners.
func (f *Form) Parts() (parts [][]physics.Vec, err error) {
	const circleCorners = 24
	switch x, y := f.Size.X/2, f.Size.Y/2; {
	case len(f.Polygons) > 0:
	case f.Round:
		circle := make([]physics.Vec, circleCorners)
		for i := range circle {
			circle[i] = physics.Heading(2 * math.Pi * float64(i) / circleCorners).Scale(x)
		}
		return [][]physics.Vec{circle}, nil
	default:
		return [][]physics.Vec{{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}}, nil
	}
	for _, polygon := range f.Polygons {
		more, err := convex.Parts(polygon)
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	return parts, nil
}

func (f *Form) check() error {
	if !inRange(f.Size) || !inRange(physics.Vec{X: f.Angle}) || min(f.Size.X, f.Size.Y) < 0 ||
		slices.ContainsFunc(f.Polygons, func(p []physics.Vec) bool {
			return slices.ContainsFunc(p, func(v physics.Vec) bool { return !inRange(v) })
		}) {
		return fmt.Errorf("its form must lie within %d m of its centre", maxCoordinate)
	}
	return nil
}
