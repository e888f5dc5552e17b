package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Polygon fills a convex polygon with an image of the caller's, repeated. Each corner
// is a place on the canvas and the pixel of the image that goes there.
func (c *Canvas) Polygon(from *ebiten.Image, corners []Pinned, look Look) {
	c.use(from, ebiten.AddressRepeat)
	for i := 1; i+1 < len(corners); i += 2 { // a fan, two triangles to a quad
		pins := [4]Pinned{corners[0], corners[i], corners[i+1], corners[min(i+2, len(corners)-1)]}
		c.add(image.Rectangle{}, &[4]Point{pins[0].At, pins[1].At, pins[2].At, pins[3].At}, look.shade())
		for k, pin := range pins {
			v := &c.vertices[4*(c.quads-1)+k]
			v.SrcX = pin.Pixel.X
			v.SrcY = pin.Pixel.Y
		}
	}
}

// Convex fills a convex polygon with one colour.
func (c *Canvas) Convex(corners []Point, colour Color) {
	c.use(c.sheet, ebiten.AddressUnsafe)
	for i := 1; i+1 < len(corners); i += 2 {
		c.add(c.solid, &[4]Point{corners[0], corners[i], corners[i+1], corners[min(i+2, len(corners)-1)]}, colour.overWhite())
	}
}

// Pinned is a corner of a [Canvas.Polygon].
type Pinned struct{ At, Pixel Point }
