package run

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"kniferunner/internal/fileio"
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
		return fmt.Errorf("%s: cannot write the %s file: %w", path, flag, fileio.Cause(err))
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
		if target, err := fileio.Target(path); err == nil {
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
		target, err := fileio.Target(path)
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
