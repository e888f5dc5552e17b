package release

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// These are from the binary format of WebAssembly.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	segmentOpening = "\x00\x41" // It is active in the one memory, at an i32.const.
	segmentClosing = "\x0b"
)

var errWasm = errors.New("the compiled game is not WebAssembly as Go writes it")

// longGap is the length at which a run of zeros is left out. Go's data has a gap of megabytes,
// which a browser would have to unpack and copy.
const longGap = 1 << 16

// joinData returns a module whose data is a few segments. Go's linker leaves out runs of zeros by
// cutting the data into 100,000 segments, whose addresses take 200 kB more to download than the zeros do.
func joinData(wasm []byte) ([]byte, error) {
	r := wasmReader{rest: wasm}
	joined := slices.Clone(r.take(wasmHeaderSize))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			segments := wasmReader{rest: section}
			section = segments.join()
			r.failed = r.failed || segments.failed
		}
		joined = appendSized(binary.AppendUvarint(joined, id), section)
	}
	if r.failed {
		return nil, errWasm
	}
	return joined, nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A wasmReader has nothing left once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

// join reads a data section, and returns one that is cut only at its long gaps.
func (r *wasmReader) join() []byte {
	var memory []byte
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(segmentOpening)
		address := int(r.number()) // It is signed, but never negative.
		r.expect(segmentClosing)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return segmentsOf(memory)
}

// segmentsOf returns the data section that fills a memory.
func segmentsOf(memory []byte) []byte {
	var segments []byte
	count, gap := uint64(0), make([]byte, longGap)
	for rest := memory; len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		segments = appendAddress(append(segments, segmentOpening...), len(memory)-len(rest))
		segments = appendSized(append(segments, segmentClosing...), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}

// appendAddress writes a signed LEB128, in which the second bit of the last byte is the sign.
func appendAddress(to []byte, address int) []byte {
	const sign, more = 0x40, 0x80
	to = binary.AppendUvarint(to, uint64(address))
	if last := &to[len(to)-1]; *last&sign != 0 {
		*last |= more
		return append(to, 0)
	}
	return to
}

func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	r.require(size > 0)
	r.take(uint64(max(size, 0)))
	return n
}

func (r *wasmReader) take(size uint64) (taken []byte) {
	if r.require(size <= uint64(len(r.rest))) {
		taken = r.rest[:size]
		r.rest = r.rest[size:]
	}
	return taken
}

func (r *wasmReader) expect(text string) {
	r.require(bytes.Equal(r.take(uint64(len(text))), []byte(text)))
}

func (r *wasmReader) require(ok bool) bool {
	if !ok {
		*r = wasmReader{failed: true}
	}
	return ok
}
