package screens

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
)

func TestResettingAsksFirst(t *testing.T) {
	for from, row := range map[string]string{"options": "Reset options and keys", "keys": "Use the usual keys and buttons"} {
		p := newPlayer(t)
		p.show("keys")
		p.choose("Jump")
		p.tap(ebiten.KeyK)
		p.show(from)
		for _, answer := range []struct {
			keys []ebiten.Key
			jump string
		}{
			{[]ebiten.Key{ebiten.KeyEnter}, "K"}, {[]ebiten.Key{ebiten.KeyEscape}, "K"},
			{[]ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyEnter}, "Up"},
		} {
			p.choose(row)
			p.hold(aSecond)
			p.draw(1)
			p.tap(answer.keys...)
			p.sees(from)
			if p.Keys.Label(controls.Jump) != answer.jump {
				t.Errorf("%q, then %v: jump is on %s", row, answer.keys, p.Keys.Label(controls.Jump))
			}
		}
	}
}

func TestASliderDraggedPastAnEndReachesIt(t *testing.T) {
	for want, to := range map[float64]image.Point{0: {-50, 300}, 1: {630, 10}} {
		for _, stillHeld := range []bool{true, false} { // a quick hand has let go by the next tick
			p := newPlayer(t)
			p.show("options")
			track := gui.Middle(p.area("Effects"))
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: track, Held: true, Struck: true}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: to, Held: stillHeld}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: to}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: track}})
			if got := p.Options.EffectsVolume; got != want {
				t.Errorf("a drag to %v left the volume at %v", to, got)
			}
		}
	}
}

func TestAPadsNewButtonIsThereInTheNextGame(t *testing.T) {
	g := newGrip(newPlayer(t))
	g.show("keys")
	g.menu().Focus("Jump")
	g.strike(onPad(ebiten.StandardGamepadButtonRightBottom))
	g.strike(onPad(ebiten.StandardGamepadButtonFrontBottomLeft))
	g.wait(aSecond)
	again := newGrip(returningPlayer(t, g.store))
	again.strike(onPad(ebiten.StandardGamepadButtonFrontBottomLeft))
	if again.Keys.Label(controls.Jump) != "LT" {
		t.Errorf("jump is on %s", again.Keys.Label(controls.Jump))
	}
}
