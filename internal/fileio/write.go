package fileio

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// NewFileMode is the permissions of a new file, less the user's umask.
const NewFileMode = 0o666

const maxLinks = 40 // the longest chain of symbolic links, as on Linux

// Write creates or replaces the file at path, so that a crash or a full disk leaves
// either the old contents or the new. An existing file keeps its permissions, a
// read-only one is refused, and a symbolic link stays a link to the new contents.
// Its errors begin with the path.
func Write(path string, data []byte) error {
	err := write(path, data)
	if err == nil {
		return nil
	}
	// The system's error may name the temporary file, which the user never asked for.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("%s: %w", path, err)
}

func write(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		// A pipe or a device, such as /dev/stdout, must be written to, not replaced.
		return os.WriteFile(path, data, NewFileMode)
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	target, err := Target(path)
	if err != nil {
		return err
	}
	// Only a rename within one folder is sure to be atomic.
	temporary := filepath.Join(filepath.Dir(target), fmt.Sprintf(".%x.tmp", rand.Uint64()))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, NewFileMode)
	if err != nil {
		return err
	}
	if err = fill(f, data, old); err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// fill gives f the permissions of old, if any, writes data through to the disk
// and closes f.
func fill(f *os.File, data []byte, old fs.FileInfo) error {
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // fails only on disks that have no permissions to keep
	}
	_, err := f.Write(data)
	return cmp.Or(err, f.Sync(), f.Close())
}

// Target follows symbolic links to the file that saving path would change. That
// file need not exist, but its folder must.
func Target(path string) (string, error) {
	for range maxLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // it is not a link
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link
		}
	}
	return "", errors.New("too many levels of symbolic links")
}
