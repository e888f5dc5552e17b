package track

import (
	"encoding/binary"
	"slices"
)

// A tableWriter passes a frame's list through a table, and writes the edits that a reader
// needs to follow. For each thing in the list, call one of the methods that pick a row, and
// then pass the thing through the encoder's row. At the end, call close.
type tableWriter struct {
	*table
	number  int
	encoder *Encoder
	keys    []int // by slot; they tell which thing a row is, and are not stored

	picked  int  // the kind of edit that the latest row would be, or endEdit if there is none
	skipped int  // rows since the last edit
	edited  bool // in this pass
}

func (t *tableWriter) reserve(rows int) {
	t.table.reserve(rows)
	t.keys = slices.Grow(t.keys, max(rows-len(t.keys), 0))
}

// nextRow picks the next row, whatever it held, or a new one if none is left.
func (t *tableWriter) nextRow() { t.findRow(0) }

// findRow picks the next row that has a key, and removes those before it. It suits a list
// that keeps its order and grows at the end. Any other is stored as truly, in more bytes.
func (t *tableWriter) findRow(key int) {
	t.finishRow()
	for t.left() > 0 && t.keys[t.order[t.passed]] != key {
		t.removeRow()
	}
	t.encoder.row.isNew = t.left() == 0
	if t.left() > 0 {
		t.picked = correctEdit
		t.encoder.row.start(t.row(t.keepOne()))
		return
	}
	slot := t.insert()
	if int(slot) == len(t.keys) {
		t.keys = append(t.keys, 0)
	}
	t.keys[slot] = key
	t.picked = insertEdit
	t.encoder.row.start(t.row(slot))
}

// finishRow writes what has become of the row that was picked last.
func (t *tableWriter) finishRow() {
	e, edit := t.encoder, t.picked
	t.picked = endEdit
	switch {
	case edit == endEdit:
		return
	case edit == insertEdit:
		copy(t.newest, e.row.lines)
	case e.row.mask == 0:
		t.skipped++
		return
	}
	t.write(edit)
	e.edits = binary.AppendUvarint(e.edits, e.row.mask)
	e.edits = append(e.edits, e.row.changes...)
}

func (t *tableWriter) removeRow() {
	t.remove()
	t.write(removeEdit)
}

func (t *tableWriter) removeRest() {
	for t.left() > 0 {
		t.removeRow()
	}
}

func (t *tableWriter) write(edit int) {
	e := t.encoder
	if !t.edited {
		e.edits = binary.AppendUvarint(e.edits, uint64(t.number+1))
		t.edited = true
	}
	e.edits = binary.AppendUvarint(e.edits, uint64(t.skipped*editKinds+edit))
	t.skipped = 0
}

// close removes the rows that were not picked, and ends the pass.
func (t *tableWriter) close() {
	t.finishRow()
	t.removeRest()
	t.skipped = 0
	if t.edited {
		t.write(endEdit)
	}
	t.edited = false
	t.endPass()
}
