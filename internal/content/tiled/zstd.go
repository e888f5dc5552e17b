package tiled

import (
	"io"

	"github.com/klauspost/compress/zstd"
)

// A zstdDecoder is made when a layer first needs it, and serves the rest. With a
// concurrency of 1 it starts no goroutine, so it needs no closing.
type zstdDecoder struct{ decoder *zstd.Decoder }

func (z *zstdDecoder) open(packed io.Reader) (stream io.Reader, err error) {
	if z.decoder == nil {
		const window = 64 << 20 // enough for maxCells
		z.decoder, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(window))
		if err != nil {
			return nil, err
		}
	}
	return z.decoder, z.decoder.Reset(packed)
}
