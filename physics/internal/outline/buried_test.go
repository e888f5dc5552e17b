package outline

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// blob returns a polygon of about a metre's radius, anticlockwise. A ragged one is concave.
func blob(rng *rand.Rand, field float64, ragged bool) path {
	x, y, corners := field*rng.Float64(), field*rng.Float64(), 3+rng.IntN(8)
	radius, p := 0.5+rng.Float64(), path{closed: true}
	for i := range corners {
		if ragged {
			radius = 0.5 + rng.Float64()
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		p.points = append(p.points, point{int64((x + radius*cos) * unitsPerMetre), int64((y + radius*sin) * unitsPerMetre)})
	}
	return p
}

func TestLeavingOutBuriedShapesChangesNoOutline(t *testing.T) {
	const heaps, shapes = 24, 30
	rng, left := rand.New(rand.NewPCG(3, 4)), 0
	for heap := range heaps {
		var polygons []path
		for range shapes {
			polygons = append(polygons, blob(rng, 2, heap%2 == 0))
		}
		if heap%4 == 0 { // a bow tie, whose smaller half is inside out
			polygons[0].points = []point{{0, 0}, {5000, 3000}, {5000, 1000}, {0, 6000}}
		}
		kept := unburied(polygons, effortFor(polygons))
		got, _ := union(kept, math.MaxInt64)
		want, _ := union(polygons, math.MaxInt64)
		if !reflect.DeepEqual(drawn(got), drawn(want)) {
			t.Errorf("heap %d: got\n%v\nwant\n%v", heap, drawn(got), drawn(want))
		}
		left += len(kept)
	}
	if left > heaps*shapes*3/4 {
		t.Errorf("%d of %d shapes were kept", left, heaps*shapes)
	}
}

func drawn(paths []path) []path {
	for i, p := range paths {
		paths[i] = p.simplified()
	}
	return slices.DeleteFunc(paths, func(p path) bool { return len(p.points) < 2 })
}

func TestAHeapOfThousandsIsStillMerged(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	polygons := make([]path, 3000)
	for i := range polygons {
		polygons[i] = blob(rng, 10, false)
	}
	allowed := effortFor(polygons)
	paths, ok := union(unburied(polygons, allowed), allowed)
	paths = drawn(paths)
	if !ok || len(paths) == 0 || !paths[0].closed || paths[0].area()/2 < 100*unitsPerMetre*unitsPerMetre {
		t.Errorf("got %d paths, %t; want a loop round the whole field", len(paths), ok)
	}
}
