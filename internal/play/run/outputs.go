package run

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/trace"
)

// An output is a file that can be closed and later carried on. What is written
// while it is closed is held, so that an older file is left alone until there is
// something to put in its place.
type output struct {
	path   string
	file   *os.File
	held   bytes.Buffer
	begun  bool
	length int64 // It counts what is held too.
}

func (o *output) Write(data []byte) (int, error) {
	o.length += int64(len(data))
	if o.file == nil {
		return o.held.Write(data)
	}
	return o.file.Write(data)
}

// truncate cuts an open file back to a length, and goes on from there.
func (o *output) truncate(length int64) error {
	if o.file == nil {
		return nil
	}
	if err := o.file.Truncate(length); err != nil {
		return fmt.Errorf("%s cannot be cut back; write to a plain file: %w", o.path, fileio.Cause(err))
	}
	o.length = length
	_, err := o.file.Seek(length, io.SeekStart)
	return o.named(err)
}

func (o *output) open() error {
	if o.path == "" || o.file != nil {
		return nil
	}
	mode := os.O_TRUNC
	if o.begun {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(o.path, os.O_WRONLY|os.O_CREATE|mode, fileio.NewFileMode)
	if err != nil {
		return o.named(err)
	}
	o.file = file
	o.begun = true
	_, err = o.held.WriteTo(file)
	return o.named(err)
}

// close returns an earlier error of writing, or else any of its own.
func (o *output) close(earlier error) error {
	if o.file == nil {
		return nil
	}
	err := o.file.Close()
	o.file = nil
	return o.named(cmp.Or(earlier, err))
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
		o.recordFile.path = recordPath
		o.recorder = replay.NewWriter(&o.recordFile)
	}
	if tracePath != "" && o.tracer == nil {
		o.traceFile.path = tracePath
		o.tracer = trace.NewWriter(&o.traceFile)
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
	o.run = r
	r.outputs = o
	return nil
}

func (o *outputs) leave() {
	if o.run == nil {
		return
	}
	if o.recorder != nil {
		o.recorder.Checkpoint()
	}
	o.run.outputs = &outputs{}
	o.run = nil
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
