package sound

import (
	"math"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

func TestNotesHaveConcertPitch(t *testing.T) {
	for name, want := range map[string]float64{"A4": 440, "A2": 110, "C4": 261.63, "F#5": 739.99, "Bb3": 233.08, "B4": 493.88} {
		if got := hertz(noteNumber(name)); math.Abs(got-want) > 0.01 {
			t.Errorf("%s is %.2f Hz, want %.2f", name, got, want)
		}
	}
}

func TestChordsAreSpeltFromTheirRoot(t *testing.T) {
	for chord, want := range map[string]string{"C": "C3 E3 G3 C4", "Em": "E2 G2 B2 E3", "Bb": "Bb2 D3 F3 Bb3"} {
		for i, word := range []string{"1", "3", "5", "8"} {
			if note := strings.Fields(want)[i]; chordNotes(chord, "E2")(word) != noteNumber(note) {
				t.Errorf("%s of %s is not %s", word, chord, note)
			}
		}
	}
}

func TestEverySongHasTwoPartsOfWholeBars(t *testing.T) {
	for track := Meadow; track < trackCount; track++ {
		s := songs[track]
		if ForTheme(s.name) != track || len(s.a.bars) < 8 || len(s.b.bars) < 8 {
			t.Errorf("%q is track %d with %d and %d bars", s.name, ForTheme(s.name), len(s.a.bars), len(s.b.bars))
		}
		for _, p := range []part{s.a, s.b} {
			lines := []string{p.bass, p.arpeggio, p.drums, p.fill}
			for _, b := range p.bars {
				lines = append(lines, b.melody)
			}
			for _, line := range lines {
				if n := len(strings.Fields(line)); n != 8 && n != 16 {
					t.Errorf("%s: %q has %d words, which are neither quavers nor semiquavers", s.name, line, n)
				}
			}
		}
	}
}

func TestEverySongPlaysRoundItsLoopAtAnEvenLevel(t *testing.T) {
	testenv.Slow(t)
	for track := Meadow; track < trackCount; track++ {
		m, s := audibleMixer(), songs[track]
		m.setMusic(track)
		for bar := range 2*len(s.a.bars) + len(s.b.bars) + 1 {
			out := listen(t, m, beatsPerBar*60/s.tempo)
			if level := loudness(out).left; level < faint || level > 3*faint || offset(out) > silence {
				t.Errorf("%s, bar %d: loudness %.3f, offset %g", s.name, bar+1, level, offset(out))
			}
		}
	}
}

func TestASongKeepsTimeFromLoopToLoop(t *testing.T) {
	s := newSequencer()
	s.begin(Boss)
	score := s.scores[Boss]
	var want, got []int
	for loop := range 3 {
		for _, n := range score.notes {
			want = append(want, loop*score.frames+n.frame+int(n.tone.delay*sampleRate))
		}
	}
	var out bus
	for now := 0; len(got) < len(want); now += blockFrames {
		s.advance(blockFrames, &out)
		for _, v := range out.voices[:busVoices-out.idleVoices()] {
			got = append(got, now+v.wait)
		}
		clear(out.voices[:])
	}
	withinAFrame := func(a, b int) bool { return max(a-b, b-a) <= 1 }
	if !slices.EqualFunc(got[:len(want)], want, withinAFrame) {
		t.Error("a note did not start on its frame")
	}
}

func TestAskingForTheSameTrackDoesNotRestartIt(t *testing.T) {
	m := audibleMixer()
	m.setMusic(Meadow)
	listen(t, m, 1)
	m.setMusic(Meadow)
	if m.sequencer.frame != sampleRate {
		t.Errorf("at frame %d after a second", m.sequencer.frame)
	}
	m.setMusic(Silence)
	listen(t, m, 0.5)
	if p := peak(listen(t, m, 1)); p > silence {
		t.Errorf("silence has a peak of %g", p)
	}
}
