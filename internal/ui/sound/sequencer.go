package sound

import "strings"

// A Track is a piece of music that loops.
type Track uint8

// The tracks.
const (
	Silence Track = iota
	Meadow
	Blossom
	Gale
	Caverns
	Glimmer
	Rockfall
	Citadel
	Escapement
	Thunder
	Boss
	trackCount
)

// ForTheme returns the track of that name in any letter case, or else Meadow.
func ForTheme(name string) Track {
	for t := Meadow; t < trackCount; t++ {
		if strings.EqualFold(songs[t].name, name) {
			return t
		}
	}
	return Meadow
}

// A sequencer starts each note of a track when its time comes.
type sequencer struct {
	scores [trackCount]score
	track  Track
	frame  int // where it is in the loop
	next   int // the first note that has not been started
}

func newSequencer() sequencer {
	var s sequencer
	for t := Meadow; t < trackCount; t++ {
		s.scores[t] = songs[t].arrange()
	}
	return s
}

func (s *sequencer) begin(t Track) {
	s.track = t
	s.frame = 0
	s.next = 0
}

// advance starts the notes of the next frames on out, each delayed to its own frame.
func (s *sequencer) advance(frames int, out *bus) {
	if s.track == Silence {
		return
	}
	score := &s.scores[s.track]
	for {
		n := &score.notes[s.next]
		if n.frame >= s.frame+frames {
			break
		}
		t := n.tone
		t.delay += float64(n.frame-s.frame) / sampleRate
		out.start(t, 1, panned(1, n.pan))
		s.next++
		if s.next == len(score.notes) {
			s.next = 0
			s.frame -= score.frames
		}
	}
	s.frame += frames
}
