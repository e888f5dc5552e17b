package screens

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/save"
)

func TestTwoWindowsSaveEachChangeAtOnceAndLoseNone(t *testing.T) {
	t.Setenv("KNIFERUNNER_HOME", t.TempDir())
	openSave := func() *save.Store { return save.Open(func(err error) { t.Error(err) }) }
	first, second, third := returningPlayer(t, openSave()), returningPlayer(t, openSave()), returningPlayer(t, openSave())
	for _, p := range []player{first, second, third} {
		p.show("options")
	}
	bind := func(p player, action controls.Action, key ebiten.Key) {
		p.show("keys")
		p.choose(action.String())
		p.hold(1, key)
	}
	first.tap(ebiten.KeyArrowLeft) // the music, from 0.7
	bind(first, controls.Jump, ebiten.KeyK)
	second.choose("Shake and hit-stop")
	bind(second, controls.Restart, ebiten.KeyL)

	third.Tick(&controls.Snapshot{Unfocused: true})
	third.hold(1)
	for where, o := range map[string]save.Options{"the save": openSave().Options(), "a window that gets the focus": *third.Options} {
		if o.MusicVolume != 0.6 || o.Shake || !slices.Equal(o.Keys["jump"], []string{"K"}) || !slices.Equal(o.Keys["restart"], []string{"L"}) {
			t.Errorf("%s has %+v", where, o)
		}
	}
}

func TestHidingPausesAPlayerButNotTheAutopilot(t *testing.T) {
	for flag, want := range map[string]string{"-autopilot=false": "pause", "-autopilot": "play"} {
		p := newPlayer(t, "-level", "range", flag)
		p.Tick(&controls.Snapshot{Unfocused: true}) // as in a frame, it need never have had the focus
		p.SetHidden(true)
		p.SetHidden(false)
		p.hold(1)
		p.sees(want)
	}
}

func TestHidingKeepsADistanceAndPlayResumesWithNothingHeld(t *testing.T) {
	g := newGrip(newPlayer(t, "-level", "endless"))
	g.keep(onKey(ebiten.KeyArrowRight))
	g.wait(aSecond / 2)
	g.SetHidden(true)
	if g.store.BestDistance() < 3 {
		t.Errorf("a reload would leave a best of %v m", g.store.BestDistance())
	}
	g.SetHidden(false)
	g.strike(onKey(ebiten.KeyEnter))
	g.wait(aSecond / 2)
	g.sees("play")
	if g.world().Player().Velocity.X > 0.1 {
		t.Error("the player runs on")
	}
}
