package scene

import (
	"image/png"
	"path"
	"strconv"
	"strings"

	"kniferunner/internal/ui/draw"
	"kniferunner/world/actor"
)

// A picture is a user's own sprite. Its sheet is nil until it is loaded, and if it cannot be.
type picture struct {
	sheet  *draw.Sheet
	frames draw.Sprite
}

// pictures holds those of a level. Actors that have the same one share it.
type pictures map[actor.Picture]*picture

func (all pictures) add(source *actor.Picture) *picture {
	if all[*source] == nil {
		all[*source] = &picture{}
	}
	return all[*source]
}

// load takes them to the graphics card. A bad one is refused as its file is read, so only a
// damaged replay can bring one here. That is drawn as a missing sprite is.
func (all pictures) load(c *draw.Canvas) {
	const mostPixels = 32_000_000 // This bounds them all together.
	pixels := 0
	for source, p := range all {
		p.frames = c.Sprite(source.Name)
		header, err := png.DecodeConfig(strings.NewReader(source.PNG))
		if err != nil || max(header.Width, header.Height) > largestTexture || pixels+header.Width*header.Height > mostPixels {
			continue
		}
		pixels += header.Width * header.Height
		if strip, err := png.Decode(strings.NewReader(source.PNG)); err == nil {
			p.sheet, p.frames = draw.NewSheet(strip, min(framesIn(source.Name), header.Width))
		}
	}
}

// framesIn returns the N of a name such as slime.N.png, or else 1.
func framesIn(name string) int {
	count := path.Ext(strings.TrimSuffix(name, path.Ext(name)))
	frames, _ := strconv.Atoi(strings.TrimPrefix(count, "."))
	return max(frames, 1)
}

func (all pictures) release() {
	for _, p := range all {
		if p.sheet != nil {
			p.sheet.Release()
		}
	}
}
