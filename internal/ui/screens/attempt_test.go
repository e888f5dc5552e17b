package screens

import (
	"image"
	"path/filepath"
	"slices"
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

func TestResultsCountOneAttemptsShotsAndBodies(t *testing.T) {
	floor := writeFile(t, filepath.Join(t.TempDir(), "f.tmx"), floorMap(20, ""))
	p := newPlayer(t, "-level", floor, "-weapon", "cluster")
	p.holdUntil("results", ebiten.KeyArrowRight, ebiten.KeySpace)
	if got, all := p.session.Records, p.world().Bullets().Counts(); got.Fired != all.Fired || got.Bodies < all.Peak || got.Fired < 2 {
		t.Errorf("the first attempt used %d bodies for %d shots, and the pools have %+v", got.Bodies, got.Fired, all)
	}
	for shots := range 2 {
		p.hold(aSecond)
		p.choose("Play again")
		p.hold(1, ebiten.KeyArrowLeft) // so that it bursts on nothing
		for range shots {
			p.tap(ebiten.KeySpace)
		}
		p.holdUntil("results", ebiten.KeyArrowRight)
		if got := p.session.Records; got.Fired != p.world().Score().Shots || got.Bodies != got.Fired || (got.Fired == 0) != (shots == 0) {
			t.Errorf("%d throws made %d shots, but the results have %d with %d bodies", shots, p.world().Score().Shots, got.Fired, got.Bodies)
		}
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
