package scene

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/atlas"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

func testCanvas(t *testing.T) *draw.Canvas {
	t.Helper()
	c, err := draw.NewCanvas()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSignsNameThePlayersOwnKeysAndLeaveOtherBracesAlone(t *testing.T) {
	c, keys := testCanvas(t), controls.New()
	if err := keys.SetKeys(map[string][]string{"jump": {"K"}}); err != nil {
		t.Fatal(err)
	}
	const want = " K  jumps {high} { Space  {jump"
	if got := (&Scene{keys: keys}).withKeys(c.Label(), "{jump} jumps {high} {{fire} {jump").String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlainPolygonsThatTouchOrOverlapHaveOneTop(t *testing.T) {
	polygon := func(xy ...float64) level.Plain {
		p := level.Plain{Bounds: physics.Rect{Max: physics.Vec{X: 10, Y: 10}}}
		for pair := range slices.Chunk(xy, 2) {
			p.Points = append(p.Points, physics.Vec{X: pair[0], Y: pair[1]})
		}
		return p
	}
	plain := newPlainShapes(testCanvas(t), []level.Plain{
		polygon(0, 0, 4, 0, 4, 1, 1, 1, 1, 4, 4, 4, 4, 5, 0, 5), // a C, anticlockwise
		polygon(2, 1, 2, 2, 3, 2, 3, 1),                         // a box on its lower arm, clockwise
		polygon(3, 0.5, 4, 0.5, 4, 3, 3, 3),                     // a box sunk into that arm
	}, nil)
	view := physics.Rect{Max: physics.Vec{X: 40, Y: 22.5}}
	plain.draw(draw.NewCamera(view, view, 1), view)
	for x, want := range map[float64][]int{0.5: {5, 0}, 1.5: {5, 4, 1, 0}, 2.5: {5, 4, 2, 0}, 3.5: {5, 4, 3, 0}, 4.5: nil} {
		var got []int
		for column := range plain.columns {
			if column.Min.X == int(x*draw.PixelsPerMetre) {
				got = append(got, (draw.Height-column.Min.Y)/draw.PixelsPerMetre, (draw.Height-column.Max.Y)/draw.PixelsPerMetre)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("at x = %v the ground's tops and bottoms are %v, want %v", x, got, want)
		}
	}
}

func TestAShrunkTileIsItsOwnMeanAndNothingOfItsNeighbours(t *testing.T) {
	sheet, tile := image.NewRGBA(image.Rect(0, 0, 384, 128)), image.Rect(128, 0, 256, 128)
	for y := range 128 {
		for x := range 384 {
			sheet.SetRGBA(x, y, color.RGBA{R: 255, A: 255})
			if image.Pt(x, y).In(tile) {
				sheet.SetRGBA(x, y, color.RGBA{G: uint8(200 * (x % 2)), A: 255})
			}
		}
	}
	for pixel := range slices.Chunk(shrink(sheet, tile, image.Pt(16, 16)).Pix, 4) {
		if !slices.Equal(pixel, []uint8{0, 100, 0, 255}) {
			t.Fatalf("a pixel is %v, want the mean of the stripes", pixel)
		}
	}
}

func TestEverySpriteThatTheWindowNamesIsInTheAtlas(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("../*/*.go")
	tools, _ := filepath.Glob("../tools/*/*.go")
	files = append(files, tools...)
	uses, found := regexp.MustCompile(`\b(?:c\.Sprite|canvas\.Sprite|sprite|fx\.play|fx\.ring|fx\.debris|fx\.spray)\("([a-z0-9-]+)"`), 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, use := range uses.FindAllSubmatch(source, -1) {
			found++
			if _, ok := sprites.Sprite(string(use[1])); !ok {
				t.Errorf("%s names the sprite %q, which is not in assets/art", file, use[1])
			}
		}
	}
	if found == 0 {
		t.Error("no sprite's name was found in the source")
	}
}
