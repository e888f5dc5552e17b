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

// Fragile names the sprite of bullets that can be cut. No weapon can choose it.
const Fragile = "fragile"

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
	for i := range q.vertices {
		q.vertices[i] = ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}
		q.indices[i] = uint32(i)
	}

	var bounds image.Rectangle
	copies := map[image.Rectangle]image.Point{} // from a place on the sheet to one in the atlas
	for _, name := range sprites.Names() {
		short, ok := strings.CutPrefix(name, "bullet-")
		if !ok && name != Fragile {
			continue
		}
		sprite, _ := sprites.Sprite(name)
		kind, x, y := bulletKind{sprite: Sprite(sprite)}, 1, bounds.Max.Y+1
		for _, frame := range sprite {
			cell := Box(x, y, 2*frame.Dx(), 2*frame.Dy())
			copies[Box(x, y, frame.Dx(), frame.Dy())] = frame.Min
			kind.cells = append(kind.cells, [3]Point{{float32(x), float32(y)}, {float32(cell.Max.X), float32(y)}, {float32(x), float32(cell.Max.Y)}})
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

// kind returns the kind that a weapon's Sprite names, or else an orb.
func (q *bulletBatch) kind(sprite string) bulletKind {
	if kind, ok := q.kinds[sprite]; ok {
		return kind
	}
	return q.kinds["orb"]
}
