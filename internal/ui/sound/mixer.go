package sound

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	sampleRate  = 48000 // frames a second
	channels    = 2
	sampleBytes = 4 // a little-endian float32
	frameBytes  = channels * sampleBytes

	// blockFrames is the most that one Read gives. oto reads until its buffer is
	// full, so short reads keep it from running a second buffer ahead.
	blockFrames = 256
	// fadeFrames, about 5 ms, keep a pause and its end from clicking.
	fadeFrames = 256
)

const (
	reservedVoices = 16   // kept from the din of battle for effects that carry news
	tiringRate     = 0.25 // the share of an effect's freshness that each playing takes
	recoveryTime   = 0.8  // seconds from wholly tired to fresh
	tiredGain      = 0.4  // how loud a wholly tired effect is
	pitchVariation = 0.05 // a little under a semitone either way
)

// A mixer is the one stream that the device reads.
type mixer struct {
	mu             sync.Mutex
	audible        bool // effects are dropped until then, or they would all sound at once
	paused         bool
	faded          int   // frames of the fade to a pause that have been played
	now            int64 // frames played
	effects, music bus
	history        [effectCount]playing
	chance         random
	sequencer      sequencer
	left, right    master
	block          [blockFrames]frame
}

// playing records when an effect was last started.
type playing struct {
	frame, notBefore int64
	tiredness        float64 // 0 to 1
}

func newMixer() *mixer {
	m := &mixer{chance: 1, sequencer: newSequencer()}
	m.effects.hiss = m.chance.fork()
	m.music.hiss = m.chance.fork()
	m.setVolumes(1, 1)
	return m
}

func (m *mixer) setAudible(audible bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.audible = audible
}

func (m *mixer) setPaused(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

func (m *mixer) setVolumes(music, effects float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.setVolume(music)
	m.effects.setVolume(effects)
}

func (m *mixer) setMusic(t Track) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if t < trackCount && t != m.sequencer.track {
		m.music.stop()
		m.sequencer.begin(t)
	}
}

func (m *mixer) play(e Effect, pan float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.audible || e >= effectCount || m.now < m.history[e].notBefore {
		return
	}
	r, last := &recipes[e], &m.history[e]
	room := m.effects.idleVoices()
	if !r.news {
		room -= reservedVoices
	}
	if room < len(r.tones) {
		return
	}
	rested := float64(m.now-last.frame) / sampleRate / recoveryTime
	tiredness := max(last.tiredness-rested, 0)
	gain, pitch := 1.0, 1.0
	if !r.news {
		gain -= tiredness * (1 - tiredGain)
		pitch += pitchVariation * m.chance.signed()
	}
	for _, t := range r.tones {
		m.effects.start(t, pitch, panned(gain, pan))
	}
	*last = playing{m.now, m.now + int64(r.gap*sampleRate), tiredness + (1-tiredness)*tiringRate}
}

// Read synthesises the next frames. The stream never ends.
func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	block := m.block[:min(len(p)/frameBytes, blockFrames)]
	if m.paused && m.faded == fadeFrames {
		clear(p[:len(block)*frameBytes])
		return len(block) * frameBytes, nil
	}
	clear(block)
	m.sequencer.advance(len(block), &m.music)
	m.music.addTo(block)
	m.effects.addTo(block)
	m.now += int64(len(block))
	for i, f := range block {
		out, gain := p[i*frameBytes:], m.fade()
		binary.LittleEndian.PutUint32(out, math.Float32bits(gain*m.left.finish(f.left)))
		binary.LittleEndian.PutUint32(out[sampleBytes:], math.Float32bits(gain*m.right.finish(f.right)))
	}
	return len(block) * frameBytes, nil
}

// fade moves a frame into or out of a pause, and returns that frame's gain.
func (m *mixer) fade() float32 {
	if m.paused {
		m.faded = min(m.faded+1, fadeFrames)
	} else {
		m.faded = max(m.faded-1, 0)
	}
	return 1 - float32(m.faded)/fadeFrames
}
