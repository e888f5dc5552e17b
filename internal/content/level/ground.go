package level

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/core/convex"
	"kniferunner/internal/limit"
	"kniferunner/physics"
)

// A surface is one shape to collide with, before it is placed in the level.
type surface struct {
	points   []tiled.Point
	open     bool // a line, not a polygon
	oneWay   bool
	material physics.Material // that its tile or collision shape names
}

// surfacesOf returns a tile's collision shapes under a placement, or else its
// whole rectangle.
func (b *builder) surfacesOf(t *tiled.Tile, place tiled.Placement) []surface {
	material := b.material(t.Properties)
	var surfaces []surface
	for _, o := range t.Shapes {
		points := o.Outline()
		if o.Shape == tiled.Text || !slices.ContainsFunc(points, func(p tiled.Point) bool { return p != points[0] }) {
			continue // a stray click in the collision editor
		}
		for i, p := range points {
			points[i] = place(p)
		}
		oneWay := readMark(o.Properties, oneWayProperties) == yes
		surfaces = append(surfaces, surface{points, o.Shape == tiled.Polyline, oneWay, cmp.Or(b.material(o.Properties), material)})
	}
	if len(surfaces) == 0 {
		return []surface{{points: t.Corners(place), material: material}}
	}
	return surfaces
}

// affordShapes charges a tile's shapes to the limit before they are copied.
func (b *builder) affordShapes(t *tiled.Tile, at tiled.Place) bool {
	for _, o := range t.Shapes {
		b.noteProperties(o.Properties, shapeProperties, nothing)
		if !b.affordCorners(len(o.Outline()), at) {
			return false
		}
	}
	return true
}

func (b *builder) affordCorners(n int, at tiled.Place) bool {
	b.corners += n
	if b.corners > limit.Points {
		b.fail(at, "the level's shapes have more than the limit of %d corners", limit.Points)
	}
	return b.err == nil
}

// addSurface makes ground, a wall or ledges of a surface, moved by shift. The
// caller has charged its corners.
func (b *builder) addSurface(l *layer, s surface, shift tiled.Point, f finish, at tiled.Place) {
	points := slices.Compact(b.shape(l, s.points, shift))
	if last := len(points) - 1; !s.open && last > 0 && points[0] == points[last] {
		points = points[:last]
	}
	if len(points) < 2 || !b.within(boundsOf(points), at) {
		return
	}
	const thinnest = 0.01 // metres; anything thinner is a line to the physics
	area := convex.Area(points)
	open := s.open || math.Abs(area) < thinnest/2*boundsOf(points).Size().Len()
	switch {
	case s.oneWay && open:
		b.finishShape(PlainLedge, points, f)
		b.addLedge(points)
	case s.oneWay:
		for _, top := range tops(points, area) {
			b.finishShape(PlainLedge, top, f)
			b.addLedge(top)
		}
	case open:
		b.finishShape(PlainWall, points, f)
		b.rules.Walls = append(b.rules.Walls, points)
	default:
		b.finishShape(PlainGround, points, f)
		b.rules.Ground = append(b.rules.Ground, points)
	}
}

func cross(a, b physics.Vec) float64 { return a.X*b.Y - a.Y*b.X }

// tops returns the stretches of a polygon's edge that face upwards.
func tops(polygon []physics.Vec, area float64) [][]physics.Vec {
	if area > 0 {
		slices.Reverse(polygon) // clockwise, so that the top runs rightwards
	}
	leftmost := 0 // no stretch runs through it
	for i, p := range polygon {
		if p.X < polygon[leftmost].X {
			leftmost = i
		}
	}
	var lines [][]physics.Vec
	running := false
	for i := range polygon {
		from, to := polygon[(leftmost+i)%len(polygon)], polygon[(leftmost+i+1)%len(polygon)]
		if to.X > from.X {
			if !running {
				lines = append(lines, []physics.Vec{from})
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], to)
		}
		running = to.X > from.X
	}
	return lines
}

// addLedge adds a line from left to right, as part of the ledge that it
// continues if there is one. A row of tiles so becomes a single edge.
func (b *builder) addLedge(line []physics.Vec) {
	if line[0].X > line[len(line)-1].X {
		slices.Reverse(line)
	}
	i, continues := b.ledgeEnds[line[0]]
	if continues {
		delete(b.ledgeEnds, line[0])
		ledge := b.rules.Ledges[i]
		last := len(ledge) - 1
		if before, after := ledge[last].Sub(ledge[last-1]), line[1].Sub(line[0]); cross(before, after) == 0 && before.Dot(after) > 0 {
			ledge = ledge[:last]
		}
		b.rules.Ledges[i] = append(ledge, line[1:]...)
	} else {
		i = len(b.rules.Ledges)
		b.rules.Ledges = append(b.rules.Ledges, line)
	}
	b.ledgeEnds[line[len(line)-1]] = i
}
