// Package archive reads and writes zips, in memory and within limits.
package archive

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
)

// The limits on files that are opened together into memory.
const (
	mostFiles = 10_000
	mostBytes = 2 * fileio.MaxSize // as for a map with all its files
)

// ErrDamaged refuses a zip whose list of files cannot be read.
var ErrDamaged = errors.New("it is cut off, damaged or not a zip")

// A Budget counts files towards the limits, before any is read. The zero value has counted none.
type Budget struct {
	Bytes uint64 // This is a lower limit than the usual one for all the files together, or 0.

	files, spent uint64
}

// Spend counts a file of a size in bytes. Its error begins with the name.
func (b *Budget) Spend(name string, size uint64) error {
	b.files++
	b.spent += size
	limit := cmp.Or(b.Bytes, mostBytes)
	switch {
	case size > fileio.MaxSize:
		return fmt.Errorf("%s: %w", name, fileio.ErrTooLarge)
	case b.files > mostFiles:
		return fmt.Errorf("%s: there are more files than the limit of %d", name, mostFiles)
	case b.spent > limit:
		return fmt.Errorf("%s: the files together are larger than the limit of %d MiB", name, limit>>20)
	}
	return nil
}

// IsZip goes by a file's name.
func IsZip(file string) bool { return strings.EqualFold(filepath.Ext(file), ".zip") }

// Unzip unpacks a zip into memory, as if it were a folder of its name.
func Unzip(name string, data []byte, budget Budget) (fileio.Memory, error) {
	const encrypted = 1 // among an entry's flags
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, ErrDamaged)
	}
	entries := map[string]*zip.File{}
	for _, entry := range archive.File {
		inside := path.Clean(strings.ReplaceAll(nameOf(entry), `\`, "/"))
		switch {
		case !fs.ValidPath(inside):
			return nil, fmt.Errorf("%s: the path %s leads out of the zip", name, suggest.Quote(entry.Name))
		case entry.Flags&encrypted != 0:
			return nil, fmt.Errorf("%s: it has a password; zip the files again without one", name)
		case entry.Mode().IsRegular():
			file := path.Join(filepath.ToSlash(name), inside)
			if err := budget.Spend(file, entry.UncompressedSize64); err != nil {
				return nil, err
			}
			entries[file] = entry
		}
	}
	files := fileio.Memory{}
	for file, entry := range entries {
		if files[file], err = inflate(entry); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return files, nil
}

// nameOf returns an entry's name in composed UTF-8. Windows writes names in a DOS code
// page. The format's own is 437, and western Europe's 850 has that one's accented letters
// in the same places.
func nameOf(entry *zip.File) string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // Every byte has a character.
	}
	return norm.NFC.String(name)
}

// inflate relies on package zip, which fails as soon as an entry outgrows its declared size.
func inflate(entry *zip.File) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	return data, errors.Join(err, r.Close())
}

// Zip packs files. The same files always give the same bytes, as they get no true date.
func Zip(files fileio.Memory) ([]byte, error) {
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	for _, file := range files.Paths() {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file, Method: zip.Deflate, Modified: date})
		if err == nil {
			_, err = w.Write(files[file])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
