package level

import (
	"image"
	"sync"

	"kniferunner/internal/content/tiled"
)

// builtInPixels holds the built-in images that have been decoded, by path. The Gauntlet's rooms
// share them, and decoding them again would be much of the pause between two.
var builtInPixels = struct {
	sync.Mutex
	of map[string]*image.RGBA
}{of: map[string]*image.RGBA{}}

// decode returns an image's pixels, which are only to be read. A user's file may change, so it is decoded every time.
func (b *builder) decode(source *tiled.Image) (*image.RGBA, error) {
	if !b.isBuiltIn {
		return source.Decode()
	}
	builtInPixels.Lock()
	defer builtInPixels.Unlock()
	if pixels := builtInPixels.of[source.Path]; pixels != nil {
		return pixels, nil
	}

	pixels, err := source.Decode()
	builtInPixels.of[source.Path] = pixels
	return pixels, err
}
