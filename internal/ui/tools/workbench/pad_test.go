package workbench

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
)

const (
	padA      = ebiten.StandardGamepadButtonRightBottom
	padB      = ebiten.StandardGamepadButtonRightRight
	padX      = ebiten.StandardGamepadButtonRightLeft
	padSelect = ebiten.StandardGamepadButtonCenterLeft
	padUp     = ebiten.StandardGamepadButtonLeftTop
	padDown   = ebiten.StandardGamepadButtonLeftBottom
	padLeft   = ebiten.StandardGamepadButtonLeftLeft
	padRight  = ebiten.StandardGamepadButtonLeftRight
)

// push presses each of a pad's buttons for a few ticks.
func (u tuner) push(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, held := range []uint32{0, 1 << button, 1 << button, 1 << button, 0} {
			u.tick(controls.Snapshot{Pads: []controls.Pad{{Standard: true, Buttons: held}}})
		}
	}
}

func TestAPadTunesWhileTheHeroStandsAndThrows(t *testing.T) {
	u := newTuner(t)
	u.hold(30)
	w := u.run.World()
	stood := w.Player().Position
	u.push(padSelect, padDown, padA, padRight, padUp, padX, padA)
	u.wantSpeed("one step and ten", 36)
	u.push(padRight, padB)
	if w.Player().Position != stood || w.Score().Shots != 1 || u.HasPad() {
		t.Errorf("the hero went from %v to %v, and threw %d times", stood, w.Player().Position, w.Score().Shots)
	}
	u.push(padRight)
	if w.Player().Position.X <= stood.X {
		t.Error("the pad has not gone back to play")
	}
	u.push(padSelect)
	u.tap(ebiten.KeyK)
	if u.HasPad() {
		t.Error("the panel keeps a pad that has been put down")
	}
}

func TestAPadReachesEverything(t *testing.T) {
	for _, size := range []image.Point{{640, 360}, {360, 640}, {600, 900}} {
		u := newTuner(t, "-card", "fan", "-card", "fork")
		u.ui.Window = size
		u.Place(size.Y)
		for _, page := range []widget{{tab, 1}, {tab, 4}, showCards.widget(), showGroups.widget(), showRecipes.widget(), showTargets.widget(), showMore.widget()} {
			u.press(page)
			u.arrange()
			for _, from := range u.layout.Controls {
				reached := map[widget]bool{}
				var walk func(w widget)
				walk = func(w widget) {
					if !reached[w] {
						reached[w] = true
						for _, way := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
							walk(u.layout.Neighbour(w, way, takesFocus))
						}
					}
				}
				walk(from.ID)
				for _, to := range u.layout.Controls {
					if !reached[to.ID] && (to.ID.kind == slider || !to.ID.kind.ofParameter()) {
						t.Fatalf("%v: there is no way from %s to %s", size, u.nameOf(from.ID), u.nameOf(to.ID))
					}
				}
			}
		}
	}
}
