package level

import (
	"cmp"
	"image"
	"slices"

	"kniferunner/internal/content/tiled"
	"kniferunner/physics"
)

// A pick says which tiles of a layer collide.
type pick int

const (
	unpicked    pick = iota // the layer has not been taken for ground
	markedTiles             // those with a property or class that says so
	shapedTiles             // also those with collision shapes
	allTiles
)

func (p pick) takes(k *variant) bool {
	switch {
	case k.collides != unmarked || k.oneWay:
		return k.collides == yes || k.oneWay
	case p == shapedTiles:
		return k.tile != nil && len(k.tile.Shapes) > 0
	}
	return p == allTiles
}

// addTiles makes ground and things of the tile layers. A tile of the class
// player becomes the start, if no object is.
func (b *builder) addTiles(start **startMark) {
	var candidates []*layer
	for _, l := range b.layers {
		if l.isScenery() {
			b.noteThingsInScenery(l)
		}
		if l.filled > 0 && (!l.isScenery() || l.isMarkedScenery()) {
			candidates = append(candidates, l)
		}
	}
	b.pickGround(candidates)
	for _, l := range candidates {
		b.takeThings(l, start)
		b.addTileGround(l, l.collides)
	}
	b.weighLeftOut(slices.DeleteFunc(candidates, func(l *layer) bool { return !l.mayHoldMoreGround() }), *start)
}

// collides reports whether a tile has been taken for ground in this layer.
func (l *layer) collides(k *variant) bool {
	if l.picked == unpicked {
		return !l.isScenery() && markedTiles.takes(k)
	}
	return l.picked.takes(k)
}

// pickGround goes by what the map marks, and guesses only if it marks nothing.
func (b *builder) pickGround(layers []*layer) {
	for _, l := range layers {
		hasMarks := slices.ContainsFunc(l.used, (*variant).marksGround)
		switch {
		case l.isScenery():
			continue
		case l.meaning == collision, l.meaning == ledges, l.meaning == platforms && !hasMarks:
			l.picked = allTiles
			say(&b.report.Found, "The tiles of the layer %s are ground.", l.title())
		case hasMarks:
			l.picked = markedTiles
			say(&b.report.Found, "In the layer %s, the tiles that are marked as solid are ground.", l.title())
		default:
			continue
		}
		b.marked = b.marked || l.meaning != ledges
	}
	if !b.marked {
		b.guessGround(layers)
	}
}

func (b *builder) guessGround(layers []*layer) {
	guess := func(p pick, sentence string, fits func(*layer) bool) (guessed bool) {
		for _, l := range layers {
			if fits(l) {
				l.picked = p
				guessed = true
				say(&b.report.Guessed, sentence, l.title())
			}
		}
		return guessed
	}
	named := func(l *layer) bool { return l.meaning == terrain }
	if guess(allTiles, "The layer %s is ground, going by its name.", named) || len(b.rules.Ground) > b.obstacles {
		return
	}
	if guess(markedTiles, "In the layer %s, the tiles that are marked as solid are ground, as no other layer has any.", (*layer).isMarkedScenery) {
		return
	}
	shaped := func(l *layer) bool { return l.isPlain() && slices.ContainsFunc(l.used, shapedTiles.takes) }
	hasShapes := func(k *variant) bool { return !k.oneWay && !k.isSlope && shapedTiles.takes(k) }
	if slices.ContainsFunc(b.variants, hasShapes) && guess(shapedTiles, "In the layer %s, the tiles that have collision shapes are ground.", shaped) {
		return
	}
	var fullest *layer
	for _, l := range layers {
		if l.isPlain() && (fullest == nil || l.filled > fullest.filled) {
			fullest = l
		}
	}
	guess(allTiles, "The layer %s is ground, as it has the most tiles.", func(l *layer) bool { return l == fullest })
}

func (l *layer) cellAt(i int) image.Point {
	return l.Area.Min.Add(image.Pt(i%l.Area.Dx(), i/l.Area.Dx()))
}

