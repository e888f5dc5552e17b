// Package sound makes the game heard. [Open] a [Speaker] once, then call
// [Speaker.Play] for each thing that happens and [Speaker.SetMusic] for each
// place.
//
// Nothing is recorded or rendered ahead. Effects (effects.go) and songs
// (songs.go) are short lists of tones, which one mixer synthesises while the
// device reads from it.
package sound

import (
	"errors"
	"fmt"
	"io"
	"time"
)

// checkEvery is how often the device is asked whether it still works.
const checkEvery = 250 * time.Millisecond

// A Speaker plays effects and music. Its methods never wait for the device,
// allocate nothing, and may be called from any goroutine.
type Speaker struct {
	mixer *mixer
}

// A device starts to play what it reads from source. It may take as long as it
// likes, and returns a check that fails once it has stopped working.
type device func(source io.Reader) (check func() error, err error)

// Open returns a Speaker at once, and opens the sound device in the background;
// a browser allows that after the first touch or key. If there is no device, or
// it goes later, warn is called once, from another goroutine, and the Speaker is
// silent from then on. With mute the device is never opened.
//
// A program can open the device only once, and keeps it until it exits.
func Open(mute bool, warn func(error)) *Speaker {
	return open(openOto, mute, warn)
}

func open(start device, mute bool, warn func(error)) *Speaker {
	s := &Speaker{mixer: newMixer()}
	if !mute {
		go func() { warn(s.playUntilFailure(start)) }()
	}
	return s
}

func (s *Speaker) playUntilFailure(start device) error {
	check, err := start(s.mixer)
	if err != nil {
		// The reason is left out: it lists every driver and name that was tried.
		return errors.New("no sound device, so the game is silent (-mute hides this warning)")
	}
	s.mixer.setAudible(true)
	defer s.mixer.setAudible(false)
	for {
		if err := check(); err != nil {
			return fmt.Errorf("the sound device has gone, so the game is silent (%w)", err)
		}
		time.Sleep(checkEvery)
	}
}

// Play starts an effect, at a pan from -1 (the left of the view) to 1 (its
// right). Call it for every event, however many: an effect that has only just
// been played is left out, and one that keeps coming grows quieter.
func (s *Speaker) Play(e Effect, pan float64) { s.mixer.play(e, pan) }

// SetMusic loops a track from its beginning, unless it is already playing.
func (s *Speaker) SetMusic(t Track) { s.mixer.setMusic(t) }

// SetVolumes sets the loudness of music and of effects, each from 0 to 1.
// Both begin at 1.
func (s *Speaker) SetVolumes(music, effects float64) { s.mixer.setVolumes(music, effects) }

// SetPaused silences everything, or lets it go on from where it stopped.
func (s *Speaker) SetPaused(paused bool) { s.mixer.setPaused(paused) }
