package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

const bytesPerCell = 4

// An inflater unpacks cells. It keeps its buffer and its costliest decoder, as
// an infinite map has thousands of chunks.
type inflater struct {
	zstd   zstdDecoder
	buffer [4096 * bytesPerCell]byte
}

// unpack fills dst and reads no further, so data that would swell is never unpacked.
func (f *inflater) unpack(dst []Cell, packed []byte, compression string, seen variety) error {
	stream, err := f.open(bytes.NewReader(packed), compression)
	if err != nil {
		return fmt.Errorf("cannot unpack the data: %w", err)
	}
	found := 0
	for found <= len(dst) && err == nil {
		var n int
		n, err = fill(stream, f.buffer[:min(len(f.buffer), (len(dst)-found+1)*bytesPerCell)])
		batch := dst[found:min(found+n/bytesPerCell, len(dst))]
		for i := range batch {
			batch[i] = Cell(binary.LittleEndian.Uint32(f.buffer[i*bytesPerCell:]))
		}
		if err := seen.add(batch); err != nil {
			return err
		}
		found += n / bytesPerCell
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s data is damaged: %w", compression, err)
	}
	return checkCount(found, len(dst))
}

// fill is io.ReadFull, except that a clean end stays apart from a cut-off stream.
func fill(stream io.Reader, buffer []byte) (n int, err error) {
	for n < len(buffer) && err == nil {
		var more int
		more, err = stream.Read(buffer[n:])
		n += more
	}
	return n, err
}

func (f *inflater) open(packed io.Reader, compression string) (stream io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		return gzip.NewReader(packed)
	case "zlib":
		return zlib.NewReader(packed)
	case "zstd":
		return f.zstd.open(packed)
	}
	return nil, fmt.Errorf("the compression %.40q is unknown; expected gzip, zlib or zstd", compression)
}
