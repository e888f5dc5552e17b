package level

import (
	"math"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/core/convex"
	"kniferunner/physics"
	"kniferunner/world"
)

// lineThickness is how thick, in metres, a thing is that was drawn as a line.
const lineThickness = 0.25

// A drawing is the shape that a map shows for a thing.
type drawing struct {
	surfaces []surface
	shift    tiled.Point
	angle    float64 // radians anticlockwise
	round    bool    // it is an ellipse
	at       tiled.Place
}

// giveForm gives a thing the shape and rotation that it is drawn with, or warns that
// it keeps the box round them.
func (b *builder) giveForm(t *world.Thing, l *layer, d drawing) {
	is := t.Class.Traits()
	if !is.Shaped && !is.Jointed && !is.Region && !is.Goal && !is.Travels || is.Advises || b.err != nil {
		return // it keeps its own size, and the drawing only marks its place
	}
	var polygons [][]physics.Vec
	for _, s := range d.surfaces {
		points := b.shape(l, s.points, d.shift)
		if size := boundsOf(points).Size(); len(d.surfaces) == 1 && (size.X == 0 || size.Y == 0) {
			return // a point, or a level or upright line
		}
		if s.open {
			points = thicken(points, is.Harmful)
		}
		polygons = append(polygons, points)
	}
	area := boundsOf(slices.Concat(polygons...))
	form := formOf(polygons, area.Centre(), d)
	_, err := form.Parts()
	switch isBox := !form.Round && len(form.Polygons) == 0; {
	case isBox && form.Angle == 0, isBox && !is.Shaped && form.Size.Sub(area.Size()).Len() < lineThickness:
	case !is.Shaped:
		b.warn(d.at, "this %s cannot be turned or shaped, so it fills the upright box round it", t.Class)
	case err != nil:
		b.warn(d.at, "this %s cannot keep its shape, as %v; it fills the upright box round it", t.Class, err)
	default:
		t.Area = area
		t.Form = &form
	}
}

// formOf tells a rectangle or a circle from other polygons.
func formOf(polygons [][]physics.Vec, centre physics.Vec, d drawing) world.Form {
	const tolerance = 1e-4
	var upright []physics.Vec
	for _, polygon := range polygons {
		for i, p := range polygon {
			polygon[i] = p.Sub(centre)
			upright = append(upright, polygon[i].Rotate(-d.angle))
		}
	}
	size := boundsOf(upright).Size()
	switch {
	case len(polygons) > 1:
	case d.round && math.Abs(size.X-size.Y) < tolerance:
		return world.Form{Size: size, Angle: d.angle, Round: true}
	case math.Abs(convex.Area(upright)) > (1-tolerance)*size.X*size.Y:
		return world.Form{Size: size, Angle: d.angle}
	}
	return world.Form{Polygons: polygons}
}

// thicken makes a polygon of a line. Spikes stand on theirs, and all else hangs below.
func thicken(line []physics.Vec, standing bool) []physics.Vec {
	offset := physics.Vec{Y: -lineThickness}
	if standing {
		offset.Y = 2 * lineThickness
	}
	for _, p := range slices.Backward(line) {
		line = append(line, p.Add(offset))
	}
	return line
}

func drawingOf(o *tiled.Object, surfaces []surface) drawing {
	const fullTurn = 360
	angle := -math.Remainder(o.Rotation, fullTurn) * 2 * math.Pi / fullTurn
	return drawing{surfaces: surfaces, angle: angle, round: o.Shape == tiled.Ellipse || o.Shape == tiled.Capsule, at: o.Place}
}
