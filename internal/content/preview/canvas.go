package preview

import (
	"image"
	"image/color"
	"math"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/physics"
)

const opaque = 0xFF

// A canvas is an image that is drawn on in metres. A shape takes the pixels
// whose centres it covers.
type canvas struct {
	*image.RGBA
	scale  float64     // pixels per metre
	corner physics.Vec // the top left, in metres
}

func newCanvas(size physics.Vec, scale float64) canvas {
	scale = min(scale, maxSide/max(size.X, size.Y))
	side := func(metres float64) int { return max(1, int(math.Round(metres*scale))) }
	return canvas{image.NewRGBA(image.Rect(0, 0, side(size.X), side(size.Y))), scale, physics.Vec{Y: size.Y}}
}

func (c canvas) pixels(p physics.Vec) physics.Vec {
	return physics.Vec{X: (p.X - c.corner.X) * c.scale, Y: (c.corner.Y - p.Y) * c.scale}
}

// view returns the metres that some pixels show.
func (c canvas) view(r image.Rectangle) physics.Rect {
	return physics.Rect{
		Min: physics.Vec{X: c.corner.X + float64(r.Min.X)/c.scale, Y: c.corner.Y - float64(r.Max.Y)/c.scale},
		Max: physics.Vec{X: c.corner.X + float64(r.Max.X)/c.scale, Y: c.corner.Y - float64(r.Min.Y)/c.scale},
	}
}

// covered returns the pixels from first to end whose centres lie from low to high.
func covered(low, high float64, first, end int) (int, int) {
	clamp := func(v float64) int { return int(max(float64(first), min(math.Ceil(v-0.5), float64(end)))) }
	return clamp(low), clamp(high)
}

// blend lays a colour with premultiplied alpha over a pixel.
func (c canvas) blend(x, y int, over color.RGBA) {
	pixel := c.Pix[c.PixOffset(x, y):]
	for i, v := range [...]uint8{over.R, over.G, over.B, over.A} {
		pixel[i] = v + times(pixel[i], opaque-over.A)
	}
}

func times(a, b uint8) uint8 { return uint8((int(a)*int(b) + opaque/2) / opaque) }

func premultiply(c color.NRGBA) color.RGBA {
	return color.RGBA{R: times(c.R, c.A), G: times(c.G, c.A), B: times(c.B, c.A), A: c.A}
}

// quad draws the part of a quad that lies in clip, taking the nearest source pixel.
func (c canvas) quad(art *level.Art, q level.Quad, clip image.Rectangle) {
	origin := c.pixels(q.Corners[0])
	across, down := c.pixels(q.Corners[1]).Sub(origin), c.pixels(q.Corners[3]).Sub(origin)
	area := across.X*down.Y - across.Y*down.X
	if area == 0 {
		return
	}
	left, right := covered(origin.X+min(across.X, 0)+min(down.X, 0), origin.X+max(across.X, 0)+max(down.X, 0), clip.Min.X, clip.Max.X)
	top, bottom := covered(origin.Y+min(across.Y, 0)+min(down.Y, 0), origin.Y+max(across.Y, 0)+max(down.Y, 0), clip.Min.Y, clip.Max.Y)
	source, tint := art.Images[q.Image], premultiply(q.Tint)
	const nudge = 1e-6 // pixels; a centre exactly on a seam then falls to one side only
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			p := physics.Vec{X: float64(x) + 0.5 + nudge, Y: float64(y) + 0.5 + nudge}.Sub(origin)
			u, v := (p.X*down.Y-p.Y*down.X)/area, (across.X*p.Y-across.Y*p.X)/area
			if u >= 0 && u < 1 && v >= 0 && v < 1 {
				s := source.RGBAAt(q.Src.Min.X+int(u*float64(q.Src.Dx())), q.Src.Min.Y+int(v*float64(q.Src.Dy())))
				c.blend(x, y, color.RGBA{R: times(s.R, tint.R), G: times(s.G, tint.G), B: times(s.B, tint.B), A: times(s.A, tint.A)})
			}
		}
	}
}

// fill paints a polygon row by row, between pairs of its edges.
func (c canvas) fill(polygon []physics.Vec, colour color.NRGBA) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range polygon {
		low = min(low, c.pixels(p).Y)
		high = max(high, c.pixels(p).Y)
	}
	top, bottom := covered(low, high, 0, c.Rect.Max.Y)
	paint := premultiply(colour)
	var edges []float64
	for y := top; y < bottom; y++ {
		centre := float64(y) + 0.5
		edges = edges[:0]
		for i := range polygon {
			if a, b := c.pixels(polygon[i]), c.pixels(polygon[(i+1)%len(polygon)]); (a.Y <= centre) != (b.Y <= centre) {
				edges = append(edges, a.Lerp(b, (centre-a.Y)/(b.Y-a.Y)).X)
			}
		}
		slices.Sort(edges)
		for pair := range slices.Chunk(edges, 2) {
			for x, end := covered(pair[0], pair[1], 0, c.Rect.Max.X); x < end; x++ {
				c.blend(x, y, paint)
			}
		}
	}
}

// stroke draws a line as a thin rectangle for each of its edges.
func (c canvas) stroke(line []physics.Vec, colour color.NRGBA) {
	const halfWidth = 1 // pixels
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		along := b.Sub(a).Unit().Scale(halfWidth / c.scale)
		side := physics.Vec{X: -along.Y, Y: along.X}
		c.fill([]physics.Vec{a.Add(side), b.Add(side), b.Sub(side), a.Sub(side)}, colour)
	}
}

func (c canvas) outline(polygon []physics.Vec, colour color.NRGBA) {
	c.stroke(polygon, colour)
	c.stroke([]physics.Vec{polygon[len(polygon)-1], polygon[0]}, colour)
}
