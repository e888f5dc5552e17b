package replay

import (
	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A Mark is a place to which a recording can be cut back.
type Mark struct {
	ticks, size int
	summary     frame.Summary
	hash        uint64
	err         error
}

// Mark writes everything through, so that the output as it is now is a whole beginning of a replay.
func (w *Writer) Mark() Mark {
	w.Checkpoint()
	w.endStream()
	return Mark{w.ticks, w.size, w.summary, w.hash, w.err}
}

// CutBack goes on from a mark in the same world, with the same weapons. The caller cuts the
// output back to the length that it had then.
func (w *Writer) CutBack(m Mark) {
	w.ticks = m.ticks
	w.size = m.size
	w.summary = m.summary
	w.hash = m.hash
	w.err = m.err
	w.checked = true
	w.held = world.Command{}
	w.heldFor = 0
	w.pending = w.pending[:0]
	w.zip.Reset(w.out)
	w.track.Flush()
	w.track.Cut()
}

// StartKey makes the next frame one that needs no earlier chunk.
func (w *Writer) StartKey() { w.track.Cut() }
