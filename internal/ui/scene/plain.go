package scene

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// crossingRoom is enough for four floors across the whole picture.
const crossingRoom = 8 * draw.Width

// plainShapes draws one material's ground that has no art. It fills polygons one column of
// pixels at a time, so those that are concave, touch or overlap become one mass
// with one top.
type plainShapes struct {
	canvas    *draw.Canvas
	shapes    []level.Plain
	windings  []int   // of each shape: 1 anticlockwise, −1 clockwise
	finish    *finish // nil for stone
	fill      *ebiten.Image
	crossings []crossing
	blocks    []image.Rectangle // These are the ground in view.
}

// A crossing is where a column of pixels, read downwards, meets an edge.
type crossing struct {
	x, y  int
	depth int // 1 into a polygon, −1 out of it
}

func newPlainShapes(canvas *draw.Canvas, shapes []level.Plain, f *finish) *plainShapes {
	p := &plainShapes{canvas: canvas, shapes: shapes, finish: f, windings: make([]int, len(shapes))}
	if len(shapes) == 0 {
		return p
	}
	fill, _ := p.sprites()
	p.fill = ebiten.NewImageFromImage(canvas.Cut(fill))
	p.crossings = make([]crossing, 0, crossingRoom)
	p.blocks = make([]image.Rectangle, 0, crossingRoom/2)
	for i, shape := range shapes {
		area := 0.0
		for k, a := range shape.Points {
			b := shape.Points[(k+1)%len(shape.Points)]
			area += a.X*b.Y - b.X*a.Y
		}
		p.windings[i] = cmp.Compare(area, 0)
	}
	return p
}

// sprites returns what an area is filled with, and what a ledge is made of.
func (p *plainShapes) sprites() (fill, ledge image.Rectangle) {
	if f := p.finish; f != nil {
		return p.canvas.Sprite(f.fill)[0], p.canvas.Sprite(f.strip)[0]
	}
	return p.canvas.Sprite("block")[0], p.canvas.Sprite("slab")[0]
}

func (p *plainShapes) draw(cam draw.Camera, view physics.Rect) {
	p.crossings = p.crossings[:0]
	for i := range p.shapes {
		switch shape := &p.shapes[i]; {
		case view.Min.X >= view.Max.X || !shape.Bounds.Overlaps(view.Grow(1)):
		case shape.Kind == level.PlainGround:
			p.cross(shape.Points, p.windings[i], cam, view)
		default:
			p.drawLine(shape, cam)
		}
	}
	p.findBlocks()
	origin := cam.Fixed(physics.Vec{})
	top, bottom := []draw.Color{draw.Lime, draw.Grass, draw.Leaf, draw.Night}, []draw.Color(nil)
	if f := p.finish; f != nil {
		top = []draw.Color{draw.Ink, f.lit}
		bottom = []draw.Color{draw.Ink, f.dark}
		for _, block := range p.blocks { // what the fill leaves of this outlines the sides
			p.canvas.Rect(draw.Box(block.Min.X-1, block.Min.Y+1, block.Dx()+2, max(block.Dy()-2, 0)), draw.Ink)
		}
	}
	for _, block := range p.blocks {
		p.drawFill(block.Intersect(draw.Bounds()), origin)
	}
	for _, block := range p.blocks { // apart, so that each texture is one batch
		for i, colour := range bottom {
			p.canvas.Rect(draw.Box(block.Min.X, block.Max.Y-1-i, block.Dx(), 1).Intersect(block), colour)
		}
		for i, colour := range top {
			p.canvas.Rect(draw.Box(block.Min.X, block.Min.Y+i, block.Dx(), 1).Intersect(block), colour)
		}
	}
}

// cross notes where a polygon's edges meet the columns in view.
func (p *plainShapes) cross(points []physics.Vec, winding int, cam draw.Camera, view physics.Rect) {
	left, right, origin := cam.Fixed(view.Min).X, cam.Fixed(view.Max).X, cam.Fixed(physics.Vec{})
	for i, a := range points {
		b, depth := points[(i+1)%len(points)], -winding
		if a.X > b.X {
			a, b = b, a
			depth = winding
		}
		for x := max(cam.Fixed(a).X, left); x < min(cam.Fixed(b).X, right); x++ {
			along := ((float64(x-origin.X)+0.5)/draw.PixelsPerMetre - a.X) / (b.X - a.X)
			p.crossings = append(p.crossings, crossing{x, cam.Fixed(a.Lerp(b, min(max(along, 0), 1))).Y, depth})
		}
	}
}

// findBlocks joins each run of ground to one in the column on its left that has the same top and bottom.
func (p *plainShapes) findBlocks() {
	const mostFloors = 8 // With more in one column, some are not joined.
	p.blocks = p.blocks[:0]
	for column := range p.columns {
		recent := p.blocks[max(len(p.blocks)-mostFloors, 0):]
		i := slices.IndexFunc(recent, func(b image.Rectangle) bool {
			return b.Max.X == column.Min.X && b.Min.Y == column.Min.Y && b.Max.Y == column.Max.Y
		})
		if i < 0 {
			p.blocks = append(p.blocks, column)
		} else {
			recent[i].Max.X++
		}
	}
}

// columns yields each unbroken run of ground, one pixel wide.
func (p *plainShapes) columns(yield func(image.Rectangle) bool) {
	slices.SortFunc(p.crossings, func(a, b crossing) int { return cmp.Or(a.x-b.x, a.y-b.y, b.depth-a.depth) })
	depth, top := 0, 0
	for _, c := range p.crossings {
		if depth == 0 {
			top = c.y
		}
		depth += c.depth
		if depth == 0 && !yield(draw.Box(c.x, top, 1, max(c.y-top, 1))) {
			return
		}
	}
}

func (p *plainShapes) drawFill(r image.Rectangle, origin image.Point) {
	if r.Empty() {
		return
	}
	tile := p.fill.Bounds()
	part := r.Sub(r.Min).Add(r.Min.Sub(origin).Mod(tile)).Add(tile.Max) // past the image, so that it repeats
	corners := [4]draw.Point{point(r.Min), point(image.Pt(r.Max.X, r.Min.Y)), point(r.Max), point(image.Pt(r.Min.X, r.Max.Y))}
	p.canvas.Quad(p.fill, part, corners, draw.Look{})
}

// drawLine draws a ledge as planks that hang from its line, and a wall as a course
// of the fill along it.
func (p *plainShapes) drawLine(shape *level.Plain, cam draw.Camera) {
	const thickness = 6 // pixels
	frame, ledge := p.sprites()
	if shape.Kind == level.PlainLedge {
		frame = ledge
	}
	for i := 1; i < len(shape.Points); i++ {
		a, b := shape.Points[i-1], shape.Points[i]
		if a.X > b.X {
			a, b = b, a
		}
		drawStrip(p.canvas, frame, cam.Fixed(a), b.Sub(a), thickness)
	}
}
