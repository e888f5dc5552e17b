package level

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"kniferunner/physics"
)

// A content is what one kind of layer holds.
type content interface {
	quads(dst []Quad, view physics.Rect, b brush) []Quad
}

// A sprite is a tile's pixels over time.
type sprite struct {
	frames []frame // at least one
}

type frame struct {
	image int
	src   image.Rectangle
	until time.Duration // into the loop
}

func (s *sprite) at(elapsed time.Duration) *frame {
	loop := s.frames[len(s.frames)-1].until
	if loop == 0 {
		return &s.frames[0]
	}
	elapsed = max(elapsed, 0) % loop
	i, _ := slices.BinarySearchFunc(s.frames, elapsed+1, func(f frame, t time.Duration) int { return cmp.Compare(f.until, t) })
	return &s.frames[i]
}

// A picture is a sprite in a place.
type picture struct {
	sprite  *sprite // nil if there is nothing to draw
	corners [4]physics.Vec
	opacity float64
	depth   float64 // the y that Tiled sorts objects by
	evident bool    // it is a thing's, and a tile of the thing's material
}

func (p picture) moved(by physics.Vec) picture {
	for i := range p.corners {
		p.corners[i] = p.corners[i].Add(by)
	}
	return p
}

// A brush holds what all quads of one call share.
type brush struct {
	shift   physics.Vec
	tint    color.NRGBA
	elapsed time.Duration
}

func (b brush) quad(p *picture, at physics.Vec) Quad {
	f := p.sprite.at(b.elapsed)
	return Quad{Image: f.image, Src: f.src, Corners: p.moved(at.Add(b.shift)).corners, Tint: fade(b.tint, p.opacity)}
}

func fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(math.Round(float64(c.A) * opacity))
	return c
}

// A grid is a tile layer.
type grid struct {
	corner           physics.Vec // top left
	cell             physics.Vec // size
	columns, rows    int
	cells            []uint32     // into pictures
	pictures         []picture    // from a cell's top left
	reach            physics.Rect // of all the pictures in use
	leftward, upward bool
}

func (g *grid) quads(dst []Quad, view physics.Rect, b brush) []Quad {
	left, right := span(view.Min.X-g.reach.Max.X-g.corner.X, view.Max.X-g.reach.Min.X-g.corner.X, g.cell.X, g.columns)
	top, bottom := span(g.corner.Y+g.reach.Min.Y-view.Max.Y, g.corner.Y+g.reach.Max.Y-view.Min.Y, g.cell.Y, g.rows)
	for row := top; row < bottom; row++ {
		y := row
		if g.upward {
			y = top + bottom - 1 - row
		}
		for column := left; column < right; column++ {
			x := column
			if g.leftward {
				x = left + right - 1 - column
			}
			if p := &g.pictures[g.cells[y*g.columns+x]]; p.sprite != nil {
				dst = append(dst, b.quad(p, g.corner.Add(physics.Vec{X: float64(x) * g.cell.X, Y: -float64(y) * g.cell.Y})))
			}
		}
	}
	return dst
}

// span returns the range of the whole numbers i below n for which i × step lies
// strictly between low and high.
func span(low, high, step float64, n int) (first, end int) {
	if !(low < high) { // also if either is not a number
		return 0, 0
	}
	clamp := func(v float64) int { return int(max(0, min(v, float64(n)))) }
	return clamp(math.Floor(low/step) + 1), clamp(math.Ceil(high / step))
}

// A collage is the tile objects of an object layer, in drawing order.
type collage struct {
	pictures []picture
	index    boxTree
}

func (c *collage) quads(dst []Quad, view physics.Rect, b brush) []Quad {
	before := len(dst)
	c.index.each(view, func(i int) {
		q := b.quad(&c.pictures[i], physics.Vec{})
		q.order = i
		dst = append(dst, q)
	})
	slices.SortFunc(dst[before:], func(p, q Quad) int { return cmp.Compare(p.order, q.order) })
	return dst
}

// A backdrop is an image layer.
type backdrop struct {
	picture          picture
	repeatX, repeatY bool
}

func (d *backdrop) quads(dst []Quad, view physics.Rect, b brush) []Quad {
	area := boundsOf(d.picture.corners[:])
	size := area.Size()
	x, columns := copies(view.Min.X-area.Min.X, view.Max.X-area.Min.X, size.X, d.repeatX)
	y, rows := copies(view.Min.Y-area.Min.Y, view.Max.Y-area.Min.Y, size.Y, d.repeatY)
	for row := range rows {
		for column := range columns {
			dst = append(dst, b.quad(&d.picture, physics.Vec{X: x + float64(column)*size.X, Y: y + float64(row)*size.Y}))
		}
	}
	return dst
}

// copies returns where the first copy of an image lies that shows between low
// and high, and how many do. The original covers 0 to size.
func copies(low, high, size float64, repeats bool) (first float64, n int) {
	const most = 1024 // so that a speck at a huge scale cannot fill memory
	switch {
	case repeats && low < high:
		first = math.Floor(low/size) * size
		return first, int(min(math.Ceil((high-first)/size), most))
	case low < size && high > 0:
		return 0, 1
	}
	return 0, 0
}
