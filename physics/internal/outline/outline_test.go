package outline_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"kniferunner/physics/internal/outline"
)

type vec struct{ X, Y float64 }

func box(left, bottom, right, top float64) []vec {
	return []vec{{left, bottom}, {right, bottom}, {right, top}, {left, top}}
}

func area(points []vec) (sum float64) {
	for i, a := range points {
		b := points[(i+1)%len(points)]
		sum += (a.X*b.Y - a.Y*b.X) / 2
	}
	return sum
}

func TestPolygonsMergeIntoLoopsRoundTheirUnion(t *testing.T) {
	for name, c := range map[string]struct {
		polygons       [][]vec
		loops, corners int
		area           float64
	}{
		"a row of tiles":   {[][]vec{box(0, 0, 1, 1), box(1, 0, 2, 1), box(2, 0, 3, 1)}, 1, 4, 3},
		"a T":              {[][]vec{box(0, 0, 3, 1), box(1, 1, 2, 2)}, 1, 8, 4},
		"an overlap":       {[][]vec{box(0, 0, 2, 2), box(1, 1, 3, 3)}, 1, 8, 7},
		"one twice":        {[][]vec{box(0, 0, 2, 2), box(0, 0, 2, 2)}, 1, 4, 4},
		"one inside":       {[][]vec{box(0, 0, 9, 9), box(1, 1, 2, 2)}, 1, 4, 81},
		"a ring":           {[][]vec{box(0, 0, 3, 1), box(0, 2, 3, 3), box(0, 1, 1, 2), box(2, 1, 3, 2)}, 2, 8, 8},
		"corner to corner": {[][]vec{box(0, 0, 1, 1), box(1, 1, 2, 2)}, 2, 8, 2},
		"a clockwise ramp": {[][]vec{box(0, 0, 4, 1), {{1, 1}, {4, 4}, {4, 1}}}, 1, 5, 8.5},
		"a repeated point": {[][]vec{{{0, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}}}, 1, 4, 4},
		"below the origin": {[][]vec{box(-9, -9, -1, -8), box(-5, -8.5, -4, -7)}, 1, 8, 9},
	} {
		paths, corners, sum := outline.Merge(c.polygons, nil), 0, 0.0
		for _, p := range paths {
			if !p.Closed {
				t.Errorf("%s: an open path %v", name, p.Points)
			}
			corners, sum = corners+len(p.Points), sum+area(p.Points)
		}
		if len(paths) != c.loops || corners != c.corners || math.Abs(sum-c.area) > 1e-9 {
			t.Errorf("%s: got %v", name, paths)
		}
	}
}

func TestAFloorOfNoHeightBecomesALine(t *testing.T) {
	paths := outline.Merge([][]vec{box(0, 2, 5, 2)}, [][]vec{{{1, 1}, {1, 1}}})
	if len(paths) != 1 || paths[0].Closed || paths[0].Points[0] != (vec{0, 2}) || paths[0].Points[1] != (vec{5, 2}) {
		t.Errorf("got %v", paths)
	}
}

func inside(polygon []vec, p vec) (in bool) {
	for i, a := range polygon {
		if b := polygon[(i+1)%len(polygon)]; (a.X > p.X) != (b.X > p.X) && a.Y+(b.Y-a.Y)*(p.X-a.X)/(b.X-a.X) > p.Y {
			in = !in
		}
	}
	return in
}

func TestRandomTrianglesKeepTheirInsideAndHaveNoShortEdge(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	point := func() vec { return vec{rng.Float64() * 20, rng.Float64() * 20} }
	wrong, samples := 0, 0
	for range 300 {
		var polygons [][]vec
		for range 6 {
			polygons = append(polygons, []vec{point(), point(), point()})
		}
		paths := outline.Merge(polygons, nil)
		for _, p := range paths {
			for i := 1; i < len(p.Points); i++ {
				if a, b := p.Points[i-1], p.Points[i]; math.Hypot(a.X-b.X, a.Y-b.Y) <= 0.005 {
					t.Fatalf("box2d would panic on the edge from %v to %v", a, b)
				}
			}
		}
		for range 100 {
			p, want, got := point(), false, false
			for _, polygon := range polygons {
				want = want || inside(polygon, p)
			}
			for _, path := range paths {
				got = got != inside(path.Points, p)
			}
			samples++
			if got != want {
				wrong++
			}
		}
	}
	// Snapping moves an outline by half a millimetre, which sweeps under a thousandth of the square.
	if wrong*1000 > samples {
		t.Errorf("%d of %d points changed sides", wrong, samples)
	}
}

func TestATangleTooDearToMergeIsKeptAsItIs(t *testing.T) {
	var polygons [][]vec
	for i := range 2000 {
		x := float64(i) / 100
		polygons = append(polygons, []vec{{x, 0}, {20 - x, 20}, {20.5 - x, 20}})
	}
	if paths := outline.Merge(polygons, nil); len(paths) != len(polygons) {
		t.Errorf("got %d paths of %d", len(paths), len(polygons))
	}
}
