package controls

import (
	"strings"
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

func TestTheCrossOfAnUnknownPadRunsAndWorksMenus(t *testing.T) {
	d := newDesk(t).plug(Pad{})
	d.Pads[0].CrossX, d.Pads[0].CrossY = crossOf(false, true, true, false)
	d.tick().want(world.Right|world.Down, Right|Down)
}

func TestABrowsersCrossIsFoundAmongTheAxes(t *testing.T) {
	clockwise := [][2]float64{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {}, 15: {}}
	for step, want := range clockwise {
		if x, y := crossOfAxes([]float64{9: float64(step)*2/7 - 1}); [2]float64{x, y} != want {
			t.Errorf("step %d of axis 9 is (%v, %v), want %v", step, x, y, want)
		}
	}
	if x, y := crossOfAxes([]float64{0, 0, -1, 0, 0, -1, 1, 0}); x != 1 || y != 0 {
		t.Errorf("the last two axes gave (%v, %v)", x, y)
	}
}

func TestPadButtonsAreReboundForEachLayoutApartAndSaved(t *testing.T) {
	for _, standard := range []bool{true, false} {
		const spare = 1 << 10
		d := newDesk(t).plug(Pad{Standard: standard})
		d.Capture(Jump)
		d.push(padB).push(0)
		d.Capture(PauseGame)
		d.push(spare)

		next := newDesk(t).plug(Pad{Standard: standard})
		if err := next.SetPadButtons(d.PadButtons()); err != nil {
			t.Fatal(err)
		}
		next.push(padB).want(world.Jump, Back)
		next.push(padA).want(world.Dash, Choose) // The two have swapped.
		next.push(spare).want(0, Pause|Resume)
		next.Pads[0] = Pad{Standard: !standard}
		next.tick().push(padA).want(world.Jump, Choose)
	}
}

func TestUsualPadButtonsAreNotSavedAndMistakesAreNamed(t *testing.T) {
	c := New()
	if standard, other := c.PadButtons(); len(standard)+len(other) > 0 {
		t.Errorf("saved %v and %v", standard, other)
	}
	err := c.SetPadButtons(map[string][]string{"jump": {"Triangle", "y"}}, nil)
	if err == nil || !strings.Contains(err.Error(), `pad_buttons.jump: "Triangle"`) || c.ButtonsLabel(Jump) != "Y" {
		t.Errorf("jump is on %s: %v", c.ButtonsLabel(Jump), err)
	}
}
