package sound

import (
	"encoding/binary"
	"io"
	"math"
	"testing"
)

const (
	silence = 1e-3 // -60 dB
	faint   = 0.05
)

func audibleMixer() *mixer {
	m := newMixer()
	m.setAudible(true)
	return m
}

// listen reads from a mixer as a device does.
func listen(t *testing.T, source io.Reader, seconds float64) []frame {
	t.Helper()
	frames := make([]frame, int(seconds*sampleRate))
	data := make([]byte, len(frames)*frameBytes)
	if _, err := io.ReadFull(source, data); err != nil {
		t.Fatal(err)
	}
	sample := func(at int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(data[at:]))) }
	for i := range frames {
		frames[i] = frame{sample(i * frameBytes), sample(i*frameBytes + sampleBytes)}
	}
	return frames
}

func peak(frames []frame) (level float64) {
	for _, f := range frames {
		level = max(level, math.Abs(f.left), math.Abs(f.right))
	}
	return level
}

// loudness is the root mean square of each channel.
func loudness(frames []frame) frame {
	var sum frame
	for _, f := range frames {
		sum.left += f.left * f.left
		sum.right += f.right * f.right
	}
	n := float64(len(frames))
	return frame{math.Sqrt(sum.left / n), math.Sqrt(sum.right / n)}
}

func offset(frames []frame) (mean float64) {
	for _, f := range frames {
		mean += f.left / float64(len(frames))
	}
	return math.Abs(mean)
}

func TestEveryEffectIsHeardAndBeginsAndEndsInSilence(t *testing.T) {
	for e := range effectCount {
		m := audibleMixer()
		m.play(e, 0)
		out := listen(t, m, 2)
		if p := peak(out); p < faint || p > ceiling {
			t.Errorf("effect %d has a peak of %.3f", e, p)
		}
		if first, last := peak(out[:1]), peak(out[len(out)-100:]); first > silence || last > silence || offset(out) > silence {
			t.Errorf("effect %d begins at %g, ends at %g and is off centre by %g", e, first, last, offset(out))
		}
		if recipes[e].gap <= 0 {
			t.Errorf("effect %d has no limit on repeats", e)
		}
	}
}

func TestEveryWaveHasItsPitchAndNoOffset(t *testing.T) {
	const pitch = 440
	for _, w := range []wave{sine, triangle, square, pulse} {
		v := newVoice(tone{wave: w, from: pitch, length: 1, gain: 1, sustain: 1}, 1, frame{1, 1}, 1)
		out := make([]frame, sampleRate)
		v.addTo(out)
		falls := 0
		for i := range out[1:] {
			if out[i].left > 0 && out[i+1].left <= 0 {
				falls++
			}
		}
		if falls != pitch || offset(out) > silence || !v.idle() {
			t.Errorf("wave %d: %d periods in a second, offset %g, idle %v", w, falls, offset(out), v.idle())
		}
	}
}

func TestAToneThatIsStoppedDoesNotClick(t *testing.T) {
	const pitch = 100
	v := newVoice(tone{wave: triangle, from: pitch, length: 1, gain: 1, sustain: 1}, 1, frame{1, 1}, 1)
	out := make([]frame, sampleRate)
	crest := sampleRate / pitch * 5 / 4
	v.addTo(out[:crest])
	v.stop()
	v.addTo(out[crest:])
	steepest := 4.0*pitch/sampleRate + 1.0/attackFrames // the wave's own slope and the fade's
	for i := range out[1:] {
		if jump := math.Abs(out[i+1].left - out[i].left); jump > steepest {
			t.Fatalf("the level jumps by %.3f at frame %d", jump, i)
		}
	}
	if peak(out[crest+releaseFrames:]) != 0 {
		t.Error("it sounds on after its release")
	}
}

func TestAThousandShotsInATickSoundLikeOne(t *testing.T) {
	one, thousand := audibleMixer(), audibleMixer()
	one.play(EnemyShot, 0)
	for range 1000 {
		thousand.play(EnemyShot, 0)
	}
	if a, b := loudness(listen(t, one, 0.2)), loudness(listen(t, thousand, 0.2)); a != b {
		t.Errorf("one has loudness %v, a thousand %v", a, b)
	}
}

