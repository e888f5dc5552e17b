package run

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"kniferunner/internal/atomicfile"
	"kniferunner/internal/replay"
	"kniferunner/internal/trace"
)

// CheckOutput returns an error if the file that a flag names for writing is one of
// the others, or cannot be written. It changes nothing, and allows an empty path.
func CheckOutput(flag, path string, others []string) error {
	if path == "" {
		return nil
	}
	for _, other := range others {
		if other != "" && sameFile(path, other) {
			return &UsageError{fmt.Sprintf("%s would overwrite %s, which this command also uses; give it another file", flag, other)}
		}
	}
	if err := tryWriting(path); err != nil {
		return fmt.Errorf("%s: cannot write the %s file: %w", path, flag, cause(err))
	}
	return nil
}

func sameFile(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	if aErr == nil || bErr == nil {
		return aErr == nil && bErr == nil && aInfo.Mode().IsRegular() && os.SameFile(aInfo, bInfo)
	}
	place := func(path string) string { // of a file that is yet to be made
		if target, err := atomicfile.Target(path); err == nil {
			path = target
		}
		if whole, err := filepath.Abs(path); err == nil {
			return whole
		}
		return path
	}
	return place(a) == place(b)
}

func tryWriting(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		target, err := atomicfile.Target(path)
		if err != nil {
			return err
		}
		probe, err := os.CreateTemp(filepath.Dir(target), ".probe")
		if err != nil {
			return err
		}
		return errors.Join(probe.Close(), os.Remove(probe.Name()))
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil // opening a pipe just to look would end it for its reader
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}

// cause drops the operation and path that the system puts before its reason.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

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
			if err := atomicfile.Write(o.path, o.held.Bytes()); err != nil {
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
	return fmt.Errorf("%s: %w", o.path, cause(err))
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
		if err := o.recorder.Begin(r.beginning); err != nil && !o.recordFile.begun {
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
		o.recorder.Checkpoint(o.run.world)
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
