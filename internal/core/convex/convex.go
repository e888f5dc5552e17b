// Package convex cuts a polygon into the convex parts that box2d can build and that
// are quick to draw.
package convex

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"kniferunner/physics"
)

const (
	// MaxCorners is the most that a polygon may have.
	MaxCorners = 64
	maxPart    = 8 // corners: box2d's limit
	// thinnest is how far, in metres, a corner must stand from every other side of its
	// part. It is a little more than physics asks.
	thinnest = 0.006
)

// Parts returns convex polygons, anticlockwise, that together cover a polygon of
// either winding. Slivers thinner than box2d allows are left out.
func Parts(polygon []physics.Vec) ([][]physics.Vec, error) {
	if len(polygon) > MaxCorners {
		return nil, fmt.Errorf("it has %d corners, and the most is %d", len(polygon), MaxCorners)
	}
	ring := withoutFlatCorners(slices.Clone(polygon))
	if crossesItself(ring) {
		return nil, errors.New("its outline crosses itself")
	}
	if Area(ring) < 0 {
		slices.Reverse(ring)
	}
	var parts [][]physics.Vec
	for len(ring) >= 3 {
		start, count := largestEar(ring)
		if count == 0 {
			break
		}
		ring = slices.Concat(ring[start:], ring[:start])
		parts = append(parts, slices.Clone(ring[:count]))
		ring = withoutFlatCorners(slices.Delete(ring, 1, count-1))
	}
	if len(parts) == 0 {
		return nil, errors.New("it has no thickness")
	}
	return parts, nil
}

// Area is positive for a polygon that runs anticlockwise.
func Area(polygon []physics.Vec) (area float64) {
	for i := 2; i < len(polygon); i++ {
		area += turn(polygon[0], polygon[i-1], polygon[i]) / 2
	}
	return area
}

// turn is positive if c lies to the left of the line from a to b.
func turn(a, b, c physics.Vec) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func withoutFlatCorners(ring []physics.Vec) []physics.Vec {
	for i := 0; i < len(ring) && len(ring) >= 3; i++ {
		a, b, c := ring[(i+len(ring)-1)%len(ring)], ring[i], ring[(i+1)%len(ring)]
		if math.Abs(turn(a, b, c)) <= thinnest*max(b.Sub(a).Len(), c.Sub(b).Len(), c.Sub(a).Len()) {
			ring = slices.Delete(ring, i, i+1)
			i = -1
		}
	}
	return ring
}

func crossesItself(ring []physics.Vec) bool {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		for j, c := range ring[:i] {
			if d := ring[j+1]; turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0 {
				return true
			}
		}
	}
	return false
}

// largestEar finds the run of corners that is convex, holds no other corner, and has
// the most area.
func largestEar(ring []physics.Vec) (start, count int) {
	twice, most := slices.Concat(ring, ring), 0.0
	for i := range ring {
		for n := 3; n <= min(maxPart, len(ring)); n++ {
			ear, rest := twice[i:i+n], twice[i+n:i+len(ring)]
			if area := Area(ear); area > most && isConvex(ear) && !slices.ContainsFunc(rest, func(p physics.Vec) bool { return holds(ear, p) }) {
				start = i
				count = n
				most = area
			}
		}
	}
	return start, count
}

func isConvex(part []physics.Vec) bool {
	for i, a := range part {
		b := part[(i+1)%len(part)]
		for k := 2; k < len(part); k++ {
			if turn(a, b, part[(i+k)%len(part)]) < thinnest*b.Sub(a).Len() {
				return false
			}
		}
	}
	return true
}

func holds(part []physics.Vec, p physics.Vec) bool {
	for i, a := range part {
		if turn(a, part[(i+1)%len(part)], p) < 0 {
			return false
		}
	}
	return true
}

// Overlaps reports whether a convex part, anticlockwise, shares a point with a rectangle.
func Overlaps(part []physics.Vec, r physics.Rect) bool {
	bounds, half := physics.Rect{Min: part[0], Max: part[0]}, r.Size().Scale(0.5)
	for i, a := range part {
		b := part[(i+1)%len(part)]
		if turn(a, b, r.Centre()) < -half.X*math.Abs(b.Y-a.Y)-half.Y*math.Abs(b.X-a.X) {
			return false
		}
		bounds = bounds.Union(physics.Rect{Min: a, Max: a})
	}
	return bounds.Overlaps(r)
}
