// Package fileio reads and writes users' files. It reads text as people's editors
// and shells save it, so that every parser sees UTF-8 with plain line ends.
package fileio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// MaxSize is the most bytes that any file of a user's may have.
const MaxSize = 64 << 20

// ErrTooLarge refuses a file of more than [MaxSize].
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxSize>>20)

// Read returns a file's bytes as they are. It refuses a file over [MaxSize]
// before reading it. Its errors begin with the path.
func Read(path string) ([]byte, error) {
	data, err := read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, Cause(err))
	}
	return data, nil
}

// Cause drops the operation and path that the system puts before its reason.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var file bytes.Buffer
	if info, err := f.Stat(); err == nil {
		if info.Size() > MaxSize {
			return nil, ErrTooLarge
		}
		file.Grow(int(info.Size()) + bytes.MinRead)
	}
	_, err = file.ReadFrom(io.LimitReader(f, MaxSize+1)) // a pipe has no size to check first
	data := file.Bytes()
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	return data, err
}
