package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // the formats that a map's images may have
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
)

// An Image is a picture whose size is known and within the limits. Its pixels
// are decoded only on request, as a map seldom uses all of a collection.
type Image struct {
	Path string
	Size image.Point // as the map states it, if the file is missing

	key  color.NRGBA // drawn as clear, unless it is the zero colour
	data []byte      // nil if the file is missing or no image
}

type imageKey struct {
	path string
	key  color.NRGBA
}

// Missing reports whether there is nothing to decode. If a file was named, the
// map's warnings say why.
func (m *Image) Missing() bool { return m == nil || m.data == nil }

// Decode returns the pixels, with the colour key made clear.
func (m *Image) Decode() (*image.RGBA, error) {
	decoded, _, err := image.Decode(bytes.NewReader(m.data))
	if err != nil {
		return nil, fmt.Errorf("%s: the image is damaged: %w", m.Path, err)
	}
	pixels, ok := decoded.(*image.RGBA)
	if !ok {
		pixels = image.NewRGBA(image.Rectangle{Max: m.Size})
		paint(pixels, decoded)
	}
	if m.key != (color.NRGBA{}) {
		key := [...]byte{m.key.R, m.key.G, m.key.B, 0xFF}
		for rest := pixels.Pix; len(rest) > 0; rest = rest[len(key):] {
			if [len(key)]byte(rest) == key {
				clear(rest[:len(key)])
			}
		}
	}
	return pixels, nil
}

// paint copies an image. Pixel art has a palette, for which [draw.Draw] has only its slowest path.
func paint(to *image.RGBA, from image.Image) {
	indexed, ok := from.(*image.Paletted)
	if !ok || indexed.Rect != to.Rect {
		draw.Draw(to, from.Bounds(), from, from.Bounds().Min, draw.Src)
		return
	}
	var colours [256][4]byte
	for i, each := range indexed.Palette {
		c := color.RGBAModel.Convert(each).(color.RGBA)
		colours[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	for i, index := range indexed.Pix {
		*(*[4]byte)(to.Pix[4*i:]) = colours[index]
	}
}

// readImage reads the size of the image that n names or holds. It returns nil
// if there is none.
func (r *reader) readImage(n *node) *Image {
	if n == nil || r.err != nil {
		return nil
	}
	m := &Image{key: r.colour(n, "trans", color.NRGBA{})}
	var data []byte
	var err error
	if source := n.text("source"); source != "" {
		m.Path = Resolve(n.doc.file, source)
		if known := r.images[imageKey{m.Path, m.key}]; known != nil {
			return known
		}
		r.images[imageKey{m.Path, m.key}] = m
		data, err = r.read(m.Path)
	} else if embedded := n.child("data"); embedded != nil {
		m.Path = n.place().String()
		data, err = decodeBase64(embedded.content)
	} else {
		return nil
	}
	if !r.afford(&r.bytes, int64(len(data)), n.place()) {
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("the image %s is missing", m.Path)
	} else if err == nil {
		err = r.measure(m, data, n.place())
	}
	if err != nil {
		r.warnings = append(r.warnings, n.place().Errorf("%w", err).Error())
		m.Size = image.Pt(r.integer(n, "width", 0, maxImageSide), r.integer(n, "height", 0, maxImageSide))
	} else if n.text("source") != "" {
		r.used = append(r.used, m.Path)
	}
	return m
}

// measure reads an image's header. What it returns is only a warning.
func (r *reader) measure(m *Image, data []byte, at Place) error {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return fmt.Errorf("the image %s is not a readable PNG, JPEG or GIF", m.Path)
	}
	if max(config.Width, config.Height) > maxImageSide {
		r.fail(at, "the image %s is %d × %d pixels; the limit is %d × %[4]d", m.Path, config.Width, config.Height, maxImageSide)
	}
	if r.afford(&r.pixels, int64(config.Width)*int64(config.Height), at) {
		m.Size = image.Pt(config.Width, config.Height)
		m.data = data
	}
	return nil
}
