package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// BeginMiniature sends all that is drawn to a spare picture, until [Canvas.EndMiniature].
func (c *Canvas) BeginMiniature() {
	c.flush()
	if c.spare == nil {
		c.spare = ebiten.NewImage(Width, Height)
	}
	c.beforeSpare = c.target
	c.target = c.spare
}

// EndMiniature draws a part of the spare picture, shrunk to fill a rectangle.
func (c *Canvas) EndMiniature(part, to image.Rectangle) {
	c.flush()
	c.target = c.beforeSpare
	c.options.Filter = ebiten.FilterLinear
	c.options.DisableMipmaps = true
	c.stretch(c.spare, part, to, Untinted.shade())
	c.flush()
	c.options.Filter = ebiten.FilterNearest
	c.options.DisableMipmaps = false
}
