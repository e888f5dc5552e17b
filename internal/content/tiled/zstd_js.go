package tiled

import (
	"errors"
	"io"
)

// A browser reads only the built-in maps, so its download leaves the decoder out.
type zstdDecoder struct{}

func (zstdDecoder) open(io.Reader) (io.Reader, error) {
	return nil, errors.New("the web build cannot read zstd; save the map's layers as CSV, gzip or zlib")
}
