package level

import (
	"fmt"
	"image"
	"math"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/core/walk"
	"kniferunner/internal/limit"
	"kniferunner/physics"
)

// The player's size in metres, which a start must have room for.
const (
	PlayerWidth  = walk.RunnerWidth
	PlayerHeight = walk.RunnerHeight
)

const (
	scaleProperty = "pixels_per_meter"
	leastScale    = 0.1 // pixels per metre
	mostScale     = 10_000

	headroom = 8 // metres of sky above the top of an infinite map
)

// chooseScale settles how many pixels make a metre.
func (b *builder) chooseScale(override float64, start *startMark) {
	cell := float64(b.source.Grid.Y)
	stated := b.number(b.source.Properties, scaleProperty, 0, mostScale)
	switch {
	case override != 0:
		if !(override >= leastScale && override <= mostScale) {
			b.err = fmt.Errorf("%w: -scale is %g; it must be from %g to %d pixels per metre", ErrOption, override, leastScale, mostScale)
		}
		b.scale = override
	case stated != 0:
		b.scale = b.number(b.source.Properties, scaleProperty, leastScale, mostScale)
	case start != nil && start.height() >= cell/2: // a smaller one is a marker, not a figure
		b.scale = min(start.height()/PlayerHeight, mostScale)
		say(&b.report.Guessed, "The scale is %.4g pixels to the metre, which makes the player as tall as the start object.", b.scale)
	default:
		b.scale = cell
		say(&b.report.Guessed, "The scale is one tile to the metre.")
	}
}

// chooseBounds settles the level's origin and size. A finite map states them,
// and an infinite one is as large as what it holds.
func (b *builder) chooseBounds() {
	m := b.source
	least, most := tiled.Point{}, b.pixelsOfCell(m.Size)
	if content := b.content(); m.Infinite && len(content) > 0 {
		stated := most.Y
		least = content[0]
		most = content[0]
		for _, p := range content {
			least = tiled.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
			most = tiled.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
		}
		least.Y = min(least.Y-headroom*b.scale, most.Y-stated)
	}
	b.corners = 0 // those of the content are charged again as it is added
	b.origin = tiled.Point{X: least.X, Y: most.Y}
	size := physics.Vec{X: max((most.X-least.X)/b.scale, 2*PlayerWidth), Y: max((most.Y-least.Y)/b.scale, PlayerHeight)}
	if max(size.X, size.Y) > limit.Extent {
		b.fail(m.Place, "the level is %.0f × %.0f m; the limit is %d m", size.X, size.Y, limit.Extent)
	}
	b.rules.Size = size
}

// content returns points, in the map's pixels, that span all that an infinite
// map holds, apart from distant scenery.
func (b *builder) content() []tiled.Point {
	var points []tiled.Point
	for _, l := range b.layers {
		if !b.source.Infinite || l.isScenery() && l.Parallax != (tiled.Point{X: 1, Y: 1}) {
			continue
		}
		var used image.Rectangle
		for i, c := range l.Cells {
			if c.ID() != 0 {
				at := l.cellAt(i)
				used = used.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
		if !used.Empty() {
			points = append(points, b.pixelsOfCell(used.Min).Add(l.Offset), b.pixelsOfCell(used.Max).Add(l.Offset))
		}
		for _, o := range l.Objects {
			if !b.affordCorners(len(o.Points), o.Place) {
				return nil
			}
			for _, p := range o.Outline() {
				points = append(points, p.Add(l.Offset))
			}
		}
	}
	return points
}

func (b *builder) pixelsOfCell(at image.Point) tiled.Point {
	grid := b.source.Grid
	return tiled.Point{X: float64(at.X) * float64(grid.X), Y: float64(at.Y) * float64(grid.Y)}
}

// metres converts a point of a layer. Shapes that meet in the map meet exactly
// in the level, because sums that differ by rounding are snapped together first.
func (b *builder) metres(l *layer, p tiled.Point) physics.Vec {
	const steps = 1e6 // to the pixel
	snap := func(v float64) float64 { return math.Round(v*steps) / steps }
	p = p.Add(l.Offset)
	return physics.Vec{X: snap(p.X-b.origin.X) / b.scale, Y: snap(b.origin.Y-p.Y) / b.scale}
}

// shape converts points of a layer, each moved by shift.
func (b *builder) shape(l *layer, points []tiled.Point, shift tiled.Point) []physics.Vec {
	shape := make([]physics.Vec, len(points))
	for i, p := range points {
		shape[i] = b.metres(l, p.Add(shift))
	}
	return shape
}

// within reports whether an area is near enough to the origin, and fails if not.
func (b *builder) within(area physics.Rect, at tiled.Place) bool {
	if far := max(-area.Min.X, -area.Min.Y, area.Max.X, area.Max.Y); far > limit.Extent {
		b.fail(at, "this reaches %.0f m from the level's corner; the limit is %d m", far, limit.Extent)
	}
	return b.err == nil
}

func boundsOf(points []physics.Vec) physics.Rect {
	r := physics.Rect{Min: points[0], Max: points[0]}
	for _, p := range points[1:] {
		r = r.Union(physics.Rect{Min: p, Max: p})
	}
	return r
}
