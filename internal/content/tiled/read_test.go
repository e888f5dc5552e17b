package tiled

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

// files is a folder in memory, whose map is called "map".
type files map[string]string

func (f files) read() (*Map, error) {
	return Read("map", func(path string) ([]byte, error) {
		if text, ok := f[path]; ok {
			return []byte(text), nil
		}
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	})
}

func (f files) mustRead(t *testing.T) *Map {
	t.Helper()
	m, err := f.read()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// tmx returns a map of 2 × 2 cells, whose body begins on line 2.
func tmx(body string) string {
	return `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">` + "\n" + body + "\n</map>"
}

func tmj(members string) string {
	return `{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,` + "\n" + members + "\n}"
}

func filledPNG(width, height int, c color.NRGBA) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{c})); err != nil {
		panic(err)
	}
	return file.String()
}

const (
	sampleTMX = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map orientation="orthogonal" renderorder="left-up" width="2" height="1" tilewidth="16" tileheight="16" backgroundcolor="#80102030">
 <properties><property name="Title">Café &amp; <!-- a remark --><![CDATA[<bar>]]></property></properties>
 <tileset firstgid="1" name="set" tilewidth="4" tileheight="4" margin="1" spacing="2" objectalignment="center">
  <tileoffset x="1" y="2"/>
  <image source="sheet.png" trans="ff00ff"/>
  <tile id="3" type="coin">
   <properties><property name="solid" type="bool" value="true"/></properties>
   <objectgroup><object x="1" y="1"><polygon points="0,0 2,0 0,2"/></object></objectgroup>
   <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="50"/></animation>
  </tile>
 </tileset>
 <group name='outer' offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000">
  <layer name="tiles" width="2" height="1" offsetx="4" opacity="0.5" parallaxx="0.5" tintcolor="#80ffff">
   <data encoding="csv">4,2147483649</data>
  </layer>
 </group>
 <objectgroup name="things"><object gid="4" x="8" y="8" width="8" height="8"/><object x="1" y="2" width="3" height="4"><ellipse/></object></objectgroup>
 <imagelayer name="sky" repeatx="1"><image source="sheet.png"/></imagelayer>
</map>`
	sampleJSON = `{"type": "map", "orientation": "orthogonal", "renderorder": "left-up", "width": 2, "height": 1,
"tilewidth": 16, "tileheight": 16, "backgroundcolor": "#80102030",
"properties": [{"name": "Title", "type": "string", "value": "Café \u0026 <bar>"}, {"name": "c", "type": "class", "value": {"data": [1]}}],
"tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 4, "tileheight": 4, "margin": 1, "spacing": 2, "objectalignment": "center",
  "tileoffset": {"x": 1, "y": 2}, "image": "sheet.png", "transparentcolor": "#ff00ff",
  "tiles": [{"id": 3, "class": "coin", "properties": [{"name": "solid", "type": "bool", "value": true}],
    "objectgroup": {"objects": [{"x": 1, "y": 1, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 0}, {"x": 0, "y": 2}]}]},
    "animation": [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 50}]}]}],
