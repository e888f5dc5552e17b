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

// Read is like the function [Read]. Files that are picked one by one have lost their
// folders, so a path that is not held means the one file of its name, in any letter case.
func (b Bundle) Read(file string) ([]byte, error) {
	if b == nil {
		return Read(file)
	}
	if data, ok := b[clean(file)]; ok {
		return data, nil
	}
	var namesakes [][]byte
	name := path.Base(clean(file))
	for held, data := range b {
		if strings.EqualFold(path.Base(held), name) {
			namesakes = append(namesakes, data)
		}
	}
	if len(namesakes) != 1 {
		return nil, fmt.Errorf("%s: %w", file, fs.ErrNotExist)
	}
	return namesakes[0], nil
}

// ReadOrdinary is [Bundle.Read], but refuses a pipe or a device, which could block for ever.
func (b Bundle) ReadOrdinary(file string) ([]byte, error) {
	if file = filepath.FromSlash(file); b == nil {
		if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s: not an ordinary file", file)
		}
	}
	return b.Read(file)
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
