package fileio

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Memory is an [fs.FS] of files held in memory, such as a zip's or those given to a web page,
// by their clean paths with forward slashes. Nothing that is read through it comes from
// outside it. Like [Disk], it takes a path as a user wrote it. It has no entries for folders.
type Memory map[string][]byte

func clean(file string) string { return path.Clean(filepath.ToSlash(file)) }

// Has reports whether a file of just this path is held.
func (m Memory) Has(file string) bool {
	_, ok := m[clean(file)]
	return ok
}

// Paths returns the paths of the files, in order.
func (m Memory) Paths() []string { return slices.Sorted(maps.Keys(m)) }

// Size returns the bytes in all the files together.
func (m Memory) Size() (size int) {
	for _, data := range m {
		size += len(data)
	}
	return size
}

// SameName reports whether two names or paths differ only as file systems let them: in
// letter case, or in whether an accent is a character of its own, as it is on a Mac.
func SameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

// Open finds a path by [SameName]. Files that are picked one by one have lost their
// folders, so a path that is not held means the one file of its name.
func (m Memory) Open(file string) (fs.File, error) {
	wanted := clean(file)
	if m.Has(wanted) {
		return m.file(wanted), nil
	}
	var found []string
	for held := range m {
		if SameName(path.Base(held), path.Base(wanted)) {
			found = append(found, held)
		}
	}
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(held string) bool { return !SameName(held, wanted) })
	}
	if len(found) != 1 {
		return nil, &fs.PathError{Op: "open", Path: file, Err: fs.ErrNotExist}
	}
	return m.file(found[0]), nil
}

// ReadDir returns the files that lie directly in a folder, in order.
func (m Memory) ReadDir(dir string) ([]fs.DirEntry, error) {
	var entries []fs.DirEntry
	for _, held := range m.Paths() {
		if path.Dir(held) == clean(dir) {
			entries = append(entries, fs.FileInfoToDirEntry(m.file(held)))
		}
	}
	return entries, nil
}

func (m Memory) file(held string) memoryFile {
	return memoryFile{bytes.NewReader(m[held]), path.Base(held)}
}

// A memoryFile is both an [fs.File] and its [fs.FileInfo].
type memoryFile struct {
	*bytes.Reader
	name string
}

func (f memoryFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f memoryFile) Name() string               { return f.name }
func (memoryFile) Close() error                 { return nil }
func (memoryFile) Mode() fs.FileMode            { return 0o444 }
func (memoryFile) ModTime() time.Time           { return time.Time{} }
func (memoryFile) IsDir() bool                  { return false }
func (memoryFile) Sys() any                     { return nil }
