package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Sheet is a picture that is not in the atlas. A [Look] that names it draws its frames.
type Sheet struct{ texture *ebiten.Image }

// NewSheet takes a strip of equal frames, side by side, to the graphics card.
func NewSheet(strip image.Image, frames int) (*Sheet, Sprite) {
	size := strip.Bounds().Size()
	width := size.X / frames
	sprite := make(Sprite, frames)
	for i := range sprite {
		sprite[i] = Box(i*width, 0, width, size.Y)
	}
	return &Sheet{ebiten.NewImageFromImage(strip)}, sprite
}

// Release gives the sheet's memory back.
func (s *Sheet) Release() { s.texture.Deallocate() }

// textureOf returns the picture that a look's frames are in.
func (c *Canvas) textureOf(look Look) *ebiten.Image {
	if look.Sheet != nil {
		return look.Sheet.texture
	}
	return c.sheet
}
