package track

import "slices"

// These are the kinds of edit.
const (
	endEdit = iota
	removeEdit
	insertEdit
	correctEdit
	editKinds
)

// A table is an ordered list of rows. Each frame passes through it from top to bottom, and
// keeps, removes or inserts rows on the way.
type table struct {
	width  int
	lines  []line  // of all the slots, each of which holds a row or is free
	free   []int32 // slots
	newest []line  // the last row that was inserted, as it was then

	order  []int32 // the rows' slots
	passed int     // rows of order that this pass has dealt with
	next   []int32 // what order will be after this pass
}

func newTable(number int) *table {
	width := widthOf(number)
	return &table{width: width, newest: make([]line, width)}
}

func (t *table) reset() {
	t.lines = t.lines[:0]
	t.free = t.free[:0]
	t.order = t.order[:0]
	t.next = t.next[:0]
	t.passed = 0
	clear(t.newest)
}

// reserve makes room for so many rows.
func (t *table) reserve(rows int) {
	t.lines = slices.Grow(t.lines, max(rows*t.width-len(t.lines), 0))
	for _, list := range [...]*[]int32{&t.free, &t.order, &t.next} {
		*list = slices.Grow(*list, max(rows-len(*list), 0))
	}
}

func (t *table) row(slot int32) []line { return t.lines[int(slot)*t.width:][:t.width] }

// left returns how many rows this pass has yet to deal with.
func (t *table) left() int { return len(t.order) - t.passed }

func (t *table) keep(rows int) {
	t.next = append(t.next, t.order[t.passed:t.passed+rows]...)
	t.passed += rows
}

// keepOne returns the slot of the row that it keeps.
func (t *table) keepOne() int32 {
	slot := t.order[t.passed]
	t.next = append(t.next, slot)
	t.passed++
	return slot
}

func (t *table) remove() {
	t.free = append(t.free, t.order[t.passed])
	t.passed++
}

// insert adds a copy of the newest row, and returns its slot.
func (t *table) insert() int32 {
	var slot int32
	if last := len(t.free) - 1; last >= 0 {
		slot = t.free[last]
		t.free = t.free[:last]
		copy(t.row(slot), t.newest)
	} else {
		slot = int32(len(t.next) + t.left()) // With no slot free, each holds a row.
		t.lines = append(t.lines, t.newest...)
	}
	t.next = append(t.next, slot)
	return slot
}

// endPass keeps the rows that are left.
func (t *table) endPass() {
	t.keep(t.left())
	t.order, t.next = t.next, t.order[:0]
	t.passed = 0
}
