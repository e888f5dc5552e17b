package draw

import (
	"image"
	"image/draw"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/atlas"
)

const batchBullets = 512

// These name the sprites of bullets that can be cut. No weapon can choose them.
const (
	Fragile      = "fragile"
	SmallFragile = "fragile-small"
)

// Gathered names that of those which the player has made their own. No weapon can choose that either.
const Gathered = "gathered"

// glintFrames is how many times each frame of a bullet that has only two is shown. Any fewer,
// and a storm of them would flash more than three times a second.
const glintFrames = 3

// headings is how many ways a bullet can point. Neighbours differ by under a pixel
// at the tip of a spear, and a table of them saves a sine for each bullet.
const headings = 256

// A bulletBatch is what bullets are drawn in. Ebitengine's time goes by the
// vertex, so a bullet is one triangle, twice as wide and as high as its frame. For
// that the batch copies the bullets' frames from the atlas to a sheet of its own,
// with clear space to the right of each and below it.
type bulletBatch struct {
	sheet    *ebiten.Image
	kinds    map[string]bulletKind // by a weapon's Sprite
	headings [headings]placing
	options  ebiten.DrawTrianglesOptions
	opacity  float32 // All the vertices have this.

	vertices [3 * batchBullets]ebiten.Vertex
	indices  [3 * batchBullets]uint32
}

type bulletKind struct {
	sprite Sprite     // in the atlas
	cells  [][3]Point // on the sheet
}

func newBulletBatch(sprites *atlas.Atlas) *bulletBatch {
	q := &bulletBatch{kinds: map[string]bulletKind{}}
	q.options.ColorScaleMode = ebiten.ColorScaleModePremultipliedAlpha
	for i := range q.headings {
		q.headings[i] = place(image.Point{}, image.Point{}, Pointing(2*math.Pi*float64(i)/headings))
	}
	for i := range q.indices {
		q.indices[i] = uint32(i)
	}
	q.setOpacity(1)

	var bounds image.Rectangle
	copies := map[image.Rectangle]image.Point{} // from a place on the sheet to one in the atlas
	for _, name := range sprites.Names() {
		short, ok := strings.CutPrefix(name, "bullet-")
		if !ok && name != Fragile && name != SmallFragile && name != Gathered {
			continue
		}
		sprite, _ := sprites.Sprite(name)
		kind, x, y := bulletKind{sprite: Sprite(sprite)}, 1, bounds.Max.Y+1
		repeats := 1
		if len(sprite) == 2 {
			repeats = glintFrames
		}
		for _, frame := range sprite {
			cell := Box(x, y, 2*frame.Dx(), 2*frame.Dy())
			copies[Box(x, y, frame.Dx(), frame.Dy())] = frame.Min
			for range repeats {
				kind.cells = append(kind.cells, [3]Point{{float32(x), float32(y)}, {float32(cell.Max.X), float32(y)}, {float32(x), float32(cell.Max.Y)}})
			}
			bounds = bounds.Union(cell.Inset(-1))
			x = cell.Max.X + 1
		}
		q.kinds[short] = kind
	}
	sheet := image.NewRGBA(bounds)
	for to, from := range copies {
		draw.Draw(sheet, to, sprites.Image, from, draw.Src)
	}
	q.sheet = ebiten.NewImageFromImage(sheet)
	return q
}

func (q *bulletBatch) setOpacity(opacity float32) {
	if opacity == q.opacity {
		return
	}
	q.opacity = opacity
	for i := range q.vertices {
		v := &q.vertices[i]
		v.ColorR = opacity
		v.ColorG = opacity
		v.ColorB = opacity
		v.ColorA = opacity
	}
}

// kind returns the kind that a weapon's Sprite names, or else an orb.
func (q *bulletBatch) kind(sprite string) bulletKind {
	if kind, ok := q.kinds[sprite]; ok {
		return kind
	}
	return q.kinds["orb"]
}
