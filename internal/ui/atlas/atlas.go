// Package atlas finds a sprite's frames by name in the one picture that holds
// them all, and builds that picture from the strips in assets/art.
//
// The game calls [Load]; "go generate ./assets" calls [Pack]. With every sprite
// in one picture, the graphics card can draw a thousand bullets in one batch.
package atlas

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"slices"
	"strings"
	"sync"

	"kniferunner/assets"
)

const (
	// padding is the clear gap round every frame, in pixels. It keeps a
	// rotated or scaled frame from picking up its neighbour's edge.
	padding = 1

	indexHeader = "# Made by \"go generate ./assets\". Columns: name x y width height frames\n"
	indexLine   = "%s %d %d %d %d %d\n"
)

// Sprite is one picture or animation: equal areas of the atlas's Image, in playing order.
type Sprite []image.Rectangle

// Atlas is the picture that holds every sprite.
type Atlas struct {
	Image   image.Image
	sprites map[string]Sprite
}

// Load returns the atlas built into the game, which is only to be read.
func Load() (*Atlas, error) { return builtin() }

var builtin = sync.OnceValues(func() (*Atlas, error) { return decode(assets.Atlas()) })

// Sprite returns the sprite drawn in assets/art under the given name, such as
// "coin" for coin.6.png, and whether there is one.
func (a *Atlas) Sprite(name string) (Sprite, bool) {
	s, ok := a.sprites[name]
	return s, ok
}

// Names returns the name of every sprite, sorted.
func (a *Atlas) Names() []string { return slices.Sorted(maps.Keys(a.sprites)) }

func decode(picture, index []byte) (*Atlas, error) {
	img, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, fmt.Errorf("atlas.png: %w", err)
	}
	a := &Atlas{Image: img, sprites: map[string]Sprite{}}
	for i, line := range strings.Split(string(index), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := a.add(line); err != nil {
			return nil, fmt.Errorf("atlas.txt:%d: %w", i+1, err)
		}
	}
	return a, nil
}

// add records the sprite that one line of the index describes.
func (a *Atlas) add(line string) error {
	var (
		name     string
		at, size image.Point
		count    int
	)
	if _, err := fmt.Sscanf(line, indexLine, &name, &at.X, &at.Y, &size.X, &size.Y, &count); err != nil {
		return fmt.Errorf("want a name and five numbers: %w", err)
	}
	if min(size.X, size.Y, count) < 1 {
		return fmt.Errorf("%s is empty", name)
	}
	var s Sprite
	for i := range count {
		frame := frameRect(at, size, i)
		if !frame.In(a.Image.Bounds()) {
			return fmt.Errorf("frame %d of %s lies outside the picture", i+1, name)
		}
		s = append(s, frame)
	}
	a.sprites[name] = s
	return nil
}

// frameRect returns frame i of a row of frames that starts at the given corner.
func frameRect(at, size image.Point, i int) image.Rectangle {
	at.X += i * (size.X + padding)
	return image.Rectangle{Min: at, Max: at.Add(size)}
}
