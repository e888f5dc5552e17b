// Package fileio reads and writes users' files. It reads text as people's editors
// and shells save it, so that every parser sees clean UTF-8 with plain line ends.
package fileio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxSize is the most bytes that any file of a user's may have.
const MaxSize = 64 << 20

// Read returns a file's bytes as they are. It refuses a file over [MaxSize]
// before reading it. Its errors begin with the path.
func Read(path string) ([]byte, error) {
	data, err := read(path)
	if err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	tooLarge := fmt.Errorf("the file is larger than the limit of %d MiB", MaxSize>>20)
	var file bytes.Buffer
	if info, err := f.Stat(); err == nil {
		if info.Size() > MaxSize {
			return nil, tooLarge
		}
		file.Grow(int(info.Size()) + bytes.MinRead)
	}
	_, err = file.ReadFrom(io.LimitReader(f, MaxSize+1)) // a pipe has no size to check first
	data := file.Bytes()
	if len(data) > MaxSize {
		return nil, tooLarge
	}
	return data, err
}

// Decode turns UTF-16 into UTF-8, drops a byte-order mark, and ends every line
// with a line feed alone.
func Decode(data []byte) []byte {
	if order := UTF16Order(data); order != nil {
		data = fromUTF16(data, order == binary.BigEndian)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	text := make([]byte, 0, len(data))
	var last byte
	for _, b := range data {
		if b == '\r' {
			text = append(text, '\n')
		} else if b != '\n' || last != '\r' {
			text = append(text, b)
		}
		last = b
	}
	return text
}

// fromUTF16 makes no list of runes on the way, which would take six times the
// file's size. Half a surrogate pair becomes U+FFFD.
func fromUTF16(data []byte, bigEndian bool) []byte {
	const unitSize, mostBytes = 2, 3 // of a code unit, in UTF-16 and in UTF-8
	unit := func(at int) rune {
		if bigEndian {
			return rune(binary.BigEndian.Uint16(data[at:]))
		}
		return rune(binary.LittleEndian.Uint16(data[at:]))
	}
	text := make([]byte, 0, len(data)/unitSize*mostBytes)
	for at := 0; at+unitSize <= len(data); at += unitSize {
		r := unit(at)
		if next := at + unitSize; utf16.IsSurrogate(r) && next+unitSize <= len(data) {
			if r = utf16.DecodeRune(r, unit(next)); r != utf8.RuneError {
				at = next
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}

// UTF16Order recognises UTF-16 by its mark or, as all our formats begin with an
// ASCII character, by the zero half of the first one. It is nil for other text.
func UTF16Order(data []byte) binary.ByteOrder {
	if len(data) < 2 {
		return nil
	}
	switch a, b := data[0], data[1]; {
	case a == 0xFF && b == 0xFE, a != 0 && b == 0:
		return binary.LittleEndian
	case a == 0xFE && b == 0xFF, a == 0 && b != 0:
		return binary.BigEndian
	}
	return nil
}
