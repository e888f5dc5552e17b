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
	const room = 4 << 20 // bytes: an hour of a quiet level, or some minutes of a storm
	t := &tape{}
	t.file.Grow(room)
	t.recorder = replay.NewWriter(&t.file)
	return t
}

// Tape returns the replay file of the run so far, if [Flags.Taped] was set when it began.
// If the recording has stopped at a limit, it returns the part before that, and the error.
func (r *Run) Tape() ([]byte, error) {
	if r.tape == nil {
		return nil, errors.New("this run is not being recorded")
	}
	err := r.tape.recorder.Finish()
	return bytes.Clone(r.tape.file.Bytes()), err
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
