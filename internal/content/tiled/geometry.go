package tiled

import (
	"image"
	"math"
)

// A Point is a position or a size in pixels, with y down.
type Point struct{ X, Y float64 }

// Add returns p + o.
func (p Point) Add(o Point) Point { return Point{p.X + o.X, p.Y + o.Y} }

func pointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// A Placement takes a point of a tile's picture, measured from its top left, to
// where Tiled draws it. Art and collision shapes go through the same one.
type Placement func(Point) Point

// InCell places the tile in a cell of the given size, measuring from the cell's
// top left. A larger tile stands out at the top and the right.
func (t *Tile) InCell(c Cell, grid image.Point) Placement {
	size := pointOf(t.Src.Size())
	if t.Set.fitGrid || t.Src.Empty() {
		size = pointOf(grid)
	}
	return t.inBox(c, Point{0, float64(grid.Y)}, size)
}

// inBox stretches and flips the tile into a box, given by its bottom left corner.
func (t *Tile) inBox(c Cell, corner, box Point) Placement {
	own := pointOf(t.Src.Size())
	if t.Src.Empty() {
		own = Point{1, 1}
	}
	scale := Point{box.X / own.X, box.Y / own.Y}
	if t.Set.keepAspect {
		scale.X = min(scale.X, scale.Y)
		scale.Y = scale.X
	}
	if c&FlipDiagonal != 0 {
		box = Point{box.Y, box.X}
	}
	centre := corner.Add(Point{box.X/2 + t.Set.offset.X*scale.X, -box.Y/2 + t.Set.offset.Y*scale.Y})
	return func(p Point) Point {
		p = Point{(p.X - own.X/2) * scale.X, (p.Y - own.Y/2) * scale.Y}
		if c&FlipDiagonal != 0 {
			p = Point{p.Y, p.X}
		}
		if c&FlipX != 0 {
			p.X = -p.X
		}
		if c&FlipY != 0 {
			p.Y = -p.Y
		}
		return centre.Add(p)
	}
}

// Corners returns where a placement puts the tile's top left, top right, bottom
// right and bottom left.
func (t *Tile) Corners(place Placement) []Point {
	size := pointOf(t.Src.Size())
	if t.Src.Empty() {
		size = Point{1, 1}
	}
	return transform(rectangle(size), place)
}

// Placement places the tile of a picture in its layer. Tile must not be nil.
func (o *Object) Placement() Placement {
	anchor := o.Tile.Set.anchor
	upright := o.Tile.inBox(o.Cell, Point{-anchor.X * o.Size.X, (1 - anchor.Y) * o.Size.Y}, o.Size)
	turn := o.turn()
	return func(p Point) Point { return turn(upright(p)) }
}

// turn rotates a point about the object's position, from which it is measured.
func (o *Object) turn() Placement {
	const quarter = 90
	sin, cos := math.Sincos(o.Rotation * math.Pi / (2 * quarter))
	if math.Mod(o.Rotation, quarter) == 0 { // exactly, so that turned blocks still meet
		sin = math.Round(sin)
		cos = math.Round(cos)
	}
	return func(p Point) Point { return o.Position.Add(Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}) }
}

// Outline returns the object's corners in its layer. Curves become polygons.
func (o *Object) Outline() []Point {
	var points []Point
	switch o.Shape {
	case Spot:
		points = []Point{{}}
	case Polygon, Polyline:
		points = append(points, o.Points...)
	case Ellipse:
		points = rounded(o.Size, Point{o.Size.X / 2, o.Size.Y / 2})
	case Capsule:
		radius := min(o.Size.X, o.Size.Y) / 2
		points = rounded(o.Size, Point{radius, radius})
	case Picture:
		if o.Tile != nil {
			return o.Tile.Corners(o.Placement())
		}
		points = rectangle(Point{o.Size.X, -o.Size.Y})
	default:
		points = rectangle(o.Size)
	}
	if len(points) == 0 {
		points = []Point{{}}
	}
	return transform(points, o.turn())
}

func rectangle(size Point) []Point { return []Point{{}, {size.X, 0}, size, {0, size.Y}} }

// rounded returns a rectangle whose corners are quarters of an ellipse.
func rounded(size, radius Point) []Point {
	const edgesPerQuarter = 6
	centres := []Point{{size.X - radius.X, size.Y - radius.Y}, {radius.X, size.Y - radius.Y}, radius, {size.X - radius.X, radius.Y}}
	var points []Point
	for quarter, centre := range centres {
		for step := range edgesPerQuarter + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/edgesPerQuarter) * math.Pi / 2)
			points = append(points, centre.Add(Point{cos * radius.X, sin * radius.Y}))
		}
	}
	return points
}

func transform(points []Point, place Placement) []Point {
	for i, p := range points {
		points[i] = place(p)
	}
	return points
}
