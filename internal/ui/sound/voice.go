package sound

import "math"

// A wave is the timbre of a tone. Each averages zero.
type wave uint8

const (
	sine     wave = iota
	triangle      // soft, like a flute or a bass
	square        // hollow
	pulse         // reedy: high for a quarter of its period
	noise         // a rumble at a low pitch and a hiss at a high one
)

// A tone is the one building block of effects, notes and drums.
type tone struct {
	wave     wave
	from, to float64 // pitch at the start and at the end in Hz; to is 0 for a steady one
	delay    float64 // seconds before it starts
	length   float64 // seconds
	gain     float64 // peak, as a share of full scale
	sustain  float64 // the share of gain that it decays to; above 1, it swells
	vibrato  float64 // how far the pitch has come to waver by the end, as a share of it
}

const (
	attackFrames  = sampleRate * 2 / 1000  // every tone fades in and out,
	releaseFrames = sampleRate * 12 / 1000 // or its ends would click
	vibratoHz     = 6.0
	pulseDuty     = 0.25
	maxStep       = 0.45 // periods a frame; just under what the sample rate can carry
)

// A voice is a tone being played. The zero voice is idle.
type voice struct {
	tone
	wait, age, left int     // frames until it starts, played, and still to play
	perFrame        float64 // the share of its length that one frame is
	phase, step     float64 // periods, and periods a frame
	glide           float64 // what step is multiplied by each frame
	waver           float64 // the vibrato's phase
	gains           frame
	hiss            random
	last, next      float64 // noise slides from one random level to another
}

// newVoice plays t with its pitch multiplied by pitch.
func newVoice(t tone, pitch float64, gains frame, hiss random) voice {
	frames := t.length * sampleRate
	v := voice{
		tone: t, wait: int(t.delay * sampleRate), left: int(frames), perFrame: 1 / frames,
		step: t.from * pitch / sampleRate, glide: 1, gains: gains, hiss: hiss,
	}
	if t.to != 0 {
		v.glide = math.Pow(t.to/t.from, v.perFrame)
	}
	return v
}

func (v *voice) idle() bool { return v.left == 0 }

// stop ends the tone as soon as it can without a click.
func (v *voice) stop() { v.left = min(v.left, releaseFrames) }

// addTo mixes the voice's next frames into out.
func (v *voice) addTo(out []frame) {
	silent := min(v.wait, len(out))
	v.wait -= silent
	out = out[silent:]
	for i := range min(len(out), v.left) {
		level := v.envelope() * v.sample()
		out[i].left += level * v.gains.left
		out[i].right += level * v.gains.right
		v.advance()
	}
}

func (v *voice) envelope() float64 {
	rest := 1 - float64(v.age)*v.perFrame
	level := v.gain * (v.sustain + (1-v.sustain)*rest*rest)
	if v.age < attackFrames {
		level *= float64(v.age) / attackFrames
	}
	if v.left < releaseFrames {
		level *= float64(v.left) / releaseFrames
	}
	return level
}

func (v *voice) advance() {
	v.age++
	v.left--
	v.step *= v.glide
	if v.step > maxStep {
		v.step = maxStep
	}
	v.phase += v.step
	if v.vibrato != 0 {
		v.waver = wrap(v.waver + vibratoHz/sampleRate)
		v.phase += v.step * v.vibrato * float64(v.age) * v.perFrame * arch(v.waver)
	}
	if v.phase >= 1 {
		v.phase--
		v.last = v.next
		v.next = v.hiss.signed()
	}
}

func (v *voice) sample() float64 {
	switch v.wave {
	case triangle:
		return 1 - 4*math.Abs(wrap(v.phase+0.25)-0.5)
	case square:
		return rectangle(v.phase, v.step, 0.5)
	case pulse:
		return rectangle(v.phase, v.step, pulseDuty)
	case noise:
		return v.last + (v.next-v.last)*v.phase
	default:
		return arch(v.phase)
	}
}

// arch is a sine made of two parabolas: as good to the ear, and far cheaper in
// WebAssembly.
func arch(phase float64) float64 {
	x := 1 - 2*phase
	return 4 * x * (1 - math.Abs(x))
}

// rectangle is high for the share duty of its period. Its edges are rounded over
// a frame on each side, as sharp ones alias into pitches that are out of tune.
func rectangle(phase, step, duty float64) float64 {
	level := -duty
	if phase < duty {
		level++
	}
	return 2*level + rounding(phase, step) - rounding(wrap(phase+1-duty), step)
}

// rounding is what to add to an edge that rises from -1 to 1 at phase 0.
func rounding(phase, step float64) float64 {
	switch {
	case phase < step:
		d := 1 - phase/step
		return -d * d
	case phase > 1-step:
		d := 1 - (1-phase)/step
		return d * d
	}
	return 0
}

// wrap brings a phase below 2 back below 1.
func wrap(phase float64) float64 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// random is Marsaglia's 32-bit xorshift generator. It must not be zero.
type random uint32

// signed returns a number from -1 to 1.
func (r *random) signed() float64 {
	*r ^= *r << 13
	*r ^= *r >> 17
	*r ^= *r << 5
	return float64(int32(*r)) / -math.MinInt32
}

// fork returns a generator that does not trail this one.
func (r *random) fork() random {
	const scramble = 2654435761 // odd, so that the product is never zero
	r.signed()
	return *r * scramble
}
