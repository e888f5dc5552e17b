package screens

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

const rewindKey = ebiten.KeyB

// release lets go of Rewind, and waits for the world to catch up with the picture.
func (p player) release() {
	for p.hold(1); p.session.Rewinding(); {
		p.hold(1)
	}
}

// besideAPit returns a player who will fall to their death by running right.
func besideAPit(t *testing.T) player {
	p := onFloor(t, 8, "")
	p.Options.Assists.Rewind = true
	return p
}

func TestRewindTakesTheAssistInALevelAndIsAlwaysThereInTheRange(t *testing.T) {
	for level, want := range map[string]int{"orchard": 70, "range": 50} {
		p := newPlayer(t, "-level", level)
		p.hold(60, ebiten.KeyArrowRight)
		p.hold(10, rewindKey)
		if level == "range" {
			p.release()
		}
		if got := p.world().Tick(); got != want {
			t.Errorf("%s: the world is at tick %d, want %d", level, got, want)
		}
	}
}

func TestRewindLeadsOutOfADeathAndMarksTheRun(t *testing.T) {
	p := besideAPit(t)
	p.hold(aSecond)
	p.holdUntil("death", ebiten.KeyArrowRight)
	p.hold(10)
	p.hold(80, rewindKey)
	p.release()
	p.hold(aSecond)
	p.sees("play")
	if w := p.world(); !w.Player().Grounded || w.Score().Deaths != 0 || !p.session.Records.Assisted {
		t.Errorf("the player is %+v, with %+v", w.Player(), w.Score())
	}
}

func TestRewindPassesAtOnceOverTheTimeSpentDead(t *testing.T) {
	p := besideAPit(t)
	p.holdUntil("death", ebiten.KeyArrowRight)
	p.hold(aSecond)
	p.hold(10, rewindKey)
	p.release()
	p.sees("play")
	p.holdUntil("death") // It was let go of too soon, and the fall goes on.
}

func TestPausingInMidRewindLandsThere(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.hold(100, ebiten.KeySpace)
	p.hold(20, rewindKey)
	p.hold(1, rewindKey, ebiten.KeyEscape)
	p.sees("pause")
	if p.session.Rewinding() || p.world().Tick() != 80 {
		t.Errorf("the world is at tick %d", p.world().Tick())
	}
}

func TestAFingerRewindsOnAPhoneHeldEitherWay(t *testing.T) {
	for _, window := range []image.Point{{360, 640}, {844, 390}} {
		dying := besideAPit(t)
		dying.hold(aSecond)
		dying.holdUntil("death", ebiten.KeyArrowRight)
		inRange := newPlayer(t, "-level", "range")
		inRange.hold(3 * aSecond)
		for _, p := range []player{dying, inRange} {
			p.resize(window, 1)
			p.Keys.Update(&controls.Snapshot{Fingers: []controls.Finger{{ID: 9, At: image.Pt(-99, -99)}}})
			p.hold(1)
			before, thumb := p.world().Tick(), controls.Finger{ID: 1, At: gui.Middle(p.area("rewind"))}
			for range 80 {
				p.Tick(&controls.Snapshot{Fingers: []controls.Finger{thumb}})
			}
			p.release()
			p.sees("play")
			if w := p.world(); w.Tick() > before-80 || w.Outcome() != world.Playing {
				t.Errorf("%v: from tick %d it is %s at %d", window, before, w.Outcome(), w.Tick())
			}
		}
	}
}

func TestAReplayIsTakenOverWhereItStandsAndSetsNoRecord(t *testing.T) {
	path, _ := recordRange(t)
	p := newPlayer(t, "-replay", path)
	p.hold(2 * aSecond)
	p.tap(ebiten.KeyEscape)
	tick, seen := p.replay.Viewer.Tick(), p.replay.Viewer.Frame().Player.Position
	p.choose("Take over from here")
	p.holdUntil("play")
	if at := p.world().Player().Position; p.world().Tick() > tick+2 || at.Sub(seen).Len() > 0.5 {
		t.Fatalf("it was left at tick %d and %v, and goes on from %d and %v", tick, seen, p.world().Tick(), at)
	}
	p.hold(aSecond, ebiten.KeyArrowLeft)
	if p.world().Player().Position.X > seen.X-2 {
		t.Error("the keys are not heard")
	}
	p.tap(ebiten.KeyEscape)
	p.choose("Restart")
	if p.ranked() || p.session.Bench != nil {
		t.Error("a replay's level and weapons count as the player's own")
	}
}
