package level

import (
	"image"
	"math"
	"slices"

	"kniferunner/physics"
)

// weighLeftOut looks again at the tile layers that were not taken for ground. A
// map may mark a few platforms, and keep the rest of its ground in such a layer.
// A map made for this game means what it marks, unless its start would be lost.
func (b *builder) weighLeftOut(layers []*layer, start *startMark) {
	if len(layers) == 0 || b.err != nil {
		return
	}
	ground := newSurvey(b.rules)
	bearer := b.bearerOfStart(layers, ground, start)
	for _, l := range layers {
		p := l.likelyGround()
		named := l.meaning != nothing
		switch needed := b.liesBare(l, p, ground); {
		case l == bearer:
			say(&b.report.Guessed, "The layer %s is ground too, as the start stands on it.", l.title())
			b.addTileGround(l, p.adds)
		case needed && named && !start.isOurs():
			say(&b.report.Guessed, "The layer %s is ground too, as most of it has no other ground to stand for it.", l.title())
			b.addTileGround(l, p.adds)
		case needed || named || p == shapedTiles:
			b.reportLeftOut(l)
		}
	}
}

func (b *builder) reportLeftOut(l *layer) {
	say(&b.report.Ignored, "The layer %s looks like ground, but was left out. Give it the property collides to make it so.", l.title())
}

// likelyGround says which of a layer's tiles would collide if it were ground.
func (l *layer) likelyGround() pick {
	if l.meaning != terrain && slices.ContainsFunc(l.used, shapedTiles.adds) {
		return shapedTiles
	}
	return allTiles
}

// bearerOfStart returns the layer that a start with no ground under it stands on:
// one named as ground if it can, and the fullest of those. There may be none.
func (b *builder) bearerOfStart(layers []*layer, ground *survey, start *startMark) (bearer *layer) {
	if start == nil {
		return nil
	}
	feet := start.feet()
	if _, firm := ground.below(ground.unbury(feet)); firm || b.hasThingUnder(feet) {
		return nil
	}
	for _, l := range layers {
		top, found := b.topUnder(l, l.likelyGround(), feet)
		named := l.meaning == terrain
		if !found || !named && top > feet.Y+PlayerHeight/2 { // a backdrop, which goes on behind the player
			continue
		}
		if bearer == nil || named && bearer.meaning != terrain || named == (bearer.meaning == terrain) && l.filled > bearer.filled {
			bearer = l
		}
	}
	return bearer
}

// topUnder returns the height of the first pile of tiles at or below a point.
func (b *builder) topUnder(l *layer, p pick, point physics.Vec) (y float64, found bool) {
	corner, cell := b.metres(l, b.pixelsOfCell(l.Area.Min)), b.cellSize()
	x := int(math.Floor((point.X - corner.X) / cell.X))
	if x < 0 || x >= l.Area.Dx() {
		return 0, false
	}
	for row := max(0, int((corner.Y-point.Y)/cell.Y)); row < l.Area.Dy(); row++ {
		if b.takesCell(l, p, x, row) {
			return b.topOfPile(l, p, x, row).Y, true
		}
	}
	return 0, false
}

// liesBare reports whether most of a layer's lowest surface has no ground at or
// below it. Art that dresses the ground, or stands behind it, has.
func (b *builder) liesBare(l *layer, p pick, ground *survey) bool {
	const mostSamples = 256 // columns
	piles, bare := 0, 0
	for x := 0; x < l.Area.Dx() && ground.work < mostWork; x += 1 + l.Area.Dx()/mostSamples {
		row := l.Area.Dy() - 1
		for row >= 0 && !b.takesCell(l, p, x, row) {
			row--
		}
		if row < 0 {
			continue
		}
		piles++
		if top := b.topOfPile(l, p, x, row); len(ground.heights(top.X, 0, top.Y+b.cellSize().Y/2)) == 0 {
			bare++
		}
	}
	return 2*bare > piles
}

// topOfPile returns the middle of the top of the unbroken pile that a cell is in.
func (b *builder) topOfPile(l *layer, p pick, x, row int) physics.Vec {
	for row > 0 && b.takesCell(l, p, x, row-1) {
		row--
	}
	return b.metres(l, b.pixelsOfCell(l.Area.Min.Add(image.Pt(x, row)))).Add(physics.Vec{X: b.cellSize().X / 2})
}

// takesCell reports whether a pick would make new ground of a cell.
func (b *builder) takesCell(l *layer, p pick, x, row int) bool {
	index := l.cells[row*l.Area.Dx()+x]
	return index != 0 && p.adds(b.variants[index])
}

// cellSize is in metres.
func (b *builder) cellSize() physics.Vec {
	return physics.Vec{X: float64(b.source.Grid.X) / b.scale, Y: float64(b.source.Grid.Y) / b.scale}
}
