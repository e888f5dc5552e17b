package screens

import (
	"image"
	"math"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/controls"
)

// recordRange records ten seconds of running and throwing in the range.
func recordRange(t *testing.T) (path string, end frame.Summary) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "run.replay")
	p := newPlayer(t, "-level", "range", "-record", path)
	p.Options.Shake = false
	p.hold(10*aSecond, ebiten.KeySpace, ebiten.KeyArrowRight)
	end = p.session.Run.Summary()
	p.leaveStage()
	return path, end
}

func (p player) watchToTheEnd() {
	p.t.Helper()
	for i := 0; i < 3600 && !p.replay.Ended(); i++ {
		p.hold(1)
	}
	p.sees("replay")
}

func (p player) isAt(tick int) {
	p.t.Helper()
	for p.replay.Seeking() {
		p.hold(1)
	}
	if got := p.replay.Viewer.Tick(); got != tick || p.replay.Viewer.Frame().Tick != tick {
		p.t.Fatalf("the replay is at tick %d and shows %d, want %d", got, p.replay.Viewer.Frame().Tick, tick)
	}
	p.sees("replay")
}

// onTimeline returns the pixel of the window that lies a share of the way along the timeline.
func (p player) onTimeline(share float64) image.Point {
	const ends = 10 // These pixels lie beyond the groove.
	line := p.area("timeline")
	line.Min.X += ends
	line.Max.X -= ends
	return image.Pt(line.Min.X+int(math.Round(share*float64(line.Dx()))), line.Min.Y)
}

func TestAFastReplayStopsAtItsEnd(t *testing.T) {
	path, want := recordRange(t)
	p := newPlayer(t, "-replay", path)
	p.tap(ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyEqual)
	before := p.replay.Viewer.Tick()
	p.hold(5)
	p.isAt(before + 5*8)
	p.hold(3 * aSecond)
	if got := p.replay.Viewer.Summary(); got != want {
		t.Errorf("the replay ends in %+v, want %+v", got, want)
	}
	p.hold(1, ebiten.KeyP)
	p.isAt(0)
}

// A "what if" has no track of its own until it has been played, and scrubs all the same.
func eachWayOfWatching(t *testing.T, test func(p player)) {
	path, _ := recordRange(t)
	for name, flags := range map[string][]string{"from its track": nil, "as a what if": {"-speed", "30"}} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, append(flags, "-replay", path)...)
			p.hold(1, ebiten.KeyP)
			test(p)
		})
	}
}

func TestKeysScrubBothWays(t *testing.T) {
	eachWayOfWatching(t, func(p player) {
		p.tap(ebiten.KeyEnd)
		p.isAt(600)
		p.tap(ebiten.KeyArrowLeft, ebiten.KeyB, ebiten.KeyB)
		p.isAt(597)
		p.tap(ebiten.KeyN)
		p.isAt(598)
		p.hold(3*aSecond, ebiten.KeyArrowLeft)
		if tick := p.replay.Viewer.Tick(); tick > 450 {
			t.Errorf("three seconds of Left went back only to tick %d", tick)
		}
		p.tap(ebiten.KeyHome)
		p.isAt(0)
		p.hold(aSecond / 2)
		p.hold(1, ebiten.KeyP)
		p.hold(1, ebiten.KeyArrowRight)
		p.isAt(1 + aSecond)
	})
}

func TestAPadScrubsBothWays(t *testing.T) {
	const choose, left, right = 1 << 0, 1 << 14, 1 << 15
	eachWayOfWatching(t, func(p player) {
		press := func(buttons uint32, ticks int) {
			p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true}}})
			for range ticks {
				p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true, Buttons: buttons}}})
			}
		}
		press(right, 8*aSecond)
		p.isAt(600)
		press(0, aSecond)
		press(left, 1)
		p.isAt(599)
		press(left, 8*aSecond)
		p.isAt(0)
		press(choose, 10)
		p.isAt(10)
	})
}

func TestTheMouseDragsAlongTheTimeline(t *testing.T) {
	eachWayOfWatching(t, func(p player) {
		p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: p.onTimeline(0.75), Struck: true, Held: true}})
		for p.replay.Seeking() {
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: p.onTimeline(0.75), Held: true}})
		}
		p.isAt(450)
		offTheLine := p.onTimeline(0.25).Sub(image.Pt(0, 100))
		p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: offTheLine, Held: true}})
		p.isAt(150)
	})
}

func TestAFingerDragsAlongTheTimelineOnAPhoneHeldEitherWay(t *testing.T) {
	for _, window := range []image.Point{{360, 640}, {740, 340}} {
		eachWayOfWatching(t, func(p player) {
			p.resize(window.Mul(3), 3)
			p.touch(image.Point{})
			for _, share := range []float64{1, 0.5, 0} {
				p.touch(p.onTimeline(share))
				for p.replay.Seeking() {
					p.hold(1)
				}
				if got := float64(p.replay.Viewer.Tick()); math.Abs(got-share*600) > 3 {
					t.Errorf("in %v, a touch at %v of the timeline went to tick %v", window, share, got)
				}
				p.sees("replay")
			}
		})
	}
}

func TestTheOverlayLooksIntoTheWorldAtTheTickThatIsShown(t *testing.T) {
	eachWayOfWatching(t, func(p player) {
		p.tap(ebiten.KeyF1)
		for _, key := range []ebiten.Key{ebiten.KeyEnd, ebiten.KeyB, ebiten.KeyHome} {
			p.tap(key)
			for i := 0; i < 3600 && (p.replay.Seeking() || p.replay.Inspected == nil); i++ {
				p.hold(1)
			}
			if w := p.replay.Inspected; w == nil || w.Tick() != p.replay.Viewer.Tick() {
				t.Fatalf("after %v the overlay has no world, or that of another tick", key)
			}
			p.sees("replay")
		}
	})
}

func TestALevelThatIsChosenAfterAReplayIsThePlayers(t *testing.T) {
	path, _ := recordRange(t)
	p := newPlayer(t, "-replay", path)
	p.tap(ebiten.KeyEscape)
	p.choose("World map")
	p.hold(aSecond)
	p.tap(ebiten.KeyEnter)
	p.sees("play")
	if p.replay != nil || p.session.Run.Driven() {
		t.Errorf("the game is at %+v", p.Status().Run)
	}
}

func TestWatchingMakesNoGarbage(t *testing.T) {
	path, _ := recordRange(t)
	p := newPlayer(t, "-replay", path)
	p.watchToTheEnd()
	p.tap(ebiten.KeyP)
	var idle controls.Snapshot
	tally := garbage.Count(func() {
		for tick := range 5 * aSecond {
			p.Tick(&idle)
			if tick%20 == 0 {
				p.draw(0.5)
			}
		}
	})
	if tally.Ours != 0 || p.replay.Viewer.Tick() < 4*aSecond {
		t.Errorf("up to tick %d: %q", p.replay.Viewer.Tick(), tally.Where)
	}
}
