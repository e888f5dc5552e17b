package sound

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A song is music as it is written in songs.go.
//
// Each line of it lasts one bar of four beats, shared evenly among its words.
// The word "-" holds the note before it and "." is a rest.
type song struct {
	name  string
	tempo float64 // beats a minute
	lead  wave
	a, b  part // played in the order A, A, B
}

// A part is a tune, and patterns that are repeated under each of its bars.
type part struct {
	bass, arpeggio string // notes of the bar's chord: 1, 3, 5, and 8 for the octave
	drums, fill    string // k kick, s snare, h hi-hat; the fill is for the last bar
	bars           []bar
}

type bar struct {
	chord  string // "C", "F#m", "Bb"
	melody string // "C4" is middle C
}

// A score is a song as the sequencer plays it.
type score struct {
	notes  []note // in order of time
	frames int
}

type note struct {
	frame int
	tone  tone
	pan   float64
}

// An instrument is a tone that still lacks pitch and length, and its place.
type instrument struct {
	tone tone
	pan  float64
}

const (
	beatsPerBar = 4
	octave      = 12   // semitones
	legato      = 0.92 // the share of its time for which a note sounds
	echoBeats   = 0.75
)

var (
	melody   = instrument{tone{gain: 0.085, sustain: 0.55, vibrato: 0.008}, -0.1}
	echo     = instrument{tone{wave: sine, gain: 0.03, sustain: 0.3}, 0.7}
	bass     = instrument{tone{wave: triangle, gain: 0.17, sustain: 0.6}, 0}
	arpeggio = instrument{tone{wave: pulse, gain: 0.035, sustain: 0.1}, -0.6}

	drumKit = map[string][]tone{
		"k": layers(sweep(sine, 160, 42, 0.13, 0.26)),
		"s": layers(sweep(noise, 9000, 4500, 0.13, 0.16), sweep(triangle, 230, 150, 0.07, 0.10)),
		"h": layers(sweep(noise, 20000, 18000, 0.035, 0.06)),
	}
)

// arrange turns the song into notes. It panics on a typo in the notation, which
// any test of this package then shows.
func (s song) arrange() score {
	a := arranger{barSeconds: beatsPerBar * 60 / s.tempo}
	lead := melody
	lead.tone.wave = s.lead
	if s.lead == triangle {
		lead.tone.gain *= 2 // with few overtones, it sounds half as loud
	}
	lateEcho := echo
	lateEcho.tone.delay = echoBeats * a.barSeconds / beatsPerBar
	for _, p := range []part{s.a, s.a, s.b} {
		for i, b := range p.bars {
			a.line(b.melody, lead, noteNumber)
			a.line(b.melody, lateEcho, noteNumber)
			a.line(p.bass, bass, chordNotes(b.chord, "E2"))
			a.line(p.arpeggio, arpeggio, chordNotes(b.chord, "G3"))
			if i < len(p.bars)-1 {
				a.drums(p.drums)
			} else {
				a.drums(p.fill)
			}
			a.bar++
		}
	}
	slices.SortFunc(a.notes, func(x, y note) int { return cmp.Compare(x.frame, y.frame) })
	return score{a.notes, a.frameOf(0, 1)}
}

// An arranger gathers a song's notes bar by bar.
type arranger struct {
	barSeconds float64
	bar        int
	notes      []note
}

func (a *arranger) frameOf(word, words int) int {
	return int((float64(a.bar) + float64(word)/float64(words)) * a.barSeconds * sampleRate)
}

func (a *arranger) line(text string, on instrument, number func(word string) int) {
	words := strings.Fields(text)
	for i, word := range words {
		if word == "-" || word == "." {
			continue
		}
		held := 1
		for i+held < len(words) && words[i+held] == "-" {
			held++
		}
		t := on.tone
		t.from = hertz(number(word))
		t.length = legato * a.barSeconds * float64(held) / float64(len(words))
		a.notes = append(a.notes, note{a.frameOf(i, len(words)), t, on.pan})
	}
}

func (a *arranger) drums(text string) {
	words := strings.Fields(text)
	for i, word := range words {
		tones, ok := drumKit[word]
		if !ok && word != "." {
			panic(fmt.Sprintf("sound: %q is not a drum; write k, s, h or a full stop", word))
		}
		for _, t := range tones {
			a.notes = append(a.notes, note{frame: a.frameOf(i, len(words)), tone: t})
		}
	}
}

// chordNotes numbers the notes of a chord whose root is in the octave above lowest.
func chordNotes(chord, lowest string) func(word string) int {
	name, minor := strings.CutSuffix(chord, "m")
	floor := noteNumber(lowest)
	root := floor + (noteNumber(name+"8")-floor)%octave
	semitones := map[string]int{"1": 0, "3": 4, "5": 7, "8": octave}
	if minor {
		semitones["3"]--
	}
	return func(word string) int {
		above, ok := semitones[word]
		if !ok {
			panic(fmt.Sprintf("sound: %q is not a note of a chord; write 1, 3, 5 or 8", word))
		}
		return root + above
	}
}

// noteNumber counts semitones as MIDI does: "C4" is 60, and "F#4" and "Gb4" are 66.
func noteNumber(name string) int {
	const scale = "C D EF G A B" // each letter stands at its semitone
	semitone := strings.IndexByte(scale, name[0])
	rest, sharp := strings.CutPrefix(name[1:], "#")
	rest, flat := strings.CutPrefix(rest, "b")
	if semitone < 0 || len(rest) != 1 || rest[0] < '0' || rest[0] > '9' {
		panic(fmt.Sprintf("sound: %q is not a note such as C4, F#5 or Bb3", name))
	}
	if sharp {
		semitone++
	} else if flat {
		semitone--
	}
	return int(rest[0]-'0'+1)*octave + semitone
}

func hertz(number int) float64 {
	const a4, a4Hertz = 69, 440
	return a4Hertz * math.Exp2(float64(number-a4)/octave)
}
