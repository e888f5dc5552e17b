package atlas

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"
)

const (
	paletteFile = "palette.gpl"
	mostColours = 255 // With clear, they are numbered in a byte.
)

// palette is the set of colours that the art may use.
type palette map[color.NRGBA]bool

// readPalette reads a GIMP palette, in which a colour's line starts with its
// red, green and blue, and every other line starts with a word or a '#'.
func readPalette(src fs.FS) (palette, error) {
	text, err := fs.ReadFile(src, paletteFile)
	if err != nil {
		return nil, err
	}
	p := palette{}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] < '0' || line[0] > '9' {
			continue
		}
		c := color.NRGBA{A: math.MaxUint8}
		if _, err := fmt.Sscanf(line, "%d %d %d", &c.R, &c.G, &c.B); err != nil {
			return nil, fmt.Errorf("%s:%d: want red, green and blue from 0 to 255: %w", paletteFile, i+1, err)
		}
		p[c] = true
	}
	if len(p) > mostColours {
		return nil, fmt.Errorf("%s has %d colours; the most is %d", paletteFile, len(p), mostColours)
	}
	return p, nil
}

// indexed returns clear and then the colours, always in the same order.
func (p palette) indexed() color.Palette {
	byValue := func(a, b color.NRGBA) int {
		return cmp.Or(cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	}
	colours := color.Palette{color.NRGBA{}}
	for _, c := range slices.SortedFunc(maps.Keys(p), byValue) {
		colours = append(colours, c)
	}
	return colours
}

// check reports the first pixel that is neither clear nor a palette colour.
func (p palette) check(img image.Image) error {
	b := img.Bounds()
	for y := b.Min.Y; y < b.Max.Y; y++ {
		for x := b.Min.X; x < b.Max.X; x++ {
			switch c := color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA); {
			case c.A == 0 || p[c]:
			case c.A != math.MaxUint8:
				return fmt.Errorf("the pixel at %d,%d has alpha %d; use 0 or 255", x, y, c.A)
			default:
				return fmt.Errorf("the pixel at %d,%d is #%02x%02x%02x, which is not in %s", x, y, c.R, c.G, c.B, paletteFile)
			}
		}
	}
	return nil
}
