package run

import (
	"slices"

	"kniferunner/internal/play/track"
)

// A film is the end of a run's track. A rewind shows it backwards, which costs far less than
// bringing the world to each of those ticks.
type film struct {
	chunks     []filmChunk
	data       []byte // It has the chunks' bytes, end to end.
	first, end int    // It has the frames from the tick first up to the tick end.
}

type filmChunk struct {
	key           bool
	frames, bytes int
}

func newFilm() film {
	const chunks, bytes = 256, 1 << 20 // This is room for a minute of a storm.
	return film{chunks: make([]filmChunk, 0, chunks), data: make([]byte, 0, bytes)}
}

// begin empties the film. The next chunk must be a key, and begin at a tick.
func (f *film) begin(tick int) {
	*f = film{chunks: f.chunks[:0], data: f.data[:0], first: tick, end: tick}
}

func (f *film) add(c track.Chunk) {
	f.chunks = append(f.chunks, filmChunk{c.Key, c.Frames, len(c.Data)})
	f.data = append(f.data, c.Data...)
	f.end += c.Frames
}

// dropBefore drops the chunks that come before the last key at or before a tick.
func (f *film) dropBefore(tick int) {
	var chunks, bytes int
	start, offset := f.first, 0
	for i, c := range f.chunks {
		if c.key && start <= tick {
			chunks = i
			bytes = offset
			f.first = start
		}
		start += c.frames
		offset += c.bytes
	}
	f.chunks = slices.Delete(f.chunks, 0, chunks)
	f.data = slices.Delete(f.data, 0, bytes)
}

// cutBack drops the frames after a tick, at which a chunk ends.
func (f *film) cutBack(tick int) {
	for len(f.chunks) > 0 && f.end > tick+1 {
		last := f.chunks[len(f.chunks)-1]
		f.chunks = f.chunks[:len(f.chunks)-1]
		f.data = f.data[:len(f.data)-last.bytes]
		f.end -= last.frames
	}
	if len(f.chunks) == 0 {
		f.begin(tick + 1)
	}
}

// decoder gives the frames, which it counts from the film's first. The film must not change meanwhile.
func (f *film) decoder() *track.Decoder {
	chunks, rest := make([]track.Chunk, len(f.chunks)), f.data
	for i, c := range f.chunks {
		chunks[i] = track.Chunk{Key: c.key, Frames: c.frames, Data: rest[:c.bytes]}
		rest = rest[c.bytes:]
	}
	return track.NewDecoder(chunks)
}
