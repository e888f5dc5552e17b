package fileset

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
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

// A Budget counts files towards the limits, before any is read. The zero value has counted none.
type Budget struct{ files, bytes uint64 }

// Spend counts a file of a size in bytes. Its error begins with the name.
func (b *Budget) Spend(name string, size uint64) error {
	b.files++
	b.bytes += size
	switch {
	case size > fileio.MaxSize:
		return fmt.Errorf("%s: %w", name, fileio.ErrTooLarge)
	case b.files > mostFiles:
		return fmt.Errorf("%s: there are more files than the limit of %d", name, mostFiles)
	case b.bytes > mostBytes:
		return fmt.Errorf("%s: the files together are larger than the limit of %d MiB", name, mostBytes>>20)
	}
	return nil
}

// unzip unpacks a zip into memory, as if it were a folder of its name.
func unzip(name string, data []byte) (fileio.Memory, error) {
	const encrypted = 1 // among an entry's flags
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: it is cut off, damaged or not a zip", name)
	}
	var budget Budget
	entries := map[string]*zip.File{}
	for _, entry := range archive.File {
		inside := path.Clean(strings.ReplaceAll(nameOf(entry), `\`, "/"))
		switch {
		case !fs.ValidPath(inside):
			return nil, fmt.Errorf("%s: the path %s leads out of the zip", name, suggest.Quote(entry.Name))
		case entry.Flags&encrypted != 0:
			return nil, fmt.Errorf("%s: it has a password; zip the files again without one", name)
		case entry.Mode().IsRegular():
			file := path.Join(name, inside)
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

func pack(files fileio.Memory) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files.Paths() {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file, Method: zip.Deflate, Modified: time.Now()})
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
