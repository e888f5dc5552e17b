package fileio

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Bundle is files held in memory, such as a zip's or those given to a web page, by
// their clean paths with forward slashes. Nothing that is read through one comes from
// outside it. The nil Bundle stands for the disk.
type Bundle map[string][]byte

func clean(file string) string { return path.Clean(filepath.ToSlash(file)) }

// Has reports whether a file of just this path is held in memory.
func (b Bundle) Has(file string) bool {
	_, ok := b[clean(file)]
	return ok
}

// SameName reports whether two names or paths differ only as file systems let them: in
// letter case, or in whether an accent is a character of its own, as it is on a Mac.
func SameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

// Read is like the function [Read], but finds a path by [SameName]. Files that are picked one
// by one have lost their folders, so a path that is not held means the one file of its name.
func (b Bundle) Read(file string) ([]byte, error) {
	if b == nil {
		return Read(file)
	}
	wanted := clean(file)
	if data, ok := b[wanted]; ok {
		return data, nil
	}
	var found []string
	for held := range b {
		if SameName(path.Base(held), path.Base(wanted)) {
			found = append(found, held)
		}
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(held string) bool { return !SameName(held, wanted) })
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	}
	return b[found[0]], nil
}

// ReadOrdinary is [Bundle.Read], but refuses a pipe or a device, which could block for ever.
func (b Bundle) ReadOrdinary(file string) ([]byte, error) {
	file = filepath.FromSlash(file)
	if b.IsSpecial(file) {
		return nil, fmt.Errorf("%s: not an ordinary file", file)
	}
	return b.Read(file)
}

// IsSpecial reports whether a path leads to something on the disk that is no ordinary
// file, such as a pipe, a device or a folder.
func (b Bundle) IsSpecial(file string) bool {
	if b != nil {
		return false
	}
	info, err := os.Stat(file)
	return err == nil && !info.Mode().IsRegular()
}

// Paths returns those of the files that are held, in order.
func (b Bundle) Paths() []string { return slices.Sorted(maps.Keys(b)) }

// List returns the names of the files in a folder, in order, without its folders.
func (b Bundle) List(dir string) (names []string, err error) {
	if b != nil {
		for _, file := range b.Paths() {
			if path.Dir(file) == clean(dir) {
				names = append(names, path.Base(file))
			}
		}
		return names, nil
	}
	entries, err := os.ReadDir(dir)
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
