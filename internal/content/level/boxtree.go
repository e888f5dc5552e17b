package level

import (
	"cmp"
	"slices"

	"kniferunner/physics"
)

// A boxTree finds which of many fixed rectangles overlap an area, at a cost that
// grows with the answer and only by a logarithm with their number. The middle
// entry of any stretch is the root of that stretch.
type boxTree []boxEntry

type boxEntry struct {
	index      int
	own, reach physics.Rect // reach takes in the entries below it
}

func newBoxTree(n int, box func(i int) physics.Rect) boxTree {
	t := make(boxTree, n)
	for i := range t {
		t[i] = boxEntry{index: i, own: box(i)}
	}
	t.arrange()
	return t
}

// arrange splits along the longer side.
func (t boxTree) arrange() {
	if len(t) == 0 {
		return
	}
	reach := t[0].own
	for i := range t {
		reach = reach.Union(t[i].own)
	}
	axis := physics.Vec{X: 1}
	if size := reach.Size(); size.Y > size.X {
		axis = physics.Vec{Y: 1}
	}
	slices.SortFunc(t, func(a, b boxEntry) int { return cmp.Compare(a.own.Centre().Dot(axis), b.own.Centre().Dot(axis)) })
	middle := len(t) / 2
	t[middle].reach = reach
	t[:middle].arrange()
	t[middle+1:].arrange()
}

// each visits the index of every rectangle that overlaps area, in no set order.
func (t boxTree) each(area physics.Rect, visit func(index int)) {
	middle := len(t) / 2
	if len(t) == 0 || !t[middle].reach.Overlaps(area) {
		return
	}
	if t[middle].own.Overlaps(area) {
		visit(t[middle].index)
	}
	t[:middle].each(area, visit)
	t[middle+1:].each(area, visit)
}
