// Package textfile reads text as people's editors and shells save it, so that
// every parser sees clean UTF-8 with plain line ends.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf16"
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
	if info, err := f.Stat(); err == nil && info.Size() > MaxSize {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1)) // a pipe has no size to check first
	if len(data) > MaxSize {
		return nil, tooLarge
	}
	return data, err
}

// Decode turns UTF-16 into UTF-8, drops a byte-order mark, and ends every line
// with a line feed alone.
func Decode(data []byte) []byte {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
}

// utf16Order recognises UTF-16 by its mark or, as all our formats begin with an
// ASCII character, by the zero half of the first one.
func utf16Order(data []byte) binary.ByteOrder {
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
