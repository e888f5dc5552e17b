package atlas

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	empty = color.NRGBA{}
)

func encode(t *testing.T, img image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// row returns a PNG one pixel tall.
func row(t *testing.T, pixels ...color.NRGBA) []byte {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
	for x, c := range pixels {
		img.SetNRGBA(x, 0, c)
	}
	return encode(t, img)
}

type files map[string][]byte

// folder returns the files beside a palette of red and blue.
func (f files) folder() fs.FS {
	src := fstest.MapFS{paletteFile: {Data: []byte("GIMP Palette\r\n#\r\n255 0 0\tred\r\n  0 0 255\tblue\r\n")}}
	for name, data := range f {
		src[name] = &fstest.MapFile{Data: data}
	}
	return src
}

func mustPack(t *testing.T, src fs.FS) *Atlas {
	t.Helper()
	picture, index, err := Pack(src)
	if err != nil {
		t.Fatal(err)
	}
	a, err := decode(picture, index)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestStripIsCutIntoFramesInOrder(t *testing.T) {
	hiddenGreen := color.NRGBA{G: 255}
	a := mustPack(t, files{
		"lamp.3.png": row(t, red, blue, hiddenGreen),
		"dot.png":    row(t, red),
		"._dot.png":  []byte("left by a file manager"),
	}.folder())

	if got, want := a.Names(), []string{"dot", "lamp"}; !slices.Equal(got, want) {
		t.Errorf("names are %v, want %v", got, want)
	}
	if _, ok := a.Sprite("ghost"); ok {
		t.Error("found a sprite that was never drawn")
	}
	lamp, _ := a.Sprite("lamp")
	var got []color.Color
	for _, frame := range lamp {
		got = append(got, pixel(a.Image, frame.Min.X, frame.Min.Y))
	}
	if want := []color.Color{red, blue, empty}; !slices.Equal(got, want) {
		t.Errorf("frames hold %v, want %v", got, want)
	}
}

func TestSameArtGivesTheSameBytes(t *testing.T) {
	src := files{"a.png": row(t, red), "b.png": row(t, blue), "c.2.png": row(t, red, blue)}.folder()
	picture, index, err := Pack(src)
	if err != nil {
		t.Fatal(err)
	}
	pictureAgain, indexAgain, _ := Pack(src)
	if !bytes.Equal(picture, pictureAgain) || !bytes.Equal(index, indexAgain) {
		t.Error("two packs of the same art differ")
	}
}

func TestBadArtIsRefusedWithItsPlaceAndCause(t *testing.T) {
	green, faint := color.NRGBA{G: 255, A: 255}, color.NRGBA{R: 255, A: 128}
	for want, art := range map[string]files{
		"a.png: the pixel at 1,0 is #00ff00, which is not in palette.gpl": {"a.png": row(t, red, green)},
		"a.png: the pixel at 0,0 has alpha 128; use 0 or 255":             {"a.png": row(t, faint)},
		"a.2.png: the width, 3, is not a multiple of the 2 frames":        {"a.2.png": row(t, red, red, red)},
		`a.png: a.1.png is also the sprite "a"`:                           {"a.png": row(t, red), "a.1.png": row(t, red)},
		"a.0.png: name it NAME.png":                                       {"a.0.png": row(t, red)},
		"a copy.png: name it NAME.png":                                    {"a copy.png": row(t, red)},
		"a.png: png: invalid format":                                      {"a.png": []byte("not a picture")},
		"a.png: it needs 1025x3 pixels":                                   {"a.png": row(t, make([]color.NRGBA, side-1)...)},
		"palette.gpl:2: want red, green and blue":                         {paletteFile: []byte("GIMP Palette\n300 0 0\n")},
	} {
		if _, _, err := Pack(art.folder()); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
