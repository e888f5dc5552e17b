package level

import (
	"image"
	"math"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/core/convex"
	"kniferunner/physics"
)

// A variant is one tile in one orientation, worked out once for all its cells.
type variant struct {
	tile     *tiled.Tile // nil if no tileset has it
	meaning  meaning     // of its class
	collides mark
	oneWay   bool
	isSlope  bool // is set if only the class slope marks it as ground.
	// isSpecial is set for a tile that would be marked or shaped even in a map that
	// leaves its plain ground as it is: a slope, a wall or a platform.
	isSpecial bool
	surfaces  []surface // from the cell's top left
	whole     bool      // it fills its cell exactly
	picture   picture   // from the cell's top left
	seenIn    *layer    // the last layer that was found to use it
}

// surveyTiles finds the variant of every cell.
func (b *builder) surveyTiles() {
	for _, l := range b.layers {
		l.cells = make([]uint32, len(l.Cells))
		var last tiled.Cell // neighbours are mostly alike
		var index uint32
		for i, c := range l.Cells {
			if c.ID() == 0 {
				continue
			}
			if c != last {
				last = c
				index = b.variantIndex(c, l)
				if b.err != nil {
					return
				}
				if k := b.variants[index]; k.seenIn != l {
					k.seenIn = l
					l.used = append(l.used, k)
				}
			}
			l.cells[i] = index
			l.filled++
		}
	}
}

func (b *builder) variantIndex(c tiled.Cell, l *layer) uint32 {
	index, known := b.variantOfCell[c]
	if !known {
		index = uint32(len(b.variants))
		b.variantOfCell[c] = index
		b.variants = append(b.variants, b.newVariant(c, l))
	}
	return index
}

func (b *builder) newVariant(c tiled.Cell, l *layer) *variant {
	t, cell := b.source.Tile(c), b.pixelsOfCell(image.Pt(1, 1))
	b.checkTile(t, l)
	if t == nil || !b.affordShapes(t, l.Place) {
		return &variant{whole: true, surfaces: []surface{{points: box(tiled.Point{}, cell)}}}
	}
	place := t.InCell(c, b.source.Grid)
	k := &variant{
		tile:     t,
		meaning:  b.classMeaning(t.Class),
		collides: readMark(t.Properties, solidProperties),
		oneWay:   b.isOneWay(t.Properties),
		surfaces: b.surfacesOf(t, place),
		picture:  picture{sprite: b.sprite(t, l.Place), opacity: 1},
	}
	b.noteProperties(t.Properties, objectProperties, k.meaningIn(l))
	b.noteUnusedOfTile(t, k.meaningIn(l))
	if len(t.Shapes) == 0 { // the cell, however far the art stands out of it
		k.surfaces[0].points = box(tiled.Point{}, cell)
	}
	k.whole = len(k.surfaces) == 1 && fills(k.surfaces[0], cell)
	switch {
	case k.collides != unmarked:
	case k.meaning == solid, k.meaning == platform:
		k.collides = yes
		k.isSlope = isClass(t.Class, slopeClass)
		k.isSpecial = k.isSlope || isClass(t.Class, wallClass) || k.meaning == platform
	default:
		k.isSpecial = !k.whole
	}
	for i, p := range t.Corners(place) {
		k.picture.corners[i] = physics.Vec{X: p.X / b.scale, Y: -p.Y / b.scale}
	}
	return k
}

func box(least, most tiled.Point) []tiled.Point {
	return []tiled.Point{{X: least.X, Y: most.Y}, most, {X: most.X, Y: least.Y}, least}
}

// fills reports whether a surface is the cell's own rectangle.
func fills(s surface, cell tiled.Point) bool {
	corners := make([]physics.Vec, len(s.points))
	for i, p := range s.points {
		corners[i] = physics.Vec(p)
	}
	return !s.open && !s.oneWay && boundsOf(corners) == physics.Rect{Max: physics.Vec(cell)} &&
		math.Abs(convex.Area(corners)) == cell.X*cell.Y
}

// meaningIn returns what the tile is in a layer: its own class, or else the
// layer's. Scenery may show any tile to no effect.
func (k *variant) meaningIn(l *layer) meaning {
	switch {
	case l.isScenery():
		return nothing
	case k.meaning == player, k.meaning.isThing() && k.meaning != platform:
		return k.meaning
	case l.meaning.isThing() && k.collides != yes:
		return l.meaning
	}
	return nothing
}

// marksGround reports whether the tile shows that its layer marks what is solid. A slope
// leads to other ground, so its mark says nothing of the tiles round it.
func (k *variant) marksGround() bool { return k.collides == yes && !k.isSlope }
