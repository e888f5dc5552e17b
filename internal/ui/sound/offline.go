package sound

import "io"

// BytesPerSecond is the rate of the stream that [Offline] returns.
const BytesPerSecond = sampleRate * frameBytes

// Offline returns a speaker with no device, and the stream that a device would read from it.
// Its time passes only as that is read.
func Offline() (*Speaker, io.Reader) {
	m := newMixer()
	m.setAudible(true)
	return &Speaker{mixer: m}, m
}
