package screens

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
)

func TestResettingAsksFirst(t *testing.T) {
	for from, row := range map[screen]string{optionsScreen: rowReset, keysScreen: rowResetKeys} {
		p := newPlayer(t)
		p.show(keysScreen)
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
			p.paint(1)
			p.tap(answer.keys...)
			if p.sees(from); p.keys.Label(controls.Jump) != answer.jump {
				t.Errorf("%q, then %v: jump is on %s", row, answer.keys, p.keys.Label(controls.Jump))
			}
		}
	}
}

func TestASliderDraggedPastAnEndReachesIt(t *testing.T) {
	for want, to := range map[float64]image.Point{0: {-50, 300}, 1: {630, 10}} {
		for _, stillHeld := range []bool{true, false} { // a quick hand has let go by the next tick
			p := newPlayer(t)
			p.show(optionsScreen)
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: p.slider(1).Min.Add(image.Pt(5*stepWidth, 5)), Held: true, Struck: true}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: to, Held: stillHeld}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: to}})
			p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: p.slider(1).Min.Add(image.Pt(3*stepWidth, 5))}})
			if got := p.options.EffectsVolume; got != want {
				t.Errorf("a drag to %v left the volume at %v", to, got)
			}
		}
	}
}

func TestASliderInACloseUpFollowsAFingerOutOfIt(t *testing.T) {
	p := newPlayer(t)
	p.window = image.Pt(1170, 2532)
	p.Tick(&controls.Snapshot{TouchScreen: true})
	p.show(optionsScreen)
	at := p.closeUp().At
	for _, finger := range []image.Point{at.Min.Add(image.Pt(at.Dx()*2/3, 40)), {at.Max.X - 10, at.Min.Y - 100}} {
		p.Tick(&controls.Snapshot{Fingers: []controls.Finger{{At: finger}}})
	}
	if got := p.options.MusicVolume; got != 1 {
		t.Errorf("the volume is %v", got)
	}
}

func TestAPadsNewButtonIsThereInTheNextGame(t *testing.T) {
	g := newGrip(newPlayer(t))
	g.show(keysScreen)
	g.menu.selectRow("Jump")
	g.strike(onPad(ebiten.StandardGamepadButtonRightBottom))
	g.strike(onPad(ebiten.StandardGamepadButtonFrontBottomLeft))
	g.wait(aSecond)
	next, err := New(g.Config)
	if err != nil {
		t.Fatal(err)
	}
	again := newGrip(player{next, t})
	if again.strike(onPad(ebiten.StandardGamepadButtonFrontBottomLeft)); next.keys.Label(controls.Jump) != "LT" {
		t.Errorf("jump is on %s", next.keys.Label(controls.Jump))
	}
}
