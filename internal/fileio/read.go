// Package fileio reads and writes users' files. It reads text as people's editors
// and shells save it, so that every parser sees UTF-8 with plain line ends.
package fileio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
)

// MaxSize is the most bytes that any file of a user's may have.
const MaxSize = 64 << 20

// ErrTooLarge refuses a file of more than [MaxSize].
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxSize>>20)

// Read returns a file's bytes as they are. It refuses a file over [MaxSize]
// before reading it. Its errors begin with the path.
func Read(from fs.FS, path string) ([]byte, error) {
	data, err := read(from, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, Cause(err))
	}
	return data, nil
}

// ReadOrdinary is [Read], but refuses a pipe or a device, which could block for ever.
func ReadOrdinary(from fs.FS, path string) ([]byte, error) {
	path = filepath.FromSlash(path)
	if IsSpecial(from, path) {
		return nil, fmt.Errorf("%s: not an ordinary file", path)
	}
	return Read(from, path)
}

// OrdinaryReader returns [ReadOrdinary] as a function of the path alone.
func OrdinaryReader(from fs.FS) func(path string) ([]byte, error) {
	return func(path string) ([]byte, error) { return ReadOrdinary(from, path) }
}

// IsSpecial reports whether a path leads to something that is no ordinary file, such as a
// pipe, a device or a folder.
func IsSpecial(from fs.FS, path string) bool {
	info, err := fs.Stat(from, path)
	return err == nil && !info.Mode().IsRegular()
}

// List returns the names of the files in a folder, in order, without its folders.
func List(from fs.FS, dir string) (names []string, err error) {
	entries, err := fs.ReadDir(from, dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, Cause(err))
	}
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}

// Cause drops the operation and path that the system puts before its reason.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

func read(from fs.FS, path string) ([]byte, error) {
	f, err := from.Open(path)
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