// takeThings turns tiles such as coins into things, and empties their cells.
func (b *builder) takeThings(l *layer, start **startMark) {
	meanings := map[*variant]meaning{}
	for _, k := range l.used {
		if m := k.meaningIn(l); m != nothing {
			meanings[k] = m
		}
	}
	for i := 0; i < len(l.cells) && len(meanings) > 0 && b.err == nil; i++ {
		if l.cells[i] == 0 {
			continue
		}
		k := b.variants[l.cells[i]]
		m := meanings[k]
		if m == nothing {
			continue
		}
		l.cells[i] = 0
		corner := b.pixelsOfCell(l.cellAt(i))
		area := b.areaOf(l, k.surfaces, corner, l.Place)
		if m == player {
			if *start == nil {
				*start = &startMark{layer: l, place: l.Place, area: area}
			}
			continue
		}
		tile := cmp.Or(k.tile, &tiled.Tile{})
		thing := b.readThing(m, area, tile.Class, tile.Properties)
		b.noteIdle(&thing, tile.Properties, tile.Class)
		b.giveForm(&thing, l, drawing{surfaces: k.surfaces, shift: corner, at: l.Place})
		pic := k.picture.moved(b.metres(l, corner))
		if m.reads(materialName) {
			giveMaterial(&thing, "", k.surfaces, l, &pic)
		}
		b.addThing(thing, l, pic, l.Place)
	}
}

// areaOf returns the bounds of surfaces, and charges their corners to the limit.
func (b *builder) areaOf(l *layer, surfaces []surface, shift tiled.Point, at tiled.Place) physics.Rect {
	area := boundsOf(b.shape(l, surfaces[0].points[:1], shift))
	for _, s := range surfaces {
		if !b.affordCorners(len(s.points), at) {
			break
		}
		area = area.Union(boundsOf(b.shape(l, s.points, shift)))
	}
	return area
}

// A block is a rectangle of whole cells, which grows downwards while each row
// has a run with the same ends.
type block struct {
	cells  image.Rectangle
	finish finish
}

// addTileGround merges whole cells into blocks, and adds other shapes one by one.
func (b *builder) addTileGround(l *layer, takes func(*variant) bool) {
	var above, runs []block
	for y := 0; y <= l.Area.Dy() && b.err == nil; y++ {
		runs = runs[:0]
		if y < l.Area.Dy() {
			runs = b.addRow(runs, l, takes, y)
		}
		next := 0
		for _, old := range above {
			for next < len(runs) && runs[next].cells.Min.X < old.cells.Min.X {
				next++
			}
			if next < len(runs) && runs[next].finish == old.finish &&
				runs[next].cells.Min.X == old.cells.Min.X && runs[next].cells.Max.X == old.cells.Max.X {
				runs[next].cells.Min.Y = old.cells.Min.Y
				continue
			}
			outline := box(b.pixelsOfCell(old.cells.Min), b.pixelsOfCell(old.cells.Max))
			b.addTileSurface(l, surface{points: outline}, tiled.Point{}, old.finish)
		}
		above, runs = runs, above
	}
}

// addRow adds a row's odd shapes and ledges, and appends its runs of whole cells.
func (b *builder) addRow(runs []block, l *layer, takes func(*variant) bool, y int) []block {
	width := l.Area.Dx()
	for x, index := range l.cells[y*width : (y+1)*width] {
		k := b.variants[index]
		if index == 0 || !takes(k) || b.err != nil {
			continue
		}
		at := l.Area.Min.Add(image.Pt(x, y))
		f := k.finishIn(l, k.surfaces[0])
		oneWay := k.oneWay || l.meaning == ledges
		switch last := len(runs) - 1; {
		case oneWay || !k.whole:
			for _, s := range k.surfaces {
				s.oneWay = s.oneWay || oneWay
				b.addTileSurface(l, s, b.pixelsOfCell(at), k.finishIn(l, s))
			}
		case last >= 0 && runs[last].cells.Max.X == at.X && runs[last].finish == f:
			runs[last].cells.Max.X++
		default:
			runs = append(runs, block{image.Rectangle{at, at.Add(image.Pt(1, 1))}, f})
		}
	}
	return runs
}

func (k *variant) finishIn(l *layer, s surface) finish {
	f := finishOf("", s, l, l.Visible && k.picture.sprite != nil)
	f.plain = l.Visible && k.picture.sprite == nil
	return f
}

func (b *builder) addTileSurface(l *layer, s surface, shift tiled.Point, f finish) {
	if b.affordCorners(len(s.points), l.Place) {
		b.addSurface(l, s, shift, f, l.Place)
	}
}
