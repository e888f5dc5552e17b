package run

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/trace"
)

// An output is a file that can be closed and later carried on. What is written
// while it is closed is held, so that its first contents replace an older file in
// one step.
type output struct {
	path  string
	file  *os.File
	held  bytes.Buffer
	begun bool
}

func (o *output) Write(data []byte) (int, error) {
	if o.file == nil {
		return o.held.Write(data)
	}
	return o.file.Write(data)
}

func (o *output) open() (err error) {
	if o.path == "" || o.file != nil {
		return nil
	}
	if o.file = standardStream(o.path); o.file == nil {
		if info, err := os.Stat(o.path); !o.begun && (err != nil || info.Mode().IsRegular()) {
			if err := fileio.Write(o.path, o.held.Bytes()); err != nil {
				return err
			}
			o.held.Reset()
		}
		o.file, err = os.OpenFile(o.path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if o.begun = true; err == nil {
		_, err = o.held.WriteTo(o.file)
	}
	return o.named(err)
}

// standardStream returns standard output or error if a path such as /dev/stdout
// leads there. Opened a second time, it would be written over by the summary.
func standardStream(path string) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		a, aErr := os.Stat(path)
		b, bErr := stream.Stat()
		if aErr == nil && bErr == nil && os.SameFile(a, b) {
			return stream
		}
	}
	return nil
}

// close returns an earlier error of writing, or else any of its own.
func (o *output) close(earlier error) error {
	file := o.file
	if o.file = nil; file == nil {
		return nil
	}
	if file == os.Stdout || file == os.Stderr {
		return o.named(earlier)
	}
	return o.named(cmp.Or(earlier, file.Close()))
}

func (o *output) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", o.path, fileio.Cause(err))
}

// outputs are the trace and the recording of a process. They follow one run at a time.
type outputs struct {
	recordFile, traceFile output
	recorder              *replay.Writer // nil without -record
	tracer                *trace.Writer  // nil without -trace
	run                   *Run
}

// follow leaves the last run for a new one.
func (o *outputs) follow(r *Run, recordPath, tracePath string) error {
	o.leave()
	if recordPath != "" && o.recorder == nil {
		o.recordFile.path, o.recorder = recordPath, replay.NewWriter(&o.recordFile)
	}
	if tracePath != "" && o.tracer == nil {
		o.traceFile.path, o.tracer = tracePath, trace.NewWriter(&o.traceFile)
	}
	// Once there is a file, the game goes on if recording fails, and Close tells of it.
	if o.recorder != nil {
		if err := o.recorder.Begin(r.beginning, r.live); err != nil && !o.recordFile.begun {
			return o.recordFile.named(err)
		}
	}
	if err := o.recordFile.open(); err != nil {
		return err
	}
	if err := o.traceFile.open(); err != nil {
		return errors.Join(err, o.close())
	}
	o.run, r.outputs = r, o
	return nil
}

func (o *outputs) leave() {
	if o.run == nil {
		return
	}
	if o.recorder != nil {
		o.recorder.Checkpoint()
	}
	o.run.outputs, o.run = &outputs{}, nil
}

func (o *outputs) close() error {
	o.leave()
	var recordErr, traceErr error
	if o.recorder != nil {
		recordErr = o.recordFile.close(o.recorder.Finish())
	}
	if o.tracer != nil {
		traceErr = o.traceFile.close(o.tracer.Flush())
	}
	return errors.Join(recordErr, traceErr)
}
