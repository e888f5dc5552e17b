package level

import (
	"image"
	"math"
	"slices"

	"kniferunner/internal/limit"
	"kniferunner/physics"
)

// mayHoldMoreGround reports whether the layer has tiles that were not taken for ground, and could be.
func (l *layer) mayHoldMoreGround() bool {
	mayBe := l.mayBeGround() || l.meaning == platforms || l.isScenery()
	return mayBe && slices.ContainsFunc(l.used, l.leftOut())
}

// weighLeftOut looks again at the tiles that were not taken for ground. A map may
// mark a few platforms or slopes, and leave the rest of its ground unmarked.
// A map made for this game means what it marks, unless its start would be lost.
func (b *builder) weighLeftOut(layers []*layer, start *startMark) {
	if len(layers) == 0 || b.err != nil {
		return
	}
	ground := newSurvey(b.rules)
	bearer := b.bearerOfStart(layers, ground, start)
	for _, l := range layers {
		switch {
		case l == bearer:
			b.addLeftOut(l, "the start stands on it")
		case l.isScenery():
			say(&b.report.Ignored, "The layer %s has tiles that are marked as solid, but is scenery by its name. Rename it to make them ground.", l.title())
		case l.picked == unpicked:
			b.weighLayer(l, ground, start)
		default:
			b.weighRest(l, ground)
		}
	}
}

// weighLayer decides about a layer that has not been taken for ground.
func (b *builder) weighLayer(l *layer, ground *survey, start *startMark) {
	c := b.countColumns(l, ground)
	needed, named := 2*c.bare > c.piles, l.meaning != nothing
	switch {
	case needed && named && !start.isOurs():
		b.addLeftOut(l, "most of it has no other ground to stand for it")
	case needed || named || l.likelyGround() == shapedTiles:
		b.reportLeftOut(l)
	}
}

// weighRest decides about the other tiles of a layer of which some are ground. They are
// decoration, unless they would give a floor to more of the level than has one.
func (b *builder) weighRest(l *layer, ground *survey) {
	c := b.countColumns(l, ground)
	marksPlainGround := slices.ContainsFunc(l.used, func(k *variant) bool { return l.collides(k) && !k.isSpecial && !k.oneWay })
	switch {
	case c.bare-c.fullHeight <= c.grounded:
	case marksPlainGround:
		say(&b.report.Ignored, "%s looks like ground, but was left out. Give its tiles the property collides to make it so.", l.leftOutTitle())
	default:
		b.addLeftOut(l, "most of the level would have no floor without it")
	}
}

func (b *builder) addLeftOut(l *layer, reason string) {
	say(&b.report.Guessed, "%s is ground too, as %s.", l.leftOutTitle(), reason)
	b.addTileGround(l, l.leftOut())
}

func (b *builder) reportLeftOut(l *layer) {
	say(&b.report.Ignored, "The layer %s looks like ground, but was left out. Give it the property collides to make it so.", l.title())
}

// leftOutTitle names the tiles that were left out, to begin a sentence.
func (l *layer) leftOutTitle() string {
	switch {
	case l.isScenery():
		return "What is marked as solid in the layer " + l.title()
	case l.picked != unpicked:
		return "The rest of the layer " + l.title()
	}
	return "The layer " + l.title()
}

// likelyGround says which of a layer's tiles would collide if more of it were ground.
func (l *layer) likelyGround() pick {
	isShaped := func(k *variant) bool { return shapedTiles.takes(k) && !l.collides(k) }
	switch {
	case l.isScenery():
		return markedTiles
	case l.meaning != terrain && slices.ContainsFunc(l.used, isShaped):
		return shapedTiles
	}
	return allTiles
}

// leftOut returns a test for the tiles that would then be added.
func (l *layer) leftOut() func(*variant) bool {
	likely := l.likelyGround()
	return func(k *variant) bool { return likely.takes(k) && !l.collides(k) }
}

