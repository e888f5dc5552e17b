package level

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"kniferunner/world"
)

// A saving is one of the ways in which Tiled can store cells.
type saving struct {
	encoding, compression string
	json, infinite        bool
}

func (s saving) cells(ids []uint32) string {
	switch s.encoding {
	case "":
		list := `<tile gid="` + strings.ReplaceAll(strings.Trim(fmt.Sprint(ids), "[]"), " ", `"/> <tile gid="`) + `"/>`
		return strings.NewReplacer(` gid="0"`, "", `"2"/>`, `'2'></tile>`).Replace(list)
	case "csv":
		list := strings.ReplaceAll(fmt.Sprint(ids), " ", ",\n")
		if s.json {
			return list
		}
		return strings.Trim(list, "[]")
	}
	var packed bytes.Buffer
	var w io.Writer = &packed
	switch s.compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	_ = binary.Write(w, binary.LittleEndian, ids)
	if c, ok := w.(io.Closer); ok {
		_ = c.Close()
	}
	text := base64.StdEncoding.EncodeToString(packed.Bytes())
	if s.json {
		return `"` + text + `"`
	}
	return "\n   " + text + "\n  "
}

// save stores a step beside a slope, 4 × 2 cells, whole or in two chunks.
func (s saving) save() string {
	whole, left, right := s.cells([]uint32{0, 0, 2, 1, 1, 1, 1, 1}), s.cells([]uint32{0, 0, 1, 1}), s.cells([]uint32{2, 1, 1, 1})
	if s.json {
		data := `"data": ` + whole
		if s.infinite {
			data = fmt.Sprintf(`"chunks": [{"x": -2, "y": -7, "width": 2, "height": 2, "data": %s}, {"x": 0, "y": -7, "width": 2, "height": 2, "data": %s}]`, left, right)
		}
		return fmt.Sprintf(`{"width": 4, "height": 2, "tilewidth": 16, "tileheight": 16, "infinite": %t, "tilesets": [{"firstgid": 1, "source": "set.tsx"}],
			"layers": [{"type": "tilelayer", "name": "Platforms", "width": 4, "height": 2, "encoding": %q, "compression": %q, %s}]}`, s.infinite, s.encoding, s.compression, data)
	}
	if s.infinite {
		whole = fmt.Sprintf(`<chunk x="-2" y="-7" width="2" height="2">%s</chunk><chunk x="0" y="-7" width="2" height="2">%s</chunk>`, left, right)
	}
	return fmt.Sprintf(`<map width="4" height="2" tilewidth="16" tileheight="16" infinite="%t"><tileset firstgid="1" source="set.tsx"/>
		<layer name="Platforms" width="4" height="2"><data encoding=%q compression=%q>%s</data></layer></map>`, s.infinite, s.encoding, s.compression, whole)
}

func TestEverySaveOptionGivesTheSameGround(t *testing.T) {
	want := "[[{2 1} {3 2} {3 1}] [{3 1} {4 1} {4 2} {3 2}] [{0 0} {4 0} {4 1} {0 1}]]"
	for _, stored := range [][2]string{{"csv", ""}, {"", ""}, {"base64", ""}, {"base64", "gzip"}, {"base64", "zlib"}, {"base64", "zstd"}} {
		for i := range 4 {
			s := saving{stored[0], stored[1], i&1 != 0, i&2 != 0}
			if s.json && s.encoding == "" {
				continue // only TMX has an element for each cell
			}
			if got := fmt.Sprint(folder{"map": s.save(), "set.tsx": tileset}.mustLoad(t).Rules.Ground); got != want {
				t.Errorf("%+v gives %s, want %s", s, got, want)
			}
		}
	}
}

