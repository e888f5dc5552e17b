package atlas

import (
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kniferunner/assets"
	"kniferunner/internal/test/testenv"
)

const artFolder = "../../../assets/art"

func mustLoad(t *testing.T) *Atlas {
	t.Helper()
	a, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func pixel(img image.Image, x, y int) color.Color {
	return color.NRGBAModel.Convert(img.At(x, y))
}

// Pixels are compared, not bytes, because compression varies between Go releases.
func TestCommittedAtlasMatchesTheArt(t *testing.T) {
	testenv.Slow(t)
	const advice = `run "go generate ./assets"`
	committed, fresh := mustLoad(t), mustPack(t, os.DirFS(artFolder))
	bounds := fresh.Image.Bounds()
	if !reflect.DeepEqual(committed.sprites, fresh.sprites) || committed.Image.Bounds() != bounds {
		t.Fatalf("the index is out of date; %s", advice)
	}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if pixel(committed.Image, x, y) != pixel(fresh.Image, x, y) {
				t.Fatalf("the picture is out of date at %d,%d; %s", x, y, advice)
			}
		}
	}
}

func TestEveryPictureUsesOnlyThePalette(t *testing.T) {
	art := os.DirFS(artFolder)
	colours, err := readPalette(art)
	if err != nil {
		t.Fatal(err)
	}
	for folder, src := range map[string]fs.FS{"art": art, "levels": assets.Levels()} {
		err := fs.WalkDir(src, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".png" {
				return err
			}
			file, err := src.Open(name)
			if err != nil {
				return err
			}
			defer file.Close()
			img, err := png.Decode(file)
			if err == nil {
				err = colours.check(img)
			}
			if err != nil {
				t.Errorf("assets/%s/%s: %v", folder, name, err)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestFramesNeverTouchEachOtherOrTheEdge(t *testing.T) {
	a := mustLoad(t)
	var seen []image.Rectangle
	for _, name := range a.Names() {
		sprite, _ := a.Sprite(name)
		for i, frame := range sprite {
			padded := frame.Inset(-1)
			if !padded.In(a.Image.Bounds()) || slices.ContainsFunc(seen, padded.Overlaps) {
				t.Errorf("frame %d of %s, at %v, has no clear pixel round it", i, name, frame)
			}
			seen = append(seen, frame)
		}
	}
}

func TestDamagedIndexIsRefusedWithItsLine(t *testing.T) {
	picture := encode(t, image.NewNRGBA(image.Rect(0, 0, 8, 8)))
	for line, want := range map[string]string{
		"coin 1 1 2":     "atlas.txt:2: want a name and five numbers",
		"coin 1 1 2 2 0": "atlas.txt:2: coin is empty",
		"coin 1 1 2 2 3": "atlas.txt:2: frame 3 of coin lies outside the picture",
	} {
		_, err := decode(picture, []byte("# header\r\n"+line+"\r\n"))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", line, err, want)
		}
	}
}
