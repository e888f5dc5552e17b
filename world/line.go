package world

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
	Closed bool // it goes on from the last to the first
}

const maxLinePoints = 256

func (l *Line) check() error {
	switch {
	case len(l.Points) > maxLinePoints:
		return fmt.Errorf("its line has %d points; the limit is %d", len(l.Points), maxLinePoints)
	case slices.ContainsFunc(l.Points, func(p physics.Vec) bool { return !inRange(p) }):
		return fmt.Errorf("its line must lie within %d m of the origin", maxCoordinate)
	case l.length() < minThingSize:
		return errors.New("its line has no length")
	}
	return nil
}

func (l *Line) edges(yield func(from, to physics.Vec) bool) {
	for i, from := range l.Points {
		if (l.Closed || i+1 < len(l.Points)) && !yield(from, l.Points[(i+1)%len(l.Points)]) {
			return
		}
	}
}

func (l *Line) length() (metres float64) {
	for from, to := range l.edges {
		metres += to.Sub(from).Len()
	}
	return metres
}

// at returns the point that lies some metres along the line.
func (l *Line) at(metres float64) (point physics.Vec) {
	for from, to := range l.edges {
		way := to.Sub(from)
		if point = from.Add(way.Limit(max(metres, 0))); metres <= way.Len() {
			break
		}
		metres -= way.Len()
	}
	return point
}

// nearest returns how many metres along the line it comes nearest to a point.
func (l *Line) nearest(point physics.Vec) (metres float64) {
	least, gone := math.Inf(1), 0.0
	for from, to := range l.edges {
		way := to.Sub(from)
		if distance := point.DistanceTo(from, to); distance < least {
			least, metres = distance, gone+min(max(point.Sub(from).Dot(way.Unit()), 0), way.Len())
		}
		gone += way.Len()
	}
	return metres
}

func (l *Line) bounds() physics.Rect {
	box := physics.Rect{Min: l.Points[0], Max: l.Points[0]}
	for _, p := range l.Points {
		box = box.Union(physics.Rect{Min: p, Max: p})
	}
	return box
}