func TestASlopeCollidesWhereItIsDrawnInAllEightOrientations(t *testing.T) {
	// The corner that the slope's right angle lands on, by diagonal, y and x flips.
	corners := [8][2]float64{{1, 0}, {1, 0}, {1, 1}, {1, 1}, {0, 0}, {0, 0}, {0, 1}, {0, 1}}
	for flips, corner := range corners {
		gid := uint32(flips)<<29 | 2
		for _, placed := range []string{
			fmt.Sprintf(`<layer name="platforms"><data encoding="csv">%d</data></layer>`, gid),
			objects("", fmt.Sprintf(`<object class="solid" gid="%d" y="16"/>`, gid)),
		} {
			l := folder{"map": `<map width="1" height="1" tilewidth="16" tileheight="16">` + tileset + placed + "</map>"}.mustLoad(t)
			if got := l.Rules.Ground[0][2]; got != vec(corner[0], corner[1]) {
				t.Errorf("flips %03b: the right angle is at %v, want %v", flips, got, corner)
			}
			q, ground := l.Art.Quads(nil, 0, rect(0, 0, 1, 1), 0)[0], newSurvey(l.Rules)
			for _, pixel := range [][2]int{{2, 2}, {13, 13}, {13, 6}, {6, 13}, {9, 2}, {2, 9}} {
				across, down := q.Corners[1].Sub(q.Corners[0]), q.Corners[3].Sub(q.Corners[0])
				at := q.Corners[0].Add(across.Scale(float64(pixel[0]) / 16)).Add(down.Scale(float64(pixel[1]) / 16))
				drawn := l.Art.Images[q.Image].RGBAAt(q.Src.Min.X+pixel[0], q.Src.Min.Y+pixel[1]).A > 0
				if ground.buried(at) != drawn {
					t.Errorf("flips %03b: at %v drawn is %t, but solid is not", flips, at, drawn)
				}
			}
		}
	}
}

func TestAnObjectKeepsItsKindHoweverItIsGiven(t *testing.T) {
	f := folder{
		"walker.tx": `<template>` + with(`type="walker" width="16" height="16"`, "health", "30", "weapon", "spit") + `</template>`,
		"tile.tj":   `{"type": "template", "tileset": {"firstgid": 11, "source": "set.tsx"}, "object": {"gid": 15}}`,
		"set.tsx":   tileset,
	}
	const box = `x="32" y="128" width="16" height="16"`
	walker := world.Thing{Class: world.Walker, Area: rect(2, 1, 3, 2)}
	armed, overridden := walker, walker
	armed.Health, armed.Weapon = 30, "spit"
	overridden.Class, overridden.Health, overridden.Weapon = world.Jumper, 5, "spit"
	for object, want := range map[string]world.Thing{
		`<object type="walker" ` + box + `/>`:                            walker,
		`<object class="Walker" ` + box + `/>`:                           walker,
		`<object gid="5" x="32" y="144"/>`:                               walker,
		`<object template="tile.tj" x="32" y="144"/>`:                    walker,
		`<object template="walker.tx" x="32" y="128"/>`:                  armed,
		with(`template="walker.tx" class="jumper" `+box, "Health", " 5"): overridden,
	} {
		f["map"] = mapOf(floor, objects("", object))
		if got := f.mustLoad(t).Rules.Things; !slices.Equal(got, []world.Thing{want}) {
			t.Errorf("%s gives %+v, want %+v", object, got, want)
		}
	}
}

func TestOffsetsOfNestedGroupsAddUpForArtAndCollisionAlike(t *testing.T) {
	l := mustLoadMap(t, `<group offsetx="16" offsety="-16"><group offsetx="32" offsety="-8">`,
		tiles(`name="platforms" offsetx="8"`, "1"), objects(`offsetx="8"`, `<object class="coin" gid="1" y="160"/>`), `</group></group>`)
	want := rect(3.5, 1.5, 4.5, 2.5)
	coin, _ := l.Art.Thing(0, 0)
	for what, got := range map[string]any{
		"ground": boundsOf(l.Rules.Ground[0]), "tile": boundsOf(l.Art.Quads(nil, 0, want, 0)[0].Corners[:]),
		"coin": l.Rules.Things[0].Area, "coin's picture": boundsOf(coin.Corners[:]),
	} {
		if got != want {
			t.Errorf("the %s is at %v, want %v", what, got, want)
		}
	}
}