func TestAnEffectThatKeepsComingGrowsQuieterAndRecovers(t *testing.T) {
	m := audibleMixer()
	shot := func() float64 {
		m.play(EnemyShot, 0)
		return loudness(listen(t, m, recipes[EnemyShot].gap+0.01)).left
	}
	first := shot()
	for range 20 {
		shot()
	}
	tired := shot()
	listen(t, m, recoveryTime)
	if rested := shot(); tired > 0.8*first || rested < 0.95*first {
		t.Errorf("loudness at first %.4f, after 20 more %.4f, after a rest %.4f", first, tired, rested)
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := audibleMixer()
	m.setMusic(Boss)
	for range 180 {
		for e := range effectCount {
			m.play(e, 1)
		}
		if p := peak(listen(t, m, 1.0/60)); !(p < ceiling) {
			t.Fatalf("peak %g", p)
		}
	}
}

func TestTheDinOfBattleLeavesVoicesForNews(t *testing.T) {
	m := audibleMixer()
	for e := range effectCount {
		if !recipes[e].news {
			m.play(e, 0)
		}
	}
	before := m.effects.idleVoices()
	m.play(Win, 0)
	if started := before - m.effects.idleVoices(); started != len(recipes[Win].tones) {
		t.Errorf("%d of the fanfare's %d notes were started", started, len(recipes[Win].tones))
	}
}

func TestPanLeansToOneEarAndSurvivesNonsense(t *testing.T) {
	edge := math.Sqrt((1 + widestPan) / (1 - widestPan))
	for _, c := range []struct{ pan, rightOverLeft float64 }{{0, 1}, {1, edge}, {-1, 1 / edge}, {50, edge}, {math.NaN(), 1}} {
		m := audibleMixer()
		m.play(Jump, c.pan)
		if l := loudness(listen(t, m, 0.2)); !(math.Abs(l.right/l.left-c.rightOverLeft) < 1e-3) {
			t.Errorf("pan %g: right is %g times left, want %g", c.pan, l.right/l.left, c.rightOverLeft)
		}
	}
}

func TestShotsVaryInPitchALittle(t *testing.T) {
	m := audibleMixer()
	pitches := map[float64]bool{}
	for range 10 {
		m.play(Jump, 0)
		pitch := m.effects.voices[0].step * sampleRate / recipes[Jump].tones[0].from
		if math.Abs(pitch-1) > pitchVariation {
			t.Errorf("pitch times %g", pitch)
		}
		pitches[pitch] = true
		listen(t, m, 0.2)
	}
	if len(pitches) != 10 {
		t.Errorf("%d pitches in 10 jumps", len(pitches))
	}
}

func TestMusicAndEffectsHaveVolumesOfTheirOwn(t *testing.T) {
	level := func(music, effects float64, track Track, jump bool) float64 {
		m := audibleMixer()
		m.setVolumes(music, effects)
		m.setMusic(track)
		if jump {
			m.play(Jump, 0)
		}
		return loudness(listen(t, m, 0.2)).left
	}
	music, jump := level(1, 1, Meadow, false), level(1, 1, Silence, true)
	if got := level(0.5, 0, Meadow, true); math.Abs(got/music-0.25) > 1e-3 {
		t.Errorf("half music and no effects gives %g of the music, want a quarter", got/music)
	}
	if got := level(0, 1, Meadow, true); math.Abs(got/jump-1) > 1e-3 {
		t.Errorf("no music gives %g of the jump, want all of it", got/jump)
	}
}

func busyTick(m *mixer, buffer []byte) {
	for e := range effectCount {
		m.play(e, 0.5)
	}
	_, _ = io.ReadFull(m, buffer) // a mixer never fails
}

func TestPlayingAndReadingAllocateNothing(t *testing.T) {
	m, buffer, track := audibleMixer(), make([]byte, sampleRate/60*frameBytes), Silence
	if n := testing.AllocsPerRun(60, func() {
		track = (track + 1) % trackCount
		m.setMusic(track)
		m.setVolumes(0.5, 0.5)
		busyTick(m, buffer)
	}); n != 0 {
		t.Errorf("%g allocations a tick", n)
	}
}

func BenchmarkOneTickOfEverySoundAtOnce(b *testing.B) {
	m, buffer := audibleMixer(), make([]byte, sampleRate/60*frameBytes)
	m.setMusic(Boss)
	for b.Loop() {
		busyTick(m, buffer)
	}
}

func BenchmarkStartUp(b *testing.B) {
	for b.Loop() {
		newMixer()
	}
}
