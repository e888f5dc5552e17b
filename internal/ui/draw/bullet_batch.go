package draw

import (
	"image"
	"math"
	"slices"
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

// These stand in for an ember that burns and for an orb that pulls.
const (
	Fireball = "flame"
	Hole     = "hole"
)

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

	size     image.Point // This is the size of the bullets that the outlines are of.
	outlines [headings]outline

	vertices [3 * batchBullets]ebiten.Vertex
	indices  [3 * batchBullets]uint32
}

// An outline holds the steps from a bullet's centre to the corners of its triangle, at one heading.
type outline struct {
	tail, tip   Point // These go along the bullet.
	over, under Point // These go across it.
}

type bulletKind struct {
	sprite Sprite            // in the atlas
	cells  [coats][][3]Point // on the sheet
}

func newBulletBatch(sprites *atlas.Atlas) *bulletBatch {
	q := &bulletBatch{kinds: map[string]bulletKind{}}
	q.options.ColorScaleMode = ebiten.ColorScaleModePremultipliedAlpha
	for i := range q.headings {
		q.headings[i].set(image.Point{}, image.Point{}, new(Pointing(2*math.Pi*float64(i)/headings)))
	}
	for i := range q.indices {
		q.indices[i] = uint32(i)
	}
	q.setOpacity(1)

	var layout sheetLayout
	for _, name := range sprites.Names() {
		short, ok := strings.CutPrefix(name, "bullet-")
		if !ok && !slices.Contains([]string{Fragile, SmallFragile, Gathered, Fireball, Hole}, name) {
			continue
		}
		sprite, _ := sprites.Sprite(name)
		q.kinds[short] = layout.addRow(Sprite(sprite))
	}
	sheet := image.NewRGBA(layout.bounds)
	for _, each := range layout.copies {
		each.coat.paint(sheet, each.to, sprites.Image, each.from)
	}
	q.sheet = ebiten.NewImageFromImage(sheet)
	return q
}

// A sheetLayout says where the bullets' frames go on the batch's sheet.
type sheetLayout struct {
	bounds image.Rectangle
	copies []frameCopy
}

type frameCopy struct {
	from image.Rectangle // in the atlas
	to   image.Point     // on the sheet
	coat Coat
}

// addRow finds room for each frame of a sprite in each coat.
func (l *sheetLayout) addRow(sprite Sprite) bulletKind {
	kind, x, y := bulletKind{sprite: sprite}, 1, l.bounds.Max.Y+1
	repeats := 1
	if len(sprite) == 2 {
		repeats = glintFrames
	}
	for coat := range coats {
		for _, frame := range sprite {
			cell := Box(x, y, 2*frame.Dx(), 2*frame.Dy())
			l.copies = append(l.copies, frameCopy{frame, cell.Min, coat})
			for range repeats {
				kind.cells[coat] = append(kind.cells[coat], [3]Point{{float32(x), float32(y)}, {float32(cell.Max.X), float32(y)}, {float32(x), float32(cell.Max.Y)}})
			}
			l.bounds = l.bounds.Union(cell.Inset(-1))
			x = cell.Max.X + 1
		}
	}
	return kind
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

func (q *bulletBatch) setSize(size image.Point) {
	if size == q.size {
		return
	}
	q.size = size
	near := Point{float32(-size.X / 2), float32(-size.Y / 2)}
	far := Point{near.X + float32(2*size.X), near.Y + float32(2*size.Y)}
	for i := range q.headings {
		h := &q.headings[i]
		q.outlines[i] = outline{tail: h.point(near.X, 0), tip: h.point(far.X, 0), over: h.point(0, near.Y), under: h.point(0, far.Y)}
	}
}

// kind returns the kind that a weapon's Sprite names, or else an orb.
func (q *bulletBatch) kind(sprite string) bulletKind {
	if kind, ok := q.kinds[sprite]; ok {
		return kind
	}
	return q.kinds["orb"]
}