// bearerOfStart returns the layer that a start with no ground under it stands on: one
// named as ground if it can, scenery if it must, and the fullest of those. There may be none.
func (b *builder) bearerOfStart(layers []*layer, ground *survey, start *startMark) (bearer *layer) {
	if start == nil {
		return nil
	}
	feet := start.feet()
	if _, firm := ground.below(ground.unbury(feet)); firm || b.hasThingUnder(feet) {
		return nil
	}
	for _, l := range layers {
		top, found := b.topUnder(l, feet)
		if !found || l.meaning != terrain && top > feet.Y+PlayerHeight/2 { // a backdrop, which goes on behind the player
			continue
		}
		if bearer == nil || l.rank() > bearer.rank() || l.rank() == bearer.rank() && l.filled > bearer.filled {
			bearer = l
		}
	}
	return bearer
}

// rank is greater the more that a layer's name suggests ground.
func (l *layer) rank() int {
	switch {
	case l.meaning == terrain:
		return 1
	case l.isScenery():
		return -1
	}
	return 0
}

// topUnder returns the height of the first pile of left-out tiles at or below a point.
func (b *builder) topUnder(l *layer, point physics.Vec) (y float64, found bool) {
	corner, cell := b.metres(l, b.pixelsOfCell(l.Area.Min)), b.cellSize()
	x := int(math.Floor((point.X - corner.X) / cell.X))
	if x < 0 || x >= l.Area.Dx() {
		return 0, false
	}
	leftOut := l.leftOut()
	for row := max(0, int((corner.Y-point.Y)/cell.Y)); row < l.Area.Dy(); row++ {
		if b.holds(l, leftOut, x, row) {
			return b.topOfCell(l, x, b.topOfPile(l, leftOut, x, row)).Y, true
		}
	}
	return 0, false
}

// A columnCount describes a sample of a layer's columns.
type columnCount struct {
	grounded int // have ground at some height.
	piles    int // have tiles that were left out.
	// bare of those have no ground at or below the top of their lowest pile. Art that
	// dresses the ground, or stands behind it, has.
	bare       int
	fullHeight int // of the bare piles reach the layer's top, as a sky does.
}

func (b *builder) countColumns(l *layer, ground *survey) (c columnCount) {
	const mostSamples = 256 // columns
	leftOut := l.leftOut()
	for x := 0; x < l.Area.Dx() && ground.work < mostWork; x += 1 + l.Area.Dx()/mostSamples {
		heights := ground.heights(b.topOfCell(l, x, 0).X, 0, limit.Extent)
		if len(heights) > 0 {
			c.grounded++
		}
		row := l.Area.Dy() - 1
		for row >= 0 && !b.holds(l, leftOut, x, row) {
			row--
		}
		if row < 0 {
			continue
		}
		c.piles++
		row = b.topOfPile(l, leftOut, x, row)
		if len(heights) > 0 && heights[0] <= b.topOfCell(l, x, row).Y+b.cellSize().Y/2 {
			continue
		}
		c.bare++
		if row == 0 {
			c.fullHeight++
		}
	}
	return c
}

// topOfPile returns the highest row of the unbroken pile that a cell is in.
func (b *builder) topOfPile(l *layer, takes func(*variant) bool, x, row int) int {
	for row > 0 && b.holds(l, takes, x, row-1) {
		row--
	}
	return row
}

// topOfCell returns the middle of a cell's top edge.
func (b *builder) topOfCell(l *layer, x, row int) physics.Vec {
	return b.metres(l, b.pixelsOfCell(l.Area.Min.Add(image.Pt(x, row)))).Add(physics.Vec{X: b.cellSize().X / 2})
}

// holds reports whether a cell has a tile that passes a test.
func (b *builder) holds(l *layer, takes func(*variant) bool, x, row int) bool {
	index := l.cells[row*l.Area.Dx()+x]
	return index != 0 && takes(b.variants[index])
}

// cellSize is in metres.
func (b *builder) cellSize() physics.Vec {
	return physics.Vec{X: float64(b.source.Grid.X) / b.scale, Y: float64(b.source.Grid.Y) / b.scale}
}
