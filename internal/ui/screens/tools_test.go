package screens

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/replay"
	"kniferunner/physics"
	"kniferunner/world"
)

// stepsIn returns how many steps the run takes in so many real ticks.
func (p player) stepsIn(ticks int) int {
	before := p.session.run.Ticks()
	p.hold(ticks)
	return p.session.run.Ticks() - before
}

func TestTheRangePausesStepsAndSlowsAndLosesNoTap(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyP, ebiten.KeySpace)
	if steps := p.stepsIn(10); steps != 0 {
		t.Errorf("%d steps while paused", steps)
	}
	if p.tap(ebiten.KeyN); p.world().Tick() != 1 || p.world().Score().Shots != 1 {
		t.Errorf("a step reached tick %d with %d shots", p.world().Tick(), p.world().Score().Shots)
	}
	if p.tap(ebiten.KeyE, ebiten.KeyE); p.world().InHand().Name != p.world().Weapons()[2].Name {
		t.Errorf("two weapons on, while paused, is %s", p.world().InHand().Name)
	}
	p.tap(ebiten.KeyMinus, ebiten.KeyMinus, ebiten.KeyP)
	if steps := p.stepsIn(40); steps != 10 {
		t.Errorf("%d steps in 40 ticks at a quarter speed", steps)
	}
}

func TestLeavingTheRangePrintsItsCommandLineOnce(t *testing.T) {
	var out strings.Builder
	p := newPlayer(t, "-level", "range", "-speed", "20", "-engine", "pooled")
	p.Output = &out
	p.tap(ebiten.KeyK, ebiten.KeyL, ebiten.KeyEscape)
	p.choose(rowToTitle)
	if err := p.Close(); err != nil || out.String() != "runner -level range -weapon knife -speed 21 -engine pooled\n" {
		t.Errorf("%q, %v", &out, err)
	}
}

func TestAFastReplayStopsAtItsEndAndMatches(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	recorder := newPlayer(t, "-level", "range", "-record", path)
	recorder.tap(ebiten.KeyMinus)
	recorder.hold(300, ebiten.KeySpace, ebiten.KeyJ)
	want := recorder.session.run.Summary()
	recorder.endSession()

	p := newPlayer(t, "-replay", path)
	p.tap(ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyEqual)
	if steps := p.stepsIn(5); steps != 40 {
		t.Errorf("%d steps in 5 ticks at eight times the speed", steps)
	}
	p.sees(playScreen)
	p.holdUntil(pauseScreen)
	if got := p.session.run.Summary(); got != want || p.session.parted {
		t.Errorf("the replay ends in %+v, want %+v", got, want)
	}
}

func TestAReplayThatPartsNamesItsCheckpointAndPlaysOn(t *testing.T) {
	b := replay.Beginning{Level: newPlayer(t, "-level", "range").session.run.Level().Rules, Settings: world.Settings{Weapons: tuning.Builtin(), Engine: physics.Swept}}
	w, err := world.New(b.Level, b.Settings)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	recorder, path := replay.NewWriter(&file), filepath.Join(t.TempDir(), "run.replay")
	err = recorder.Begin(b)
	for tick := range 200 {
		if tick == 90 {
			w.Step(0) // which the recording lacks
		}
		w.Step(0)
		recorder.Step(world.Command{}, w)
	}
	if err := errors.Join(err, recorder.Finish(), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, "-replay", path)
	if p.hold(119); p.notice.stays {
		t.Errorf("too soon: %s", p.notice.text)
	}
	if p.hold(30); !p.notice.stays || !strings.Contains(p.notice.text, "checkpoint 2 differs") {
		t.Errorf("the notice is %+v", p.notice)
	}
	p.sees(playScreen)
	if p.endSession(); p.fault == nil {
		t.Error("the game would exit as if all were well")
	}
	p.fault = nil
}
