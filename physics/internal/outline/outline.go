// Package outline merges polygons that touch or overlap into the paths round
// their union, cleaned so that box2d accepts each as a chain.
package outline

import (
	"math"
	"slices"
)

const (
	// Points are snapped to this many units a metre, so that every test is exact.
	// Both millimetres and sixteenths of a metre land on the grid.
	unitsPerMetre = 2000
	// minEdge is the shortest edge kept, in units. box2d panics below 5 mm.
	minEdge = 16
)

// Vec is any point type with these fields.
type Vec interface{ ~struct{ X, Y float64 } }

// A Path has at least two points, or three if it is closed.
type Path[V Vec] struct {
	Points []V
	Closed bool
}

// Merge returns the outline of the polygons, followed by the lines. A polygon
// with no area becomes a line. Coordinates must lie within 200 km of the origin.
//
// Its time is close to linear. Polygons so tangled that it would not be are
// returned unmerged, which still collides correctly but leaves seams.
func Merge[V Vec](polygons, lines [][]V) []Path[V] {
	var solids, open []path
	for _, polygon := range polygons {
		p := path{snap(polygon), true}
		switch area := p.area(); {
		case area < 0:
			slices.Reverse(p.points)
			fallthrough
		case area > 0:
			solids = append(solids, p)
		default:
			open = append(open, path{points: p.points})
		}
	}
	for _, line := range lines {
		open = append(open, path{points: snap(line)})
	}
	allowed := effortFor(solids)
	if merged, ok := union(unburied(solids, allowed), allowed); ok {
		solids = merged
	}

	var paths []Path[V]
	for _, p := range slices.Concat(solids, open) {
		p = p.simplified()
		if len(p.points) >= 2 {
			out := Path[V]{make([]V, len(p.points)), p.closed}
			for i, q := range p.points {
				out.Points[i] = V{float64(q.x) / unitsPerMetre, float64(q.y) / unitsPerMetre}
			}
			paths = append(paths, out)
		}
	}
	return paths
}

type point struct{ x, y int64 }

func (p point) sub(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) cross(q point) int64 { return p.x*q.y - p.y*q.x }
func (p point) dot(q point) int64   { return p.x*q.x + p.y*q.y }
func (p point) near(q point) bool   { return p.sub(q).dot(p.sub(q)) < minEdge*minEdge }

func snap[V Vec](points []V) []point {
	out := make([]point, len(points))
	for i, v := range points {
		p := struct{ X, Y float64 }(v)
		out[i] = point{int64(math.Round(p.X * unitsPerMetre)), int64(math.Round(p.Y * unitsPerMetre))}
	}
	return out
}

type path struct {
	points []point
	closed bool
}

// area is positive for a path that runs anticlockwise.
func (p path) area() float64 {
	sum := 0.0
	for i := 2; i < len(p.points); i++ {
		sum += float64(p.points[i-1].sub(p.points[0]).cross(p.points[i].sub(p.points[0])))
	}
	return sum
}

// simplified drops points that lie on a straight run or too near the one before.
func (p path) simplified() path {
	var kept []point
	for _, q := range p.points {
		n := len(kept)
		switch {
		case n > 0 && q.near(kept[n-1]):
		case n > 1 && straight(kept[n-2], kept[n-1], q):
			kept[n-1] = q
		default:
			kept = append(kept, q)
		}
	}
	for p.closed && len(kept) >= 3 {
		switch n := len(kept); {
		case kept[n-1].near(kept[0]), straight(kept[n-2], kept[n-1], kept[0]):
			kept = kept[:n-1]
		case straight(kept[n-1], kept[0], kept[1]):
			kept = kept[1:]
		default:
			return path{kept, true}
		}
	}
	return path{points: kept}
}

func straight(a, b, c point) bool { return b.sub(a).cross(c.sub(b)) == 0 && b.sub(a).dot(c.sub(b)) > 0 }
