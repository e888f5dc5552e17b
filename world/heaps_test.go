package world_test

import (
	"math"
	"strings"
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

// stars returns a square of crates, each a star of some points and 4 m across.
func stars(side, points int, apart float64) (crates []world.Thing) {
	var star []physics.Vec
	for i := range 2 * points {
		star = append(star, physics.Heading(math.Pi*float64(i)/float64(points)).Scale(2-1.5*float64(i%2)))
	}
	for i := range side * side {
		centre := v(20+apart*float64(i%side), floor+2+apart*float64(i/side))
		crates = append(crates, world.Thing{Class: world.Crate, Area: physics.RectAt(centre, v(4, 4)), Form: &world.Form{Polygons: [][]physics.Vec{star}}})
	}
	return crates
}

func TestAHeapIsMeasuredByItsConvexParts(t *testing.T) {
	for _, c := range []struct {
		side, points int
		apart        float64
		refused      bool
	}{
		{4, 32, 1, true},
		{5, 12, 0.2, true},
		{2, 32, 0.2, false},
		{4, 32, 4, false},
		{4, 5, 1, false},
	} {
		_, err := world.New(plain(stars(c.side, c.points, c.apart)...), world.Settings{})
		refused := err != nil && strings.Contains(err.Error(), "the crate at (") && strings.Contains(err.Error(), "convex parts; the limit is 256")
		if refused != c.refused || !refused && err != nil {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
