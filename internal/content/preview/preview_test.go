package preview

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, path string) *level.Level {
	t.Helper()
	l, err := level.Load(path, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestThePreviewShowsShapesStartAndExitWhereTheyAre(t *testing.T) {
	img := Draw(load(t, write(t, t.TempDir(), "a.tmx", `<map width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
		<object class="solid" y="128" width="320" height="32"/><object class="player" x="32" y="128"/>
		<object class="platform" x="96" y="64"><polyline points="0,0 64,0"/></object>
		<object class="exit" x="288" y="96" width="16" height="32"/></objectgroup></map>`)))
	if img.Rect.Size() != image.Pt(320, 160) {
		t.Fatalf("the picture is %v", img.Rect.Size())
	}
	for at, want := range map[image.Point]color.NRGBA{
		{200, 20}: sky, {200, 128}: groundEdge, {128, 64}: ledgeEdge, {32, 102}: startEdge, {296, 96}: exitEdge,
	} {
		if got := img.RGBAAt(at.X, at.Y); got != premultiply(want) {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

func TestALongLevelIsScaledDownToFit(t *testing.T) {
	img := Draw(load(t, write(t, t.TempDir(), "a.tmx", `<map width="4096" height="20" tilewidth="16" tileheight="16"/>`)))
	if want := image.Pt(maxSide, 40); img.Rect.Size() != want {
		t.Errorf("the picture is %v, want %v", img.Rect.Size(), want)
	}
}

// everyFeature writes a map whose every pixel differs from its neighbours, so
// that any mistake in a flip, margin, offset or order shows. It has no repeating
// image, which the rasterizer of Tiled 1.8 draws only once.
func everyFeature(t *testing.T, order string) string {
	dir := t.TempDir()
	sheet := image.NewNRGBA(image.Rect(0, 0, 36, 36))
	for i := range 36 * 36 {
		sheet.SetNRGBA(i%36, i/36, color.NRGBA{R: uint8(i % 36 * 47), G: uint8(i / 36 * 59), B: uint8(i * 31), A: opaque})
		if i%7 == 0 {
			sheet.SetNRGBA(i%36, i/36, color.NRGBA{R: opaque, B: opaque, A: opaque})
		}
	}
	var file strings.Builder
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	write(t, dir, "sheet.png", file.String())
	var cells []string
	for _, id := range []int{0, 2, 0, 0, 11} {
		for flips := range 8 {
			cells = append(cells, fmt.Sprint(min(id, 1)*flips<<29|id))
		}
		cells = append(cells, "0", "0")
	}
	return write(t, dir, order+".tmx", fmt.Sprintf(`<map orientation="orthogonal" renderorder="%s" width="10" height="10" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="a" tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="sheet.png" trans="ff00ff" width="36" height="36"/></tileset>
<tileset firstgid="11" name="b" tilewidth="24" tileheight="18" objectalignment="right"><tileoffset x="3" y="-2"/><image source="sheet.png" width="36" height="36"/></tileset>
<imagelayer name="i" opacity="0.5"><image source="sheet.png"/></imagelayer>
<group opacity="0.8" tintcolor="#ffc080"><layer name="t" width="10" height="10"><data encoding="csv">%s%s</data></layer></group>
<objectgroup><object gid="1" x="20" y="130" width="32" height="32"/><object gid="2147483652" x="30" y="120" width="16" height="16"/>
<object gid="1073741827" x="70" y="100" width="32" height="16" rotation="90"/><object gid="11" x="150" y="130" width="48" height="36"/></objectgroup></map>`,
		order, strings.Join(cells, ","), strings.Repeat(",0", 50)))
}

// unlike returns the share of pixels in which our layers differ visibly from
// what Tiled's rasterizer draws.
func unlike(t *testing.T, file string, hidden ...string) float64 {
	t.Helper()
	dir := t.TempDir()
	flat, out := filepath.Join(dir, "flat.tmx"), filepath.Join(dir, "out.png")
	rasterize := []string{testenv.Program(t, "tmxrasterizer"), "--no-smoothing"}
	for _, layer := range hidden {
		rasterize = append(rasterize, "--hide-layer", layer)
	}
	for _, args := range [][]string{{testenv.Program(t, "tiled"), "--detach-templates", "--export-map", "tmx", file, flat}, append(rasterize, flat, out)} {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
		if said, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args[0], err, said)
		}
	}
	data, err := os.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	defer data.Close()
	theirs, err := png.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	ours := artAlone(load(t, file), theirs.Bounds(), hidden)
	const rounding = 6 // of 255
	differing := 0
	for y := range ours.Rect.Dy() {
		for x := range ours.Rect.Dx() {
			a, b := ours.RGBAAt(x, y), color.RGBAModel.Convert(theirs.At(x, y)).(color.RGBA)
			apart := func(p, q uint8) uint8 { return max(p, q) - min(p, q) }
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) > rounding {
				differing++
			}
		}
	}
	return float64(differing) / float64(ours.Rect.Dx()*ours.Rect.Dy())
}

// artAlone draws what Tiled does: layers and things' pictures, with no parallax.
func artAlone(l *level.Level, bounds image.Rectangle, hidden []string) canvas {
	// A level gains sky if it starts on top of the map, and Tiled's picture grows
	// downwards to hold a tall image.
	c := canvas{image.NewRGBA(bounds), l.Scale, physics.Vec{Y: min(l.Rules.Size.Y, float64(bounds.Dy())/l.Scale)}}
	for i, layer := range l.Art.Layers {
		if !slices.Contains(hidden, layer.Name) {
			c.layer(l.Art, i, physics.Vec{})
		}
	}
	for i := range l.Rules.Things {
		if q, ok := l.Art.Thing(i, 0); ok {
			c.quad(l.Art, q, c.Rect)
		}
	}
	return c
}

func TestEveryWayToPlaceATileMatchesTiledsRasterizer(t *testing.T) {
	for _, order := range []string{"right-down", "left-up"} {
		if share := unlike(t, everyFeature(t, order)); share > 0 {
			t.Errorf("%s: %.2f%% of pixels differ", order, 100*share)
		}
	}
}

func TestPublicMapsMatchTiledsRasterizer(t *testing.T) {
	root := testenv.Shared(t, "maps")
	// Tile layers must match exactly. Objects at fractions of a pixel may round
	// differently along their edges, and the hero's picture is left out.
	const exact, edges = 0, 0.01
	for _, c := range []struct {
		file   string
		most   float64
		hidden []string // the rasterizer outlines shapes
	}{
		{"tiled/examples/desert.tmx", exact, nil},
		{"tiled/examples/sewers.tmx", exact, nil},
		{"tiled/examples/perspective_walls.tmx", exact, nil},
		{"tiled/examples/sticker-knight/map/sandbox.tmx", edges, nil},
		{"tiled/examples/sticker-knight/map/sandbox2.tmx", edges, nil},
		{"rs-tiled/assets/tiled_flipped.tmx", exact, nil},
		{"arcade/arcade/resources/assets/tiled_maps/test_map_6.json", exact, nil},
		{"arcade/arcade/resources/assets/tiled_maps/test_map_2.json", exact, nil},
		{"melonjs/platformer/data/map/map1.tmx", exact, []string{"Player", "Coins", "Slimes", "Flies", "Collision"}},
	} {
		t.Run(filepath.Base(c.file), func(t *testing.T) {
			t.Parallel()
			share := unlike(t, filepath.Join(root, c.file), c.hidden...)
			t.Logf("%.3f%% of pixels differ", 100*share)
			if share > c.most {
				t.Errorf("the most is %.1f%%", 100*c.most)
			}
		})
	}
}

func TestThePreviewFillsWoodAndMetal(t *testing.T) {
	img := Draw(load(t, write(t, t.TempDir(), "a.tmx", `<map width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
		<properties><property name="material" value="wood"/></properties>
		<object type="solid" y="128" width="320" height="32"/><object type="player" x="32" y="128"/>
		<object type="crate" x="96" y="96" width="32" height="32"><properties><property name="material" value="metal"/></properties></object>
		</objectgroup></map>`)))
	for at, want := range map[image.Point]physics.Material{{200, 144}: physics.Wood, {112, 112}: physics.Metal} {
		if got := img.RGBAAt(at.X, at.Y); got != premultiply(materialFill[want]) {
			t.Errorf("the pixel at %v is %v, want the colour of %s", at, got, want)
		}
	}
}

func TestASearchIsDrawnOverADimmedLevel(t *testing.T) {
	l := load(t, write(t, t.TempDir(), "a.tmx", `<map width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
		<object class="solid" y="128" width="320" height="32"/><object class="player" x="32" y="128"/></objectgroup></map>`))
	img := DrawSearch(l, []physics.Vec{{X: 5, Y: 2}}, []physics.Vec{{X: 8, Y: 4.2}, {X: 12, Y: 4.2}})
	for at, want := range map[image.Point]color.NRGBA{{80, 124}: reachedFill, {160, 80}: routeEdge, {192, 88}: routeEdge} {
		if got := img.RGBAAt(at.X, at.Y); got != premultiply(want) {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
	if got := img.RGBAAt(200, 20); got.B >= sky.B {
		t.Errorf("the sky is %v", got)
	}
}
