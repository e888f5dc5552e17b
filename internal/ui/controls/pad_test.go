package controls

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/world"
)

const (
	padA     = 1 << ebiten.StandardGamepadButtonRightBottom
	padB     = 1 << ebiten.StandardGamepadButtonRightRight
	padX     = 1 << ebiten.StandardGamepadButtonRightLeft
	padStart = 1 << ebiten.StandardGamepadButtonCenterRight
	padLeft  = 1 << ebiten.StandardGamepadButtonLeftLeft
)

func (d *desk) plug(p Pad) *desk {
	d.Pads = append(d.Pads, p)
	return d.tick()
}

func (d *desk) lean(x, y float64) *desk {
	d.Pads[0].X, d.Pads[0].Y = x, y
	return d.tick()
}

func (d *desk) push(buttons uint32) *desk {
	d.Pads[0].Buttons = buttons
	return d.tick()
}

func TestAPadPlaysAndWorksMenusWhateverItsLayout(t *testing.T) {
	for _, standard := range []bool{true, false} {
		d := newDesk(t).plug(Pad{Standard: standard})
		d.push(padA|padX).want(world.Jump|world.Fire, Choose)
		d.tick().want(world.Jump|world.Fire, 0)
		d.push(padStart).want(0, Pause|Resume)
		d.lean(-1, 0).want(world.Left, Left)
		d.lean(0.85, 0.5).want(world.Right, Right)
		d.lean(0, 1).want(world.Down, Down)
		d.lean(0, -1).want(0, Up)
	}
}

func TestAStickAtItsThresholdDoesNotFlutter(t *testing.T) {
	d := newDesk(t).plug(Pad{Standard: true})
	d.lean(leanSideways+0.01, 0).want(world.Right, Right)
	d.lean(leanSideways-0.01, 0).want(world.Right, 0)
	d.lean(0.15, 0).want(0, 0)
}

func TestAFaultyPadNeitherMovesThePlayerNorBlocksTheKeyboard(t *testing.T) {
	for _, p := range []Pad{{Standard: true, X: 0.15, Y: -0.15}, {Standard: true, X: -1}, {X: -1, Y: -1}, {Standard: true, Buttons: padLeft}} {
		d := newDesk(t).plug(p)
		for range 2 * repeatDelay {
			d.want(0, 0)
			d.tick()
		}
		d.hold(ebiten.KeyD).want(world.Right, Right)
	}
}

func TestAnAxisThatSticksLaterGivesWayToTheKeyboard(t *testing.T) {
	d := newDesk(t).plug(Pad{}).lean(-1, 0)
	d.tap(ebiten.KeyD).want(world.Right, Right)
	d.tick().want(0, 0)
}

func TestATriggerIsNoStickButAStickThatBeganLeaningIs(t *testing.T) {
	d := newDesk(t).plug(Pad{X: -1})
	for _, x := range []float64{-0.5, 0, 0.5, 1, 0, -1} {
		d.lean(x, 0).want(0, 0)
	}
	for range settleTicks {
		d.lean(0, 0)
	}
	d.lean(-1, 0).want(world.Left, Left)
}

func TestLosingAPadPausesOnceWithNothingHeld(t *testing.T) {
	d := newDesk(t).plug(Pad{Standard: true}).push(padX).hold(ebiten.KeyD)
	d.Pads = []Pad{{ID: 1}} // another in the same tick
	d.tick().want(0, Pause)
	d.tick().want(0, 0)
}

func TestAPadHeldOverAPauseIsIgnoredUntilLetGo(t *testing.T) {
	d := newDesk(t).plug(Pad{Standard: true}).push(padA).lean(1, 0)
	d.Release()
	d.tick().want(0, 0)
	d.push(0).push(padA).want(world.Jump, Choose)
}

func TestAPadIsNotHeardWhileAnotherWindowHasTheFocus(t *testing.T) {
	d := newDesk(t).plug(Pad{Standard: true})
	d.Unfocused = true
	d.tick().push(padStart|padA).want(0, 0)
}
