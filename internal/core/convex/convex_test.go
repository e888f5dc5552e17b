package convex_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/core/convex"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

func TestThePartsOfAnyPolygonCoverItAndCanBeBuilt(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		radii := rapid.SliceOfN(rapid.IntRange(4, 40), 3, convex.MaxCorners).Draw(t, "radii")
		var star []physics.Vec
		for i, r := range radii {
			star = append(star, physics.Heading(2*math.Pi*float64(i)/float64(len(radii))).Scale(float64(r)/8))
		}
		want := convex.Area(star)
		if rapid.Bool().Draw(t, "clockwise") {
			slices.Reverse(star)
		}
		parts, err := convex.Parts(star)
		got := 0.0
		for _, part := range parts {
			got += convex.Area(part)
			err = cmp.Or(err, physics.ProjectileDef{Shape: physics.Polygon(part...)}.Check())
		}
		if err != nil || math.Abs(got-want) > want/50 {
			t.Fatalf("the parts cover %v m² of %v: %v", got, want, err)
		}
	})
}

func TestAPolygonThatCannotBeBuiltIsRefusedWithTheCause(t *testing.T) {
	for cause, polygon := range map[string][]physics.Vec{
		"crosses itself": {{}, {X: 2, Y: 1}, {X: 2}, {Y: 1}},
		"no thickness":   {{}, {X: 1}, {X: 2, Y: 0.001}},
		"65 corners":     make([]physics.Vec, 65),
	} {
		if _, err := convex.Parts(polygon); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
