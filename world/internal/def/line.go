package def

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"kniferunner/physics"
)

// A Line is a path through the level.
type Line struct {
	Points []physics.Vec
	Closed bool // It goes on from the last point to the first.
}

const maxLinePoints = 256

func (l *Line) check() error {
	switch {
	case len(l.Points) > maxLinePoints:
		return fmt.Errorf("its line has %d points; the limit is %d", len(l.Points), maxLinePoints)
	case slices.ContainsFunc(l.Points, func(p physics.Vec) bool { return !inRange(p) }):
		return fmt.Errorf("its line must lie within %d m of the origin", maxCoordinate)
	case l.Length() < MinThingSize:
		return errors.New("its line has no length")
	}
	return nil
}

// Edges yields the ends of each straight part.
func (l *Line) Edges(yield func(from, to physics.Vec) bool) {
	for i, from := range l.Points {
		if (l.Closed || i+1 < len(l.Points)) && !yield(from, l.Points[(i+1)%len(l.Points)]) {
			return
		}
	}
}

// Length returns that of the whole line.
func (l *Line) Length() (metres float64) {
	for from, to := range l.Edges {
		metres += to.Sub(from).Len()
	}
	return metres
}

// At returns the point that lies some metres along the line.
func (l *Line) At(metres float64) (point physics.Vec) {
	for from, to := range l.Edges {
		way := to.Sub(from)
		point = from.Add(way.Limit(max(metres, 0)))
		if metres <= way.Len() {
			break
		}
		metres -= way.Len()
	}
	return point
}

// Nearest returns how many metres along the line it comes nearest to a point.
func (l *Line) Nearest(point physics.Vec) (metres float64) {
	least, gone := math.Inf(1), 0.0
	for from, to := range l.Edges {
		way := to.Sub(from)
		if distance := point.DistanceTo(from, to); distance < least {
			least = distance
			metres = gone + min(max(point.Sub(from).Dot(way.Unit()), 0), way.Len())
		}
		gone += way.Len()
	}
	return metres
}

// Bounds returns the box round the line.
func (l *Line) Bounds() physics.Rect {
	box := physics.Rect{Min: l.Points[0], Max: l.Points[0]}
	for _, p := range l.Points {
		box = box.Union(physics.Rect{Min: p, Max: p})
	}
	return box
}
