package sound

import "math"

// A frame is one sample for each ear; 1 is full scale.
type frame struct{ left, right float64 }

const (
	widestPan  = 0.7  // so that a sound at the edge of the view is still in both ears
	volumeSlew = 1e-3 // the most that a gain changes in a frame, so that a slider does not crackle
	busVoices  = 48
)

// panned returns gains of equal power for a place from -1 (left) to 1 (right).
func panned(gain, pan float64) frame {
	pan = clamp(pan, -1, 1) * widestPan
	return frame{gain * math.Sqrt(1-pan), gain * math.Sqrt(1+pan)}
}

// clamp also turns NaN, which would silence the filters for good, into 0.
func clamp(x, low, high float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return min(max(x, low), high)
}

// A bus is a set of voices with one volume: the music, or the effects.
type bus struct {
	voices       [busVoices]voice
	gain, wanted float64
	hiss         random
	sum          [blockFrames]frame
}

func (b *bus) idleVoices() int {
	n := 0
	for i := range b.voices {
		if b.voices[i].idle() {
			n++
		}
	}
	return n
}

// start plays a tone if a voice is idle. None is ever cut off, which would click.
func (b *bus) start(t tone, pitch float64, gains frame) {
	for i := range b.voices {
		if b.voices[i].idle() {
			b.voices[i] = newVoice(t, pitch, gains, b.hiss.fork())
			return
		}
	}
}

func (b *bus) stop() {
	for i := range b.voices {
		b.voices[i].stop()
	}
}

// setVolume takes a slider's position, whose square is near to how loud it sounds.
func (b *bus) setVolume(volume float64) {
	volume = clamp(volume, 0, 1)
	b.wanted = volume * volume
	if b.idleVoices() == busVoices {
		b.gain = b.wanted
	}
}

// addTo mixes the next frames, at most blockFrames of them, into out.
func (b *bus) addTo(out []frame) {
	sum := b.sum[:len(out)]
	clear(sum)
	for i := range b.voices {
		b.voices[i].addTo(sum)
	}
	for i, f := range sum {
		if b.gain != b.wanted {
			b.gain += clamp(b.wanted-b.gain, -volumeSlew, volumeSlew)
		}
		out[i].left += f.left * b.gain
		out[i].right += f.right * b.gain
	}
}
