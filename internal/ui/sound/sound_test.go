package sound

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, so their sleeps take no time.

func TestWithNoDeviceThereIsOneWarningAndPlayGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		warnings := make(chan error, 9)
		missing := func(io.Reader) (func() error, error) { return nil, errors.New("no card") }
		s := open(missing, false, func(err error) { warnings <- err })
		time.Sleep(time.Minute)
		s.SetMusic(Boss)
		s.Play(Blast, 0)
		if len(warnings) != 1 || !strings.Contains((<-warnings).Error(), "no sound device") {
			t.Error("want one warning that there is no sound device")
		}
	})
}

func TestADeviceThatGoesInMidGameGivesOneWarning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		warnings := make(chan error, 9)
		unplugged, until := errors.New("unplugged"), time.Now().Add(time.Minute)
		var source io.Reader
		s := open(func(r io.Reader) (func() error, error) {
			source = r
			return func() error {
				if time.Now().After(until) {
					return unplugged
				}
				return nil
			}, nil
		}, false, func(err error) { warnings <- err })
		synctest.Wait()
		s.Play(Jump, 0)
		if heard := peak(listen(t, source, 0.1)); heard < faint || len(warnings) != 0 {
			t.Errorf("with a device: peak %g and %d warnings", heard, len(warnings))
		}
		time.Sleep(time.Hour)
		s.Play(Jump, 0)
		if len(warnings) != 1 || !errors.Is(<-warnings, unplugged) {
			t.Error("want one warning that gives the cause")
		}
	})
}

func TestMuteNeverOpensTheDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(func(io.Reader) (func() error, error) {
			t.Error("the device was opened")
			return nil, io.EOF
		}, true, func(err error) { t.Errorf("warned: %v", err) })
		s.SetMusic(Meadow)
		s.Play(Coin, 0)
		time.Sleep(time.Minute)
	})
}

func TestASlowDeviceBlocksNothingAndMissesOldEffects(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gesture := make(chan struct{})
		defer close(gesture)
		s := open(func(io.Reader) (func() error, error) {
			<-gesture
			return nil, io.EOF
		}, false, func(error) {})
		s.Play(Blast, 0)
		if heard := peak(listen(t, s.mixer, 0.1)); heard > silence {
			t.Errorf("an effect from before the device was ready has a peak of %g", heard)
		}
	})
}

func TestEverySpriteHasAThrowOfItsOwn(t *testing.T) {
	heard := map[Effect]bool{}
	sprites := strings.Fields("knife spear dart bolt star grenade wasp cluster shard")
	for _, name := range sprites {
		heard[ForSprite(name)] = true
	}
	if len(heard) != len(sprites) || ForSprite("teapot") != ThrowKnife {
		t.Errorf("%d throws for %d sprites, and %d for an unknown one", len(heard), len(sprites), ForSprite("teapot"))
	}
}

func TestAPauseIsSilentAndTheMusicGoesOnFromWhereItStopped(t *testing.T) {
	const fade = 1.5 * fadeFrames / sampleRate // seconds, to spare
	paused, unbroken := Open(true, nil), Open(true, nil)
	for _, s := range []*Speaker{paused, unbroken} {
		s.SetMusic(Meadow)
		listen(t, s.mixer, 0.5)
	}
	paused.SetPaused(true)
	listen(t, paused.mixer, fade)
	if heard := peak(listen(t, paused.mixer, 1)); heard != 0 {
		t.Errorf("a pause has a peak of %g", heard)
	}
	paused.SetPaused(false)
	got, want := listen(t, paused.mixer, 0.5), listen(t, unbroken.mixer, 0.6)[fadeFrames:]
	if peak(got) < faint || !slices.Equal(got[fadeFrames:], want[fadeFrames:len(got)]) {
		t.Error("after the fades, the music is not what it would have been")
	}
}
