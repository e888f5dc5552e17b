package atlas

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"slices"
)

// side is the atlas's width and the most a strip may measure either way, in pixels.
const side = 1024

// Pack builds an atlas from the strips and the palette.gpl at the top of src.
// NAME.png is one frame and NAME.N.png is N equal frames side by side; every
// pixel must be clear or a palette colour. The same art gives the same result.
func Pack(src fs.FS) (png, index []byte, err error) {
	colours, err := readPalette(src)
	if err != nil {
		return nil, nil, err
	}
	strips, err := readStrips(src, colours)
	if err != nil {
		return nil, nil, err
	}
	height := arrange(strips)
	if png, err = paint(strips, height, colours.indexed()); err != nil {
		return nil, nil, err
	}
	index = []byte(indexHeader)
	for _, s := range strips {
		index = fmt.Appendf(index, indexLine, s.name, s.at.X, s.at.Y, s.size.X, s.size.Y, s.count)
	}
	return png, index, nil
}

// arrange places the strips in rows, tallest first so that little space is
// lost above the short ones, and returns the height they fill.
func arrange(strips []*strip) (height int) {
	order := slices.SortedStableFunc(slices.Values(strips), func(a, b *strip) int { return cmp.Compare(b.size.Y, a.size.Y) })
	next := image.Pt(padding, padding)
	height = padding
	for _, s := range order {
		room := s.room()
		if next.X+room.X > side {
			next = image.Pt(padding, height)
		}
		s.at = next
		next.X += room.X
		height = max(height, next.Y+room.Y)
	}
	return height
}

// paint copies every frame to its place and encodes the picture. With a byte to a pixel it is
// half the size, and far quicker to decode.
func paint(strips []*strip, height int, colours color.Palette) ([]byte, error) {
	img := image.NewNRGBA(image.Rect(0, 0, side, height))
	for _, s := range strips {
		for i := range s.count {
			// Over, unlike Src, drops the colour an editor left under clear pixels.
			draw.Draw(img, frameRect(s.at, s.size, i), s.img, image.Pt(i*s.size.X, 0), draw.Over)
		}
	}
	indexed := image.NewPaletted(img.Rect, colours)
	draw.Draw(indexed, img.Rect, img, image.Point{}, draw.Src)
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&out, indexed); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
