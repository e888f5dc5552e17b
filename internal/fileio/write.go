package fileio

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// NewFileMode is the permissions of a new file, less the user's umask.
const NewFileMode = 0o666

// Write creates or replaces the file at path. A crash or a full disk leaves an existing file
// with either its old contents or the new. It keeps its permissions, a read-only one is
// refused, and a symbolic link stays a link to the new contents. Errors begin with the path.
func Write(path string, data []byte) error {
	if err := write(path, data); err != nil {
		return fmt.Errorf("%s: %w", path, Cause(err))
	}
	return nil
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return create(path, data)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		// A pipe or a device, such as /dev/stdout, must be written to, not replaced.
		return os.WriteFile(path, data, NewFileMode)
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	return replace(path, data)
}

// create writes in place, as there are no old contents to lose, and package atomic would
// make a file that only its owner can read.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, NewFileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		RemoveTarget(path)
	}
	return err
}

func replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		// The error wraps nothing, and names a temporary file before the system's reason.
		parts := strings.Split(err.Error(), ": ")
		return errors.New(parts[len(parts)-1])
	}
	return nil
}

// RemoveTarget removes the file that a path leads to, if it can, and leaves any link to it.
func RemoveTarget(path string) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		_ = os.Remove(target) // At worst an unfinished file stays.
	}
}
