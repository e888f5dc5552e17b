package run

import (
	"cmp"

	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/trace"
)

// A mark says how far the tape, the recording and the trace had got at some tick.
type mark struct {
	tape, record replay.Mark
	trace        trace.Mark

	tapeBytes               int
	recordBytes, traceBytes int64
}

func (r *Run) mark() (m mark) {
	m.tape = r.tape.recorder.Mark()
	m.tapeBytes = r.tape.file.Len()
	o := r.outputs
	if o.recorder != nil {
		m.record = o.recorder.Mark()
		m.recordBytes = o.recordFile.length
	}
	if o.tracer != nil {
		m.trace = o.tracer.Mark()
		m.traceBytes = o.traceFile.length
	}
	return m
}

// cutBack takes back all that has been written since a mark. A pipe cannot, and then nothing changes.
func (r *Run) cutBack(m mark) error {
	o := r.outputs
	if err := cmp.Or(o.recordFile.truncate(o.recordFile.length), o.traceFile.truncate(o.traceFile.length)); err != nil {
		return err
	}
	r.tape.recorder.CutBack(m.tape)
	r.tape.file.Truncate(m.tapeBytes)
	if o.recorder != nil {
		o.recorder.CutBack(m.record)
	}
	if o.tracer != nil {
		o.tracer.CutBack(m.trace)
	}
	return cmp.Or(o.recordFile.truncate(m.recordBytes), o.traceFile.truncate(m.traceBytes))
}
