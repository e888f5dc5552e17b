package ghost

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"slices"
)

// A sketch is deflated varints: the size of a cell, and each track's number of strokes. Then come the
// lengths and stances of all strokes, all their steps across, all their steps up, and the bulges of
// those in the air. Like is beside like, which deflates best.

// Sketch returns some tracks as closely as a size in bytes allows. If even the roughest sketch is too
// large, each track keeps only its beginning.
func Sketch(tracks []Track, size int) []byte {
	tolerances := []int32{2, 3, 4, 6, 8, 12, 16, 20, 24} // steps
	var sketch []byte
	var p pen
	traced := make([][]stroke, len(tracks))
	for _, tolerance := range tolerances {
		p = pen{tolerance: tolerance}
		for i, t := range tracks {
			traced[i] = p.trace(t.marks)
		}
		sketch = writeSketch(traced, p.cell())
		if len(sketch) <= size {
			return sketch
		}
	}
	for len(sketch) > size && shortenLongest(traced) {
		sketch = writeSketch(traced, p.cell())
	}
	return sketch
}

// shortenLongest takes the end off the tracks that have the most strokes. It reports whether there were any.
func shortenLongest(traced [][]stroke) bool {
	most := 0
	for _, strokes := range traced {
		most = max(most, len(strokes))
	}
	for i, strokes := range traced {
		traced[i] = strokes[:min(len(strokes), most*15/16)]
	}
	return most > 0
}

func writeSketch(traced [][]stroke, cell int32) []byte {
	lengths := binary.AppendUvarint(nil, uint64(cell))
	for _, strokes := range traced {
		lengths = binary.AppendUvarint(lengths, uint64(len(strokes)))
	}
	var across, up, bulges []byte
	for _, s := range slices.Concat(traced...) {
		lengths = binary.AppendUvarint(lengths, uint64((s.marks-1)*int32(stances)+int32(s.stance)))
		across = binary.AppendVarint(across, int64(s.across))
		up = binary.AppendVarint(up, int64(s.up))
		if s.stance == inAir {
			bulges = binary.AppendVarint(bulges, int64(s.bulge))
		}
	}
	return deflate(lengths, across, append(up, bulges...))
}

// A numberReader gives 0 after its first failure.
type numberReader struct {
	*bytes.Reader
	failed bool
}

func (r *numberReader) below(limit int32) int32 {
	n, err := binary.ReadUvarint(r)
	r.failed = r.failed || err != nil || n >= uint64(limit)
	if r.failed {
		return 0
	}
	return int32(n)
}

func (r *numberReader) signed() int32 {
	n, err := binary.ReadVarint(r)
	r.failed = r.failed || err != nil
	return int32(n)
}

// ReadSketch returns the tracks of a [Sketch], given how many there are.
func ReadSketch(sketch []byte, count int) ([]Track, error) {
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(sketch)), mostBytes))
	if err != nil {
		return nil, errDamaged
	}
	r := &numberReader{Reader: bytes.NewReader(plain)}
	cell := r.below(stepsToMetre + 1)
	counts, total := make([]int32, count), int32(0)
	for i := range counts {
		counts[i] = r.below(mostMarks + 1)
		total += counts[i]
	}
	strokes := readStrokes(r, total)
	if r.failed {
		return nil, errDamaged
	}
	tracks := make([]Track, count)
	for i, n := range counts {
		tracks[i] = trackOf(strokes[:n], cell)
		strokes = strokes[n:]
	}
	return tracks, nil
}

func readStrokes(r *numberReader, count int32) []stroke {
	strokes := make([]stroke, count)
	for i := range strokes {
		n := r.below(longestStroke * int32(stances))
		strokes[i] = stroke{marks: n/int32(stances) + 1, stance: stance(n) % stances}
	}
	for i := range strokes {
		strokes[i].across = r.signed()
	}
	for i := range strokes {
		strokes[i].up = r.signed()
	}
	for i := range strokes {
		if strokes[i].stance == inAir {
			strokes[i].bulge = r.signed()
		}
	}
	return strokes
}

func trackOf(strokes []stroke, cell int32) (t Track) {
	var from mark
	for _, s := range strokes {
		for i := int32(1); i <= s.marks && len(t.marks) < mostMarks; i++ {
			t.marks = append(t.marks, s.at(from, i, cell))
		}
		from = s.at(from, s.marks, cell)
	}
	return t
}