func TestFilesInThreeFoldersLoadFromAnyWorkingDirectory(t *testing.T) {
	root := t.TempDir()
	files := []string{"my maps/first level.tmx", "tile sets/set.tsx", "art work/tiles.png"}
	for i, text := range []string{
		strings.Replace(mapOf(tiles(`name="platforms"`, "1111")), tileset, `<tileset firstgid="1" source="..\tile sets\set.tsx"/>`, 1),
		strings.Replace(tileset, "tiles.png", "../art work/tiles.png", 1),
		tilesPNG(),
	} {
		files[i] = filepath.Join(root, files[i])
		if err := errors.Join(os.Mkdir(filepath.Dir(files[i]), 0o777), os.WriteFile(files[i], []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for dir, path := range map[string]string{".": "my maps/first level.tmx", "my maps": "first level.tmx", "art work": "../my maps/first level.tmx", "tile sets": files[0]} {
		t.Chdir(filepath.Join(root, dir))
		l, err := Load(path, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if len(l.Art.Images) != 1 || len(l.Files) != 3 || l.Name != "first level" {
			t.Errorf("from %s: %d images, files %q, name %q", dir, len(l.Art.Images), l.Files, l.Name)
		}
	}

	if err := os.Remove(files[2]); err != nil {
		t.Fatal(err)
	}
	l, err := Load(files[0], Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !says(l.Report.Warnings, "set.tsx:1: the image "+filepath.ToSlash(files[2])+" is missing") || len(l.Art.Plain) != 1 || !slices.Equal(l.Files, files) {
		t.Errorf("with no image: warnings %q, plain %v, files %q", l.Report.Warnings, l.Art.Plain, l.Files)
	}
	if err := os.Remove(files[1]); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(files[0], Options{}); err == nil || !strings.Contains(err.Error(), "first level.tmx:1: the tileset "+filepath.ToSlash(files[1])+" is missing") {
		t.Errorf("with no tileset: %v", err)
	}
}

func TestAnUnknownNameListsTheBuiltInLevels(t *testing.T) {
	_, err := Load("medow", Options{})
	if _, ok := errors.AsType[*UnknownError](err); !ok || !strings.Contains(err.Error(), "meadow") {
		t.Errorf("a bare name gives %v", err)
	}
	if _, err := Load("medow.tmx", Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a file's name gives %v", err)
	}
}

func TestBuiltInLevelsLoadWithNoWarning(t *testing.T) {
	for _, name := range Names() {
		l, err := Load(name, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if len(l.Report.Warnings)+len(l.Files) > 0 || !says(l.Report.Found, "as marked") {
			t.Errorf("%s: %+v, files %q", name, l.Report, l.Files)
		}
	}
}

func TestTheWrittenTemplateIsTheBuiltInOneAndOverwritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder")
	if err := WriteTemplate(dir); err != nil {
		t.Fatal(err)
	}
	mine := filepath.Join(dir, TemplateMap)
	written, err := Load(mine, Options{})
	builtIn, err2 := Load("template", Options{})
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(written.Rules, builtIn.Rules) || len(written.Report.Warnings) > 0 {
		t.Errorf("the written template differs, or warns: %q", written.Report.Warnings)
	}

	project := filepath.Join(dir, TemplateProject)
	if err := errors.Join(os.WriteFile(mine, []byte("my work"), 0o666), os.Remove(project)); err != nil {
		t.Fatal(err)
	}
	err = WriteTemplate(dir)
	kept, _ := os.ReadFile(mine)
	if _, absent := os.Stat(project); !errors.Is(err, fs.ErrExist) || string(kept) != "my work" || absent == nil {
		t.Errorf("writing again gave %v, left %.20q, and the project file: %v", err, kept, absent)
	}
}
