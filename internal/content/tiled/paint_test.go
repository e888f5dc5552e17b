package tiled

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func TestAnImageWithAPaletteIsPaintedAsAnyOther(t *testing.T) {
	area := image.Rect(0, 0, 3, 2)
	from := image.NewPaletted(area, color.Palette{color.NRGBA{}, color.NRGBA{R: 200, G: 7, B: 90, A: 100}, color.White})
	copy(from.Pix, []byte{1, 0, 2, 2, 1, 0})
	got, want := image.NewRGBA(area), image.NewRGBA(area)
	paint(got, from)
	draw.Draw(want, area, from, image.Point{}, draw.Src)
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Errorf("it has %v, want %v", got.Pix, want.Pix)
	}
}
