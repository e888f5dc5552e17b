package level

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"

	"kniferunner/physics"
)

// A folder is files in memory. Its map is called "map", and it always holds
// "tiles.png": a row of 8 tiles of 16 pixels, each opaque below its rising diagonal.
type folder map[string]string

func (f folder) load(options Options) (*Level, error) {
	l, _, err := load("map", func(path string) ([]byte, error) {
		if text, ok := f[path]; ok {
			return []byte(text), nil
		}
		if path == "tiles.png" {
			return []byte(tilesPNG()), nil
		}
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}, options)
	return l, err
}

func (f folder) mustLoad(t testing.TB) *Level {
	t.Helper()
	l, err := f.load(Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func tilesPNG() string {
	img := image.NewPaletted(image.Rect(0, 0, 8*16, 16), color.Palette{color.Transparent, color.White})
	for i := range img.Pix {
		if x, y := i%img.Stride%16, i/img.Stride; x+y >= 15 {
			img.Pix[i] = 1
		}
	}
	var file strings.Builder
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return file.String()
}

// tileset gives the tiles that a layer's rows name by digit.
const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>` +
	`<tile id="1"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>` + // 2: a slope
	`<tile id="2"><properties><property name="Collides" value="true"/></properties></tile>` + // 3
	`<tile id="3"><properties><property name="oneway" type="bool" value="true"/></properties></tile>` + // 4
	`<tile id="4" type="walker"/>` + // 5
	`<tile id="5"><animation><frame tileid="6" duration="100"/><frame tileid="7" duration="50"/></animation></tile>` + // 6
	`<tile id="6"><properties><property name="solid" value="false"/></properties></tile></tileset>` // 7

// mapOf returns a map of 20 × 10 cells of 16 pixels. Each part has a line of its
// own, from line 2.
func mapOf(parts ...string) string {
	return `<map width="20" height="10" tilewidth="16" tileheight="16">` + tileset + "\n" + strings.Join(parts, "\n") + "</map>"
}

func mustLoadMap(t testing.TB, parts ...string) *Level {
	t.Helper()
	return folder{"map": mapOf(parts...)}.mustLoad(t)
}

// tiles returns a layer for mapOf with the given rows at its bottom left.
func tiles(attributes string, rows ...string) string {
	var cells []string
	for _, row := range append(make([]string, 10-len(rows)), rows...) {
		for _, c := range fmt.Sprintf("%-20s", row) {
			cells = append(cells, string(max(c, '0')))
		}
	}
	return fmt.Sprintf(`<layer %s><data encoding="csv">%s</data></layer>`, attributes, strings.Join(cells, ","))
}

func objects(attributes string, list ...string) string {
	return "<objectgroup " + attributes + ">" + strings.Join(list, "") + "</objectgroup>"
}

// with returns an object with properties, given as name, value, name, value.
func with(attributes string, pairs ...string) string {
	return "<object " + attributes + ">" + properties(pairs...) + "</object>"
}

func properties(pairs ...string) string {
	list := ""
	for i := 0; i < len(pairs); i += 2 {
		list += fmt.Sprintf(`<property name="%s" value="%s"/>`, pairs[i], pairs[i+1])
	}
	return "<properties>" + list + "</properties>"
}

// floor is one metre of ground along the bottom of a map from mapOf.
const floor = `<objectgroup><object class="solid" y="144" width="320" height="16"/></objectgroup>`

func vec(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func rect(x0, y0, x1, y1 float64) physics.Rect {
	return physics.Rect{Min: vec(x0, y0), Max: vec(x1, y1)}
}

func boundsOfAll(shapes [][]physics.Vec) (all []physics.Rect) {
	for _, shape := range shapes {
		all = append(all, boundsOf(shape))
	}
	return all
}

func says(sentences []string, part string) bool {
	return strings.Contains(strings.Join(sentences, "\n"), part)
}
