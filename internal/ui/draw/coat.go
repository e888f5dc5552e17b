package draw

import (
	"image"
	"image/color"
)

// A Coat gives a bullet other colours, and keeps its shape, its shading and its outline.
type Coat uint8

// The coats.
const (
	Bare Coat = iota
	Fiery
	Venomous
	Icy
	Charged
	coats
)

// ramps holds each coat's colours, from dark to light.
var ramps = [coats][5]Color{
	Fiery:    {Wine, Red, Flame, Amber, Gold},
	Venomous: {Grass, Lime, Lime, Lime, White},
	Icy:      {Sea, Blue, Sky, Ice, White},
	Charged:  {Bark, Amber, Amber, Gold, White},
}

// paint copies a frame to a place on a sheet, in the coat.
func (c Coat) paint(sheet *image.RGBA, to image.Point, sprites image.Image, frame image.Rectangle) {
	for y := range frame.Dy() {
		for x := range frame.Dx() {
			sheet.SetRGBA(to.X+x, to.Y+y, c.over(sprites.At(frame.Min.X+x, frame.Min.Y+y)))
		}
	}
}

// over returns the coat's colour for a pixel, which is chosen by how light that is.
func (c Coat) over(pixel color.Color) color.RGBA {
	const outline = 48 // What is darker than this is kept.
	r, g, b, a := pixel.RGBA()
	light := int(color.GrayModel.Convert(pixel).(color.Gray).Y)
	if c == Bare || light < outline {
		return color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)}
	}
	ramp := &ramps[c]
	shade := ramp[(light-outline)*len(ramp)/(fullChannel+1-outline)]
	return color.RGBA{R: uint8(shade >> 24), G: uint8(shade >> 16), B: uint8(shade >> 8), A: fullChannel}
}
