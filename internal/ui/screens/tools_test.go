package screens

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// stepsIn returns how many steps the run takes in so many real ticks.
func (p player) stepsIn(ticks int) int {
	before := p.session.Run.Ticks()
	p.hold(ticks)
	return p.session.Run.Ticks() - before
}

func TestTheRangePausesStepsAndSlowsAndLosesNoTap(t *testing.T) {
	p := newPlayer(t, "-level", "range")
	p.tap(ebiten.KeyP, ebiten.KeySpace)
	if steps := p.stepsIn(10); steps != 0 {
		t.Errorf("%d steps while paused", steps)
	}
	p.tap(ebiten.KeyN)
	if p.world().Tick() != 1 || p.world().Score().Shots != 1 {
		t.Errorf("a step reached tick %d with %d shots", p.world().Tick(), p.world().Score().Shots)
	}
	p.tap(ebiten.KeyE, ebiten.KeyE)
	if p.world().InHand().Name != p.world().Weapons()[2].Name {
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
	p.output = &out
	p.tap(ebiten.KeyK, ebiten.KeyL, ebiten.KeyEscape)
	p.choose("Quit to title")
	if err := p.Close(); err != nil || out.String() != "runner -level range -weapon knife -speed 21 -engine pooled\n" {
		t.Errorf("%q, %v", &out, err)
	}
}
