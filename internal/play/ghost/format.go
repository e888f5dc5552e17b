package ghost

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
)

// A stored track is deflated varints, two to a mark: how far x and then y are from where
// the two marks before would lead, each doubled to make room for a flag. A steady run or
// fall is then nearly all alike, which deflates well.
//
// The dashes follow the deflated part, where a game from before dashing does not look. They are
// varints too, which count the marks from each beginning or end of a dash to the next.

// mostBytes is what the longest track inflates to.
const mostBytes = mostMarks * 2 * binary.MaxVarintLen32

var errDamaged = errors.New("the ghost's track is damaged")

// An axis foresees each value from the two before it.
type axis struct{ at, speed int32 }

func (a *axis) pack(at int32, flag bool) int64 {
	n := int64(at-a.at-a.speed) << 1
	a.speed = at - a.at
	a.at = at
	if flag {
		n |= 1
	}
	return n
}

func (a *axis) unpack(n int64) (at int32, flag bool) {
	a.speed += int32(n >> 1)
	a.at += a.speed
	return a.at, n&1 == 1
}

// Bytes returns the track so far, or nil if the run has outlasted the recorder's room.
func (r *Recorder) Bytes() []byte {
	if len(r.marks) == mostMarks {
		return nil
	}
	var plain []byte
	var x, y axis
	for _, m := range r.marks {
		plain = binary.AppendVarint(binary.AppendVarint(plain, x.pack(m.x, m.left)), y.pack(m.y, m.grounded))
	}
	return appendDashes(deflate(plain), r.marks)
}

// deflate gives each part a block of its own, with codes that suit it.
func deflate(parts ...[]byte) []byte {
	// The level is a valid one and a buffer takes any write, so none of this can fail.
	var stored bytes.Buffer
	deflater, _ := flate.NewWriter(&stored, flate.BestCompression)
	for i, part := range parts {
		if i > 0 {
			_ = deflater.Flush()
		}
		_, _ = deflater.Write(part)
	}
	_ = deflater.Close()
	return stored.Bytes()
}

func appendDashes(stored []byte, marks []mark) []byte {
	dashing, since := false, 0
	for i, m := range marks {
		if m.dashing != dashing {
			stored = binary.AppendUvarint(stored, uint64(i-since))
			dashing = m.dashing
			since = i
		}
	}
	return stored
}

func readDashes(stored *bytes.Reader, marks []mark) error {
	dashing := false
	for len(marks) > 0 {
		count, err := binary.ReadUvarint(stored)
		if errors.Is(err, io.EOF) {
			count = uint64(len(marks))
		} else if err != nil || count >= uint64(len(marks)) {
			return errDamaged
		}
		for i := range count {
			marks[i].dashing = dashing
		}
		marks = marks[count:]
		dashing = !dashing
	}
	return nil
}

// Decode reads what [Recorder.Bytes] returned. Nothing at all is no run.
func Decode(stored []byte) (Track, error) {
	if len(stored) == 0 {
		return Track{}, nil
	}
	rest := bytes.NewReader(stored)
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(rest), mostBytes))
	if err != nil {
		return Track{}, errDamaged
	}
	var t Track
	var x, y axis
	for numbers := bytes.NewReader(plain); numbers.Len() > 0; {
		across, acrossErr := binary.ReadVarint(numbers)
		up, upErr := binary.ReadVarint(numbers)
		if acrossErr != nil || upErr != nil || len(t.marks) == mostMarks {
			return Track{}, errDamaged
		}
		var m mark
		m.x, m.left = x.unpack(across)
		m.y, m.grounded = y.unpack(up)
		t.marks = append(t.marks, m)
	}
	if err := readDashes(rest, t.marks); err != nil {
		return Track{}, err
	}
	return t, nil
}
