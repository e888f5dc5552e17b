package run

import (
	"bytes"
	"errors"

	"kniferunner/internal/play/replay"
)

// A tape is a run's own recording, in memory.
type tape struct {
	file     bytes.Buffer
	recorder *replay.Writer
}

func newTape() *tape {
	const room = 1 << 20 // bytes: hours of keys, or a quarter of an hour of restless aim
	t := &tape{}
	t.file.Grow(room)
	t.recorder = replay.NewWriter(&t.file)
	return t
}

// Tape returns the replay file of the run so far, if [Flags.Taped] was set when it began.
func (r *Run) Tape() ([]byte, error) {
	if r.tape == nil {
		return nil, errors.New("this run is not being recorded")
	}
	r.tape.recorder.Checkpoint(r.world)
	if err := r.tape.recorder.Finish(); err != nil {
		return nil, err
	}
	return bytes.Clone(r.tape.file.Bytes()), nil
}

// recorders yields that of -record and that of the tape, if there are such.
func (r *Run) recorders(yield func(*replay.Writer) bool) {
	if r.outputs.recorder != nil && !yield(r.outputs.recorder) {
		return
	}
	if r.tape != nil {
		yield(r.tape.recorder)
	}
}
