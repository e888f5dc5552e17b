package screens

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/world"
)

func TestADistanceIsKeptHoweverTheRunEnds(t *testing.T) {
	fromPause := func(row string) func(player) {
		return func(p player) { p.tap(ebiten.KeyEscape); p.choose(row) }
	}
	for name, leave := range map[string]func(player){
		"quit": fromPause("Quit to title"), "restart from the pause": fromPause("Restart"),
		"restart by key": func(p player) { p.hold(aSecond, ebiten.KeyR) },
		"lose the focus": func(p player) { p.Tick(&controls.Snapshot{Unfocused: true}) },
		"close":          func(p player) { p.leaveStage() },
	} {
		p := newPlayer(t, "-level", "endless")
		p.hold(30, ebiten.KeyArrowRight)
		ran := p.world().Score().Distance
		leave(p)
		if ran < 3 || p.store.BestDistance() < ran {
			t.Errorf("%s: the best is %v m after a run of %v m", name, p.store.BestDistance(), ran)
		}
	}
}

func TestABestThatAPauseSavedIsStillNewInTheResults(t *testing.T) {
	p := newPlayer(t, "-level", "endless")
	p.hold(30, ebiten.KeyArrowRight)
	p.hold(30)
	p.tap(ebiten.KeyEscape, ebiten.KeyEscape)
	p.holdUntil("results")
	if !p.session.Records.NewBest {
		t.Error("the first run is no new best")
	}
	p.hold(aSecond)
	p.choose("Play again")
	p.holdUntil("results")
	if p.session.Records.NewBest {
		t.Error("standing still is a new best")
	}
}

func TestBackToTheFlagKeepsWhatWasWonAndIsReplayed(t *testing.T) {
	dir := t.TempDir()
	floor := writeFile(t, filepath.Join(dir, "f.tmx"), floorMap(20, `<object type="coin" x="64" y="116"/><object type="checkpoint" x="96" y="128"/>`))
	path := filepath.Join(dir, "run.replay")
	p := newPlayer(t, "-level", floor, "-record", path)
	p.hold(aSecond, ebiten.KeyArrowRight)
	p.tap(ebiten.KeyEscape)
	p.choose("Back to checkpoint")
	p.sees("play")
	want := p.session.Run.Summary()
	if want.Player.X != 6 || want.Coins != 1 || want.Deaths != 0 {
		t.Errorf("back at the flag, the run is %+v", want)
	}
	p.leaveStage()

	p = newPlayer(t, "-replay", path)
	p.watchToTheEnd()
	p.tap(ebiten.KeyEscape)
	if got := p.replay.Viewer.Summary(); got != want || slices.Contains(p.rows(), "Back to checkpoint") {
		t.Errorf("the replay ends in %+v and offers %q; want %+v", got, p.rows(), want)
	}
}

func TestResultsCountOneAttemptsDashesAndSayNothingOfPools(t *testing.T) {
	const wall = `<object type="solid" x="0" y="0" width="16" height="128"><properties><property name="material" value="wood"/></properties></object>`
	p := onFloor(t, 20, wall)
	for _, dashes := range []int{2, 0} {
		for range dashes {
			p.hold(aSecond/2, ebiten.KeyArrowRight)
			p.tap(ebiten.KeyArrowLeft, ebiten.KeySpace)
			p.hold(aSecond, ebiten.KeyV)
			p.hold(aSecond/2, ebiten.KeyArrowRight)
			p.hold(aSecond / 2)
		}
		p.win()
		p.shows(fmt.Sprint(dashes, " dashes"))
		if text := p.written(); strings.Contains(text, "bod") || strings.Contains(text, "built") {
			t.Errorf("the results say: %s", text)
		}
		p.choose("Play again")
	}
}

func TestAnyButtonTakesOverFromTheAutopilotAndItsHelpSetsNoRecord(t *testing.T) {
	for name, press := range map[string]hand{
		"a key of play": onKey(ebiten.KeyArrowLeft), "a spare key": onKey(ebiten.KeyM),
		"pad": onPad(ebiten.StandardGamepadButtonLeftStick), "finger": onFirstRow, "mouse": onMouse(image.Pt(9, 9)),
	} {
		g := newGrip(newPlayer(t, "-autopilot", "-level", "endless"))
		showTitle(g.app)
		g.playOrSay(level.Endless)
		g.wait(aSecond)
		if name := g.session.Tag().Name; name != "Autopilot" {
			t.Errorf("it says that %q is playing", name)
		}
		g.strike(onKey(ebiten.KeyF1), onKey(ebiten.KeyAltLeft))
		g.sees("play")
		if !g.session.Run.Driven() {
			t.Fatal("keys that work the window took over")
		}
		g.strike(press)
		if g.session.Run.Driven() {
			t.Fatalf("%s did not take over", name)
		}
		g.waitFor("results")
		if g.store.BestDistance() != 0 || g.world().Outcome() != world.Died {
			t.Errorf("%s: the autopilot's metres were kept", name)
		}
		g.playOrSay(level.Endless)
		if !g.ranked() {
			t.Errorf("%s: the next level is not the player's own", name)
		}
	}
}
