package track

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
)

// A Chunk is some frames in a row.
type Chunk struct {
	Key    bool // It needs no earlier chunk.
	Frames int
	Data   []byte // The chunks from one key to the next make one deflate stream, which is never closed.
}

// These limits bound the time and the memory that a seek takes.
const (
	// MaxRun is the most frames from one key to the next.
	MaxRun      = 30 * physics.TicksPerSecond
	maxRunBytes = 64 << 20 // before compression
	maxLines    = 1 << 23  // in all tables

	// A run ends early once it takes this many bytes, and so many times its key frame's.
	usualRunBytes = 384 << 10
	usualRunKeys  = 4
)

var errTooBusy = fmt.Errorf("more is on the screen than the limit of %d numbers or %d MiB allows", maxLines, maxRunBytes>>20)

// An Encoder turns frames into chunks. Once it has met its busiest frame, it allocates nothing.
type Encoder struct {
	tables []*tableWriter
	names  names
	row    row
	order  launchOrder

	edits    []byte // of the frame being added
	pending  []byte // the frames of the next chunk
	chunk    Chunk
	deflated bytes.Buffer
	deflater *flate.Writer

	runFrames, runBytes, keyBytes int
	cut                           bool
}

// NewEncoder returns an encoder whose first chunk is a key.
func NewEncoder() *Encoder {
	const room = 256 << 10 // bytes in a second of a dense storm
	e := &Encoder{cut: true, edits: make([]byte, 0, room), pending: make([]byte, 0, room)}
	e.names = names{texts: make([]string, 0, 256), numbers: make(map[string]int, 256)}
	e.row = row{names: &e.names, writing: true, changes: make([]byte, 0, 1024)}
	e.deflated.Grow(room)
	e.deflater, _ = flate.NewWriter(&e.deflated, flate.DefaultCompression) // Only a bad level fails.
	return e
}

// Cut makes the next frame a key, as the first of another world must be.
func (e *Encoder) Cut() { e.cut = true }

// KeyIsDue reports whether the next frame will be a key. If so, call [Encoder.Flush] first.
func (e *Encoder) KeyIsDue() bool {
	return e.cut || e.runFrames == MaxRun || e.runBytes > max(usualRunBytes, usualRunKeys*e.keyBytes)
}

// Add adds a frame to the next chunk.
func (e *Encoder) Add(f *frame.Frame) error {
	key := e.KeyIsDue()
	if key {
		e.startRun()
	}
	known, start := len(e.names.texts), len(e.pending)
	e.row.now = int64(e.runFrames)
	e.edits = e.edits[:0]
	e.addTables(f)

	e.pending = binary.AppendUvarint(e.pending, uint64(len(e.names.texts)-known))
	for _, text := range e.names.texts[known:] {
		e.pending = binary.AppendUvarint(e.pending, uint64(len(text)))
		e.pending = append(e.pending, text...)
	}
	e.pending = append(e.pending, e.edits...)
	e.pending = append(e.pending, 0)

	e.chunk.Frames++
	e.runFrames++
	e.runBytes += len(e.pending) - start
	if key {
		e.keyBytes = e.runBytes
	}
	return e.checkLimits()
}

func (e *Encoder) startRun() {
	for _, t := range e.tables {
		t.reset()
	}
	e.names.reset()
	e.runFrames = 0
	e.runBytes = 0
	e.cut = false
	e.chunk.Key = true
}

func (e *Encoder) checkLimits() error {
	lines := 0
	for _, t := range e.tables {
		lines += len(t.lines)
	}
	if lines > maxLines || e.runBytes > maxRunBytes || len(e.tables) > maxTables {
		return errTooBusy
	}
	return nil
}

// Flush returns the frames that were added since the last call, or false if there are none.
// The chunk's Data holds until the next call.
func (e *Encoder) Flush() (Chunk, bool) {
	chunk := e.chunk
	if chunk.Frames == 0 {
		return chunk, false
	}
	e.deflated.Reset()
	if chunk.Key {
		e.deflater.Reset(&e.deflated)
	}
	_, _ = e.deflater.Write(e.pending) // A Buffer never fails.
	_ = e.deflater.Flush()
	chunk.Data = e.deflated.Bytes()
	e.chunk = Chunk{}
	e.pending = e.pending[:0]
	return chunk, true
}

// addTables passes copies, as a row leaves a reader's values in what it is given.
func (e *Encoder) addTables(f *frame.Frame) {
	r := &e.row
	t, status := e.open(statusTable, 1), *f
	t.nextRow()
	r.status(&status)
	t.close()

	t, player := e.open(playerTable, 1), f.Player
	t.nextRow()
	r.actor(&player)
	t.close()

	t = e.open(actorTable, cap(f.Actors))
	for _, a := range f.Actors {
		t.findRow(a.Thing)
		r.actor(&a)
	}
	t.close()

	e.addEvents(f)
	e.addRopes(f)
	e.addWeapons(f)
	e.addNames(arsenalTable, f.Arsenal)
	e.addNames(signalTable, f.Signals)

	t = e.open(pieceTable, cap(f.Pieces))
	for _, p := range f.Pieces {
		t.nextRow()
		r.piece(&p)
	}
	t.close()
}

func (e *Encoder) addEvents(f *frame.Frame) {
	const room = 1024
	t := e.open(eventTable, room)
	t.removeRest() // Events last for one frame, and are most like their neighbours in it.
	for _, event := range f.Events {
		if !leavesNoTrace(&event) {
			t.nextRow()
			e.row.event(&event)
		}
	}
	t.close()
}

func (e *Encoder) addRopes(f *frame.Frame) {
	const usualPoints = 32
	t := e.open(ropeTable, cap(f.Ropes))
	for i := range f.Ropes {
		ends := ropeOf(&f.Ropes[i])
		t.findRow(ends.thing)
		e.row.rope(&ends)
	}
	t.close()

	t = e.open(ropePointTable, usualPoints*cap(f.Ropes))
	for i := range f.Ropes {
		strand := &f.Ropes[i]
		ends := ropeOf(strand)
		for k := range strand.Points {
			now, before := ends.straight(k)
			sag, sagBefore := strand.Points[k].Sub(now), strand.Before[k].Sub(before)
			t.findRow(ends.thing)
			e.row.ropePoint(&sag, &sagBefore)
		}
	}
	t.close()
}

func (e *Encoder) addWeapons(f *frame.Frame) {
	t := e.open(weaponTable, len(f.Weapons))
	for _, w := range f.Weapons {
		t.nextRow()
		e.row.weapon(&w)
	}
	t.close()

	e.order.follow(f)
	for i := range f.Weapons {
		bullets := f.Weapons[i].Bullets
		t = e.open(firstBulletTable+i, cap(bullets))
		for _, body := range e.order.bodies[i] {
			b := bullets[e.order.places[body].index]
			t.findRow(int(body))
			e.row.bullet(&b)
		}
		t.close()
	}
}

func (e *Encoder) addNames(table int, texts []string) {
	t := e.open(table, cap(texts))
	for _, text := range texts {
		t.nextRow()
		e.row.name(&text)
	}
	t.close()
}

// open starts a pass through a table that may come to have so many rows.
func (e *Encoder) open(number, rows int) *tableWriter {
	for len(e.tables) <= number {
		e.tables = append(e.tables, &tableWriter{table: newTable(len(e.tables)), number: len(e.tables), encoder: e})
	}
	t := e.tables[number]
	t.reserve(rows)
	return t
}
