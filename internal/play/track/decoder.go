package track

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"
	"sort"

	"kniferunner/internal/play/frame"
)

var errDamaged = errors.New("its frames do not follow from each other")

// A Decoder gives back the frames of some chunks, in any order.
type Decoder struct {
	chunks []Chunk
	firsts []int // the number of each chunk's first frame

	tables []*table
	lines  int // in all of those
	names  names
	known  map[string]string // The names of earlier runs serve again, so that a key makes no garbage.
	frames frameReader

	// This is where it stands: the tables hold the frame before next.
	key, chunk, next int
	data             []byte // what is left of the chunk
	failed           bool

	deflated bytes.Reader
	inflater io.ReadCloser
	limited  io.LimitedReader
	inflated bytes.Buffer // the run so far
}

// NewDecoder returns a decoder of chunks, of which the first must be a key.
func NewDecoder(chunks []Chunk) *Decoder {
	d := &Decoder{chunks: chunks, firsts: make([]int, len(chunks)), key: -1, known: map[string]string{}}
	for i := 1; i < len(chunks); i++ {
		d.firsts[i] = d.firsts[i-1] + chunks[i-1].Frames
	}
	d.inflated.Grow(2 * usualRunBytes)
	d.inflater = flate.NewReader(&d.deflated)
	return d
}

// Frame returns the frame of a number, from 0, which the chunks must hold. It is always the
// same pointer. The next frame is the quickest to get, and no other takes long. After an
// error, the frame is as it was.
func (d *Decoder) Frame(number int) (*frame.Frame, error) {
	key := sort.SearchInts(d.firsts, number+1) - 1
	for !d.chunks[key].Key {
		key--
	}
	if key != d.key || number < d.next-1 || d.failed {
		d.startRun(key)
	}
	for d.next <= number && !d.failed {
		d.applyFrame()
	}
	if d.failed {
		return &d.frames.frame, errDamaged
	}
	return d.frames.read(d.tables, &d.names, d.now()-1), nil
}

// now returns the time of the next frame, which counts from the key.
func (d *Decoder) now() int64 { return int64(d.next - d.firsts[d.key]) }

func (d *Decoder) startRun(key int) {
	for _, t := range d.tables {
		t.reset()
	}
	d.names.reset()
	d.key = key
	d.chunk = key - 1
	d.next = d.firsts[key]
	d.inflated.Reset()
	d.lines = 0
	d.failed = false
}

// inflateNextChunk goes on with the run's deflate stream, which each chunk leaves open.
func (d *Decoder) inflateNextChunk() {
	const window = 32 << 10 // bytes that deflate can refer back to
	d.chunk++
	d.deflated.Reset(d.chunks[d.chunk].Data)
	earlier := d.inflated.Bytes()
	err := d.inflater.(flate.Resetter).Reset(&d.deflated, earlier[max(len(earlier)-window, 0):])
	if err == nil {
		d.limited = io.LimitedReader{R: d.inflater, N: int64(maxRunBytes - len(earlier))}
		_, err = d.inflated.ReadFrom(&d.limited)
	}
	d.data = d.inflated.Bytes()[len(earlier):]
	d.failed = err != nil && !errors.Is(err, io.ErrUnexpectedEOF)
}

func (d *Decoder) applyFrame() {
	if following := d.chunk + 1; following < len(d.chunks) && d.next == d.firsts[following] {
		d.inflateNextChunk()
	}
	for range d.upTo(min(len(d.data), maxLines-len(d.names.texts))) {
		d.addName()
	}
	for number := d.upTo(maxTables); number > 0; number = d.upTo(maxTables) {
		for len(d.tables) < number {
			d.tables = append(d.tables, newTable(len(d.tables)))
		}
		d.applyEdits(d.tables[number-1])
	}
	d.next++
}

func (d *Decoder) addName() {
	const mostKnown = 4096
	length := d.upTo(max(len(d.data)-1, 0))
	if length > len(d.data) {
		d.failed = true
		return
	}
	text, known := d.known[string(d.data[:length])]
	if !known {
		text = string(d.data[:length])
	}
	if len(d.known) < mostKnown {
		d.known[text] = text
	}
	d.names.texts = append(d.names.texts, text)
	d.data = d.data[length:]
}

func (d *Decoder) applyEdits(t *table) {
	for {
		edit := d.upTo((t.left()+1)*editKinds - 1)
		t.keep(edit / editKinds)
		switch kind := edit % editKinds; {
		case kind == endEdit:
			t.endPass()
			return
		case kind == insertEdit:
			d.insertRow(t)
		case t.left() == 0:
			d.failed = true
		case kind == removeEdit:
			t.remove()
		default:
			d.correctRow(t.row(t.keepOne()))
		}
	}
}

func (d *Decoder) insertRow(t *table) {
	if len(t.free) == 0 {
		d.lines += max(t.width, 1)
	}
	if d.lines > maxLines {
		d.failed = true
		return
	}
	lines := t.row(t.insert())
	d.correctRow(lines)
	copy(t.newest, lines)
}

func (d *Decoder) correctRow(lines []line) {
	now := d.now()
	for mask := d.unsigned(); mask != 0; mask &= mask - 1 {
		steps := d.signed()
		rateChange := d.signed()
		if column := bits.TrailingZeros64(mask); column < len(lines) {
			lines[column].correct(now, steps, rateChange)
		}
	}
}

// unsigned reads a number. Once anything has failed it gives 0, which ends every loop.
func (d *Decoder) unsigned() uint64 {
	n, length := binary.Uvarint(d.data)
	if length <= 0 || d.failed {
		d.failed = true
		return 0
	}
	d.data = d.data[length:]
	return n
}

func (d *Decoder) signed() int64 {
	zigzag := d.unsigned()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

func (d *Decoder) upTo(most int) int {
	n := d.unsigned()
	if n > uint64(most) {
		d.failed = true
		return 0
	}
	return int(n)
}