"layers": [
  {"type": "group", "name": "outer", "offsetx": 3, "opacity": 0.5, "parallaxx": 0.5, "tintcolor": "#ff8000", "layers": [
    {"type": "tilelayer", "name": "tiles", "width": 2, "height": 1, "offsetx": 4, "opacity": 0.5, "parallaxx": 0.5,
     "tintcolor": "#80ffff", "data": [4.0, "2147483649"]}]},
  {"type": "objectgroup", "name": "things", "objects": [{"gid": 4, "type": "", "x": 8, "y": 8, "width": 8, "height": 8},
    {"x": 1, "y": 2, "width": 3, "height": 4, "ellipse": true}]},
  {"type": "imagelayer", "name": "sky", "repeatx": true, "image": "sheet.png"}]}`
)

var magenta = color.NRGBA{R: 0xFF, B: 0xFF, A: 0xFF}

func utf16File(text string) string {
	file := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(text)) {
		file = append(file, byte(unit), byte(unit>>8))
	}
	return string(file)
}

func TestOneMapReadsTheSameHoweverItIsSaved(t *testing.T) {
	savings := map[string]func(string) string{
		"clean":  func(s string) string { return s },
		"BOM":    func(s string) string { return "\uFEFF" + s },
		"CRLF":   func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16": utf16File,
		"padded": func(s string) string { return s + "\n\x1A\x00" },
	}
	for format, text := range map[string]string{"TMX": sampleTMX, "JSON": sampleJSON} {
		for saving, save := range savings {
			t.Run(format+" "+saving, func(t *testing.T) {
				checkSample(t, files{"map": save(text), "sheet.png": filledPNG(12, 12, magenta)}.mustRead(t))
			})
		}
	}
}

func TestLettersFollowTheMarkThenTheDeclarationAndAreOtherwiseReplaced(t *testing.T) {
	titled := func(label, title string) string {
		return `<?xml version="1.0" encoding="` + label + `"?>` + tmx(`<properties><property name="title" value="`+title+`"/></properties>`)
	}
	for name, c := range map[string]struct{ file, want string }{
		"Latin-1":                       {titled("ISO-8859-1", "Caf\xE9"), "Café"},
		"Windows-1252":                  {titled("windows-1252", "5 \x80"), "5 €"},
		"Shift JIS":                     {titled("Shift_JIS", "\x93\x81"), "刀"},
		"declared twice":                {`<?xml version="1.0" encoding="latin1"?>` + titled("koi8-r", "Caf\xE9"), "Café"},
		"UTF-16":                        {utf16File(titled("UTF-16", "Café")), "Café"},
		"converted to UTF-16":           {utf16File(titled("ISO-8859-1", "Café")), "Café"},
		"converted to UTF-8 and marked": {"\uFEFF" + titled("ISO-8859-1", "Café"), "Café"},
		"converted from UTF-16":         {titled("UTF-16", "Café"), "Café"},
		"an unknown label":              {titled("ANSI", "Caf\xE9"), "Caf\uFFFD"},
		"undeclared":                    {titled("UTF-8", "Caf\xE9"), "Caf\uFFFD"},
		"undeclared after a mark":       {"\uFEFF" + titled("UTF-8", "Caf\xE9"), "Caf\uFFFD"},
		"undeclared in JSON":            {tmj("\"properties\": {\"title\": \"Caf\xE9\"}"), "Caf\uFFFD"},
		"typed by hand":                 {titled("UTF-8", "Caf&eacute; & bar"), "Café & bar"},
	} {
		m, err := files{"map": c.file}.read()
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if title, _ := m.Properties.Get("title"); title.Value != c.want || title.Place.Line != 2 {
			t.Errorf("%s: got %q on line %d, want %q on line 2", name, title.Value, title.Place.Line, c.want)
		}
	}
}

func checkSample(t *testing.T, m *Map) {
	equal := func(what string, got, want any) {
		t.Helper()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %v, want %v", what, got, want)
		}
	}
	title, _ := m.Properties.Get("title")
	equal("title", title.Value, "Café & <bar>")
	equal("background", m.Background, color.NRGBA{R: 0x10, G: 0x20, B: 0x30, A: 0x80})
	equal("render order", m.Leftward && m.Upward, true)
	if len(m.Layers) != 3 {
		t.Fatalf("%d layers, want 3", len(m.Layers))
	}
	tiles, things, sky := m.Layers[0], m.Layers[1], m.Layers[2]
	equal("cells", tiles.Cells, []Cell{4, 1 | FlipX})
	equal("folded group", []any{tiles.Groups, tiles.Offset, tiles.Opacity, tiles.Parallax, tiles.Tint},
		[]any{[]string{"outer"}, Point{7, 0}, 0.25, Point{0.25, 1}, color.NRGBA{R: 0x80, G: 0x80, A: 0xFF}})

	tile := m.Tile(4)
	equal("source, after a margin of 1, a tile of 4 and a gap of 2", tile.Src, image.Rect(7, 7, 11, 11))
	equal("frames", tile.Frames, []Frame{{m.Tile(1), 100 * time.Millisecond}, {m.Tile(2), 50 * time.Millisecond}})
	equal("shape", tile.Shapes[0].Outline(), []Point{{1, 1}, {3, 1}, {1, 3}})
	equal("small tile in its cell", tile.Corners(tile.InCell(4, m.Grid))[3], Point{1, 18})

	coin := things.Objects[0]
	solid, _ := coin.Properties.Get("solid")
	equal("inherited from the tile", []string{coin.Class, solid.Value}, []string{"coin", "true"})
	equal("centred, with its offset doubled", coin.Outline(), []Point{{6, 8}, {14, 8}, {14, 16}, {6, 16}})
	equal("ellipse", things.Objects[1].Shape, Ellipse)
	equal("repeat", []bool{sky.RepeatX, sky.RepeatY}, []bool{true, false})

	for img, want := range map[*Image]color.RGBA{tile.Image: {}, sky.Image: color.RGBA(magenta)} {
		pixels, err := img.Decode()
		if err != nil {
			t.Fatal(err)
		}
		equal("pixel under its colour key", pixels.RGBAAt(5, 5), want)
	}
}

func TestJSONFromBeforeTiled12(t *testing.T) {
	m := files{"map": tmj(`"properties": {"name": "old", "title": "Old"}, "layers": [], "tilesets": [{"firstgid": 1,
		"tiles": {"2": {"image": "a.png", "type": "coin"}}, "tileproperties": {"2": {"solid": true}}}]`),
		"a.png": filledPNG(3, 5, magenta)}.mustRead(t)
	title, _ := m.Properties.Get("title")
	tile := m.Tile(3)
	if solid, _ := tile.Properties.Get("solid"); title.Value != "Old" || solid.Value != "true" || tile.Class != "coin" || tile.Src.Dy() != 5 {
		t.Errorf("title %q, tile %+v", title.Value, tile)
	}
}

func TestCollectionTilesAreCutFromTheirImagesAndFitTheGrid(t *testing.T) {
	m := files{"map": tmx(`<tileset firstgid="5" tilerendersize="grid" fillmode="preserve-aspect-fit">
		<tile id="7" x="2" y="3" width="8" height="4"><image source="a.png"/></tile></tileset>`),
		"a.png": filledPNG(20, 20, magenta)}.mustRead(t)
	tile := m.Tile(12)
	if tile.Src != image.Rect(2, 3, 10, 7) || m.Tile(11) != nil || m.Tile(1) != nil {
		t.Errorf("source %v; a gap gives %v", tile.Src, m.Tile(11))
	}
	if got, want := tile.Corners(tile.InCell(12, m.Grid)), []Point{{0, 4}, {16, 4}, {16, 12}, {0, 12}}; !slices.Equal(got, want) {
		t.Errorf("8 × 4 in a cell of 16 lies at %v, want %v", got, want)
	}
}

func TestAnUnusableImageIsAWarning(t *testing.T) {
	m := files{"map": tmx(`<imagelayer><image source="gone.png"/></imagelayer>` + "\n" + `<imagelayer><image source="text.png"/></imagelayer>`),
		"text.png": "words"}.mustRead(t)
	want := []string{"map:2: the image gone.png is missing", "map:3: the image text.png is not a readable PNG, JPEG or GIF"}
	if !slices.Equal(m.Warnings, want) || !m.Layers[0].Image.Missing() {
		t.Errorf("warnings %q, want %q", m.Warnings, want)
	}
}

func TestErrorsNameTheFileTheLineAndTheCause(t *testing.T) {
	layer := func(data string) string { return tmx(`<layer name="a">` + "\n" + data + `</layer>`) }
	object := func(o string) string { return tmx(`<objectgroup>` + o + `</objectgroup>`) }
	for want, f := range map[string]files{
		`map:1: the map's orientation is "isometric"`:                     {"map": strings.Replace(tmx(""), "orthogonal", "isometric", 1)},
		`map:1: the map's orientation is "hexagonal"`:                     {"map": strings.Replace(tmj(`"layers": []`), "orthogonal", "hexagonal", 1)},
		`map:2: this is a tileset, not a map`:                             {"map": "\n<tileset/>"},
		`map:1: this is a tileset, not a map`:                             {"map": `{"tilewidth": 16, "tiles": []}`},
		`map:1: this is not a Tiled map`:                                  {"map": `{"name": "a package"}`},
		`map:1: this is not a Tiled map: it is neither`:                   {"map": "\x89PNG"},
		`map:1: expected a Tiled map, but this is not plain text`:         {"map": utf16File(tmx(""))[2:]},
		`map:1: the file is empty`:                                        {"map": " "},
		`map:1: the map's tilewidth is "0"`:                               {"map": strings.Replace(tmx(""), `tilewidth="16"`, "", 1)},
		`map:3: found </map> where the <layer> of line 2`:                 {"map": tmx("<layer>")},
		`map:2: the XML is malformed`:                                     {"map": tmx("<layer name=\"a\"\"/>")},
		`map:4: the JSON is malformed: invalid character 'x'`:             {"map": tmj("\"layers\": [{\"data\": [1,\n2,\nx]}]")},
		`map:4: there is more after the end of the JSON`:                  {"map": tmj(`"layers": []`) + "\n{}"},
		`map:4: there is more after the end of the <map>`:                 {"map": tmx("") + "\n<map/>"},
		`map:3: the JSON is malformed`:                                    {"map": tmj("\"layers\": []\n\"tilesets\": []")},
		`map:3: layer "a": the data holds 3 cells`:                        {"map": layer(`<data encoding="csv">1,2,3</data>`)},
		`map:3: layer "a": cell 2: "x" is not`:                            {"map": layer(`<data encoding="csv">1,x,3,4</data>`)},
		`map:3: layer "a": the data is damaged`:                           {"map": layer(`<data encoding="base64">!!</data>`)},
		`map:3: layer "a": cannot unpack the data: the compression "rar"`: {"map": layer(`<data encoding="base64" compression="rar">AAAA</data>`)},
		`map:2: offsetx is ""`:                                            {"map": tmj(`"layers": [{"type": "group", "offsetx": null}]`)},
		`map:2: x is "NaN"`:                                               {"map": object(`<object x="NaN"/>`)},
		`map:2: "1;2" is not a point`:                                     {"map": object(`<object><polygon points="0,0 1;2"/></object>`)},
		`map:2: the tileset sets/a.tsx is missing`:                        {"map": tmx(`<tileset firstgid="1" source="sets\a.tsx"/>`)},
		`map:1: this is a map, not a tileset`:                             {"map": tmx(`<tileset firstgid="1" source="map"/>`)},
		`b.tj:1: templates refer to each other in a circle: a.tx → b.tj → a.tx`: {
			"map":  object(`<object template="a.tx"/>`),
			"a.tx": `<template><object template="b.tj"/></template>`,
			"b.tj": `{"type": "template", "object": {"template": "a.tx"}}`,
		},
	} {
		if _, err := f.read(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestAFileCutAnywhereSaysSo(t *testing.T) {
	for _, whole := range []string{sampleTMX, sampleJSON} {
		for end := 1; end < len(whole); end++ {
			if _, err := (files{"map": whole[:end]}).read(); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Fatalf("cut after %q: %v", whole[max(0, end-20):end], err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sampleTMX, "")
	f.Add(sampleJSON, "")
	f.Add(tmx(`<tileset firstgid="1" source="other"/>`), `{"tiles": {"1": {"image": "sheet.png"}}, "tileproperties": {"1": {"a": 1}}}`)
	f.Add(tmx(`<objectgroup><object template="other"/></objectgroup>`), `<template><object><capsule/></object></template>`)
	f.Add(tmx(`<layer><data><chunk x="-1" y="0" width="1" height="1"><tile gid="1"/></chunk></data></layer>`), "")
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		f.Add(tmx(packedLayer(compression, 4)), "")
	}
	sheet := filledPNG(12, 12, magenta)
	f.Fuzz(func(t *testing.T, text, other string) {
		m, err := files{"map": text, "other": other, "sheet.png": sheet}.read()
		if err != nil {
			if !strings.HasPrefix(err.Error(), "map:") && !strings.HasPrefix(err.Error(), "other:") && !strings.HasPrefix(err.Error(), "sheet.png:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, l := range m.Layers {
			if len(l.Cells) != l.Area.Dx()*l.Area.Dy() {
				t.Errorf("%d cells for the area %v", len(l.Cells), l.Area)
			}
		}
	})
}
