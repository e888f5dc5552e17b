package entity

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/world/internal/def"
)

// Things come into play some metres beside the view, and leave it farther out, so that nothing
// flickers on the border. More is allowed above and below, so that a stack comes and goes as a whole.
const (
	EnterMargin = 6
	LeaveMargin = 12
	TallMargin  = 16
)

// PiecesAtOnce is the most pieces that an endless level can have laid: across the view and its
// margins, and one more at each end.
const PiecesAtOnce = int(def.ViewWidth+2*LeaveMargin)/def.MinPieceWidth + 2

// CopiesAtOnce is the most copies of one such piece, of some width, that it can have laid.
func CopiesAtOnce(width float64) int {
	return min(PiecesAtOnce, int((def.ViewWidth+2*LeaveMargin)/width)+2)
}

// SortByX orders definitions by the left edge of all that they cover.
func SortByX(definitions []*Definition) {
	slices.SortStableFunc(definitions, func(a, b *Definition) int { return cmp.Compare(a.Sweep.Min.X, b.Sweep.Min.X) })
}

// MostAtOnce returns how many of some things, sorted by x, to provide for near the view.
func MostAtOnce(definitions []*Definition, endless bool) int {
	const width = def.ViewWidth + 2*LeaveMargin
	first, crowd := 0, 0
	for i, d := range definitions {
		for definitions[first].Sweep.Max.X < d.Sweep.Min.X-width {
			first++
		}
		crowd = max(crowd, i-first+1)
	}
	if endless {
		return crowd * PiecesAtOnce // The most crowded piece may come again and again.
	}
	return min(len(definitions), 2*crowd+2) // Things wander, and are pushed.
}

// checkHeaps refuses a pile of loose things in one place. box2d looks at every pair of their
// convex parts, so a thousand boxes, or a dozen stars, would stop the game.
func checkHeaps(definitions []*Definition) error {
	const (
		maxHeap  = 32        // This many things may lie on one square metre.
		maxParts = 256       // They may have this many parts, so that any four polygons may meet.
		maxCover = 1_000_000 // All loose things together may cover this many square metres.
	)
	type heap struct{ things, parts int }
	type cell struct{ x, y, second int } // Enemies that come in at other times make no heap.
	heaps, cover := map[cell]heap{}, 0
	for _, d := range definitions {
		if !d.Is().Loose && !d.Is().Jointed && !d.IsPushable() {
			continue
		}
		parts := 1
		if d.Outline != nil && !d.Outline.Round {
			parts = len(d.Outline.Parts)
		}
		area, second := d.StartArea, 0
		if d.Is().Enemy && d.Thing.Group != "" {
			second = int(d.Thing.Delay.Seconds())
		}
		for x := int(math.Floor(area.Min.X)); float64(x) < area.Max.X; x++ {
			for y := int(math.Floor(area.Min.Y)); float64(y) < area.Max.Y; y++ {
				h := heaps[cell{x, y, second}]
				h.things++
				h.parts += parts
				heaps[cell{x, y, second}] = h
				cover++
				switch {
				case h.things > maxHeap:
					return def.Errorf(d.Thing, "more than the limit of %d loose things lie on one square metre", maxHeap)
				case h.parts > maxParts:
					return def.Errorf(d.Thing, "the loose things on one square metre have %d convex parts; the limit is %d; move them apart, or give them fewer corners", h.parts, maxParts)
				case cover > maxCover:
					return def.Errorf(d.Thing, "loose things cover more than the limit of %d square metres", maxCover)
				}
			}
		}
	}
	return nil
}

// IsPushable reports whether the thing is an enemy with a solid body.
func (d *Definition) IsPushable() bool {
	return d.Kind.MoveMode == def.Walking || d.Kind.MoveMode == def.Flying
}
