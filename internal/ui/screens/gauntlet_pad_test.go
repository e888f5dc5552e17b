package screens

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/gauntlet"
)

// push presses a pad's button for a while, and lets it go.
func (g *grip) push(button ebiten.StandardGamepadButton, ticks int) {
	g.keep(onPad(button))
	g.wait(ticks)
	g.held = nil
	g.wait(aSecond / 4)
}

func (g *grip) chooseByPad(row string) {
	g.t.Helper()
	for range g.rows() {
		if g.focused() == row {
			g.push(ebiten.StandardGamepadButtonRightBottom, 1)
			return
		}
		g.push(ebiten.StandardGamepadButtonLeftBottom, 1)
	}
	g.t.Fatalf("the pad does not reach %q among %q", row, g.rows())
}

func TestAPadAlonePlaysFromTheTitleThroughAHallToTheNextRun(t *testing.T) {
	const (
		padA     = ebiten.StandardGamepadButtonRightBottom
		padLeft  = ebiten.StandardGamepadButtonLeftLeft
		padStart = ebiten.StandardGamepadButtonCenterRight
	)
	g := newGrip(returningPlayer(t, saveHolding(t, atCards())))
	g.chooseByPad("The Gauntlet")
	g.chooseByPad("Continue")
	g.wait(aSecond)
	if words, _ := g.wordsDrawn(); !strings.Contains(words, " A  jump to take") {
		t.Errorf("the hall says %q", words)
	}
	g.wantCards("") // The A that chose Continue is no jump.

	g.push(padA, aSecond)
	g.wantCards("wildfire")
	for door := g.stageOfRun().Choices[0].Area; g.world().Player().Position.X > door.Centre().X; {
		g.strike(onPad(padLeft))
	}
	g.push(padA, aSecond)
	if step := g.state().Step; step != gauntlet.InRoom {
		t.Fatalf("after a jump at a door, the run is at the %s", step)
	}

	g.push(padStart, 1)
	g.chooseByPad("Give up")
	g.chooseByPad("Yes, give up")
	g.waitFor("run over")
	g.wait(aSecond)
	g.chooseByPad("Again")
	g.sees("play")
	g.wantCards("")
}
