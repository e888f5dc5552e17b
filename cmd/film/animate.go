package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// animate turns frames into a GIF in which each holds only what has changed.
func animate(frames []*image.RGBA, hundredthsEach int) *gif.GIF {
	const unchanged = 0 // the palette's clear entry
	palette := append(color.Palette{color.Transparent}, commonest(frames, 255)...)
	nearest, shown := map[color.RGBA]uint8{}, map[image.Point]uint8{}
	film := &gif.GIF{}
	for _, frame := range frames {
		out := image.NewPaletted(frame.Rect, palette)
		for y := range frame.Rect.Dy() {
			for x := range frame.Rect.Dx() {
				c := frame.RGBAAt(x, y)
				if nearest[c] == unchanged {
					nearest[c] = uint8(1 + palette[1:].Index(c))
				}
				if at := image.Pt(x, y); shown[at] != nearest[c] {
					shown[at] = nearest[c]
					out.SetColorIndex(x, y, nearest[c])
				}
			}
		}
		film.Image = append(film.Image, out)
		film.Delay = append(film.Delay, hundredthsEach)
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	return film
}

// commonest returns the n colours that cover the most pixels.
func commonest(frames []*image.RGBA, n int) (palette color.Palette) {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for _, c := range colours[:min(n, len(colours))] {
		palette = append(palette, c)
	}
	return palette
}
