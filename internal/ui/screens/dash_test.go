package screens

import (
	"image"
	"math"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/save"
	"kniferunner/physics"
)

// facingAPost returns a player with a knife stuck in wood 12 m ahead, at x = 14.
func facingAPost(t *testing.T) player {
	const post = `<object type="solid" x="224" y="0" width="16" height="128"><properties><property name="material" value="wood"/></properties></object>`
	p := onFloor(t, 20, post)
	p.tap(ebiten.KeySpace)
	p.hold(aSecond)
	return p
}

func (p player) wantDashing(want bool) {
	p.t.Helper()
	if got := p.world().Player().Dashing; got != want {
		p.t.Errorf("dashing is %v, at %v", got, p.world().Player().Position)
	}
}

func onRightButton(_ player, s *controls.Snapshot, fresh bool) {
	s.Mouse = controls.Mouse{At: image.Pt(639, 300), RightHeld: true, RightStruck: fresh}
}

func TestEveryDeviceDashesAlsoInAHitStop(t *testing.T) {
	for name, dash := range map[string]hand{
		"key": onKey(ebiten.KeyV), "mouse": onRightButton, "pad": onPad(ebiten.StandardGamepadButtonRightRight), "finger": onGlass(image.Pt(320, 100)),
	} {
		for _, stop := range []int{0, 4} {
			t.Run(name, func(t *testing.T) {
				g := newGrip(facingAPost(t))
				g.session.HitStop = stop
				g.strike(dash)
				g.wait(stop + 1)
				g.wantDashing(true)
			})
		}
	}
}

func TestThePressThatLeavesAMenuDoesNotDash(t *testing.T) {
	for name, leave := range map[string]hand{"pad": onPad(ebiten.StandardGamepadButtonRightRight), "finger": onFirstRow} {
		t.Run(name, func(t *testing.T) {
			g := newGrip(facingAPost(t))
			g.strike(onKey(ebiten.KeyEscape))
			g.wait(aSecond)
			at := gui.Middle(g.area(g.rows()[0]))
			if name == "pad" {
				g.keep(leave)
			} else { // This is a double tap.
				g.strike(leave)
				g.wait(3)
				g.strike(onGlass(at))
			}
			g.wait(3)
			g.sees("play")
			g.wantDashing(false)
		})
	}
}

func TestATapGoesToTheKnifeUnderItAndAMissedButtonToNone(t *testing.T) {
	for name, window := range map[string]image.Point{"upright": phone, "sideways": {phone.Y, phone.X}} {
		t.Run(name, func(t *testing.T) {
			p := facingAPost(t)
			p.click(p.heroAsDrawn().Add(image.Pt(12*16, -5*16)))
			p.hold(4 * aSecond) // The mouse has come to rest.
			p.takeUp(window)
			jump := p.area("jump")
			p.touch(image.Pt(jump.Max.X+jump.Dx()/3, jump.Min.Y-jump.Dy()/20))
			p.touch(image.Pt(p.area("fire").Min.X-jump.Dx()/2, p.area("fire").Min.Y))
			p.wantDashing(false)

			p.touch(p.inWindow(p.session.Scene.Draw(1).Fixed(physics.Vec{X: 13.5, Y: 7.5})))
			p.hold(aSecond)
			if feet := p.world().Player().Feet(); math.Abs(feet.Y-7.8) > 1 {
				t.Errorf("the player is at %v, and not on the higher knife", feet)
			}
		})
	}
}

func TestOnlyAFingersSecondJumpDashes(t *testing.T) {
	for jump, want := range map[string]bool{"key": false, "finger": true} {
		g := newGrip(facingAPost(t))
		press := map[string]hand{"key": onKey(ebiten.KeyZ), "finger": onTouchButton("jump")}[jump]
		for range 2 {
			g.keep(press)
			g.wait(10)
			g.held = nil
			g.wait(1)
		}
		g.wantDashing(want)
	}
}

func TestARewindInMidDashGoesOnToTheKnife(t *testing.T) {
	p := facingAPost(t)
	p.Options.Assists.Rewind = true
	p.hold(1)
	p.hold(20, ebiten.KeyV)
	p.hold(10, rewindKey)
	p.sees("play")
	p.release()
	p.wantDashing(true)
	p.hold(aSecond)
	if at := p.world().Player().Position; at.X < 13 {
		t.Errorf("the player has come to %v", at)
	}
}

// withSave returns a player at the title, whose save has some options.
func withSave(t *testing.T, options string) (open func() player) {
	dir := t.TempDir()
	t.Setenv("KNIFERUNNER_HOME", dir)
	writeFile(t, filepath.Join(dir, "save.json"), `{"version": 3, "options": {`+options+`}}`)
	return func() player { return returningPlayer(t, save.Open(func(err error) { t.Error(err) })) }
}

func TestASaveFromBeforeDashKeepsEveryBinding(t *testing.T) {
	type labels = map[controls.Action]string
	for name, c := range map[string]struct {
		options   string
		standard  bool
		keys, pad labels
	}{
		"the usual keys": {
			options: `"keys": {"aim": ["ShiftLeft", "V"], "recall": ["C", "F"], "fire": ["Space", "X"]}`, standard: true,
			keys: labels{controls.Aim: "L Shift, V", controls.Recall: "C, F", controls.Dash: "R Shift"},
		},
		"V for recall": {
			options: `"keys": {"aim": ["ShiftLeft"], "recall": ["V"]}`, standard: true, keys: labels{controls.Recall: "V", controls.Dash: "C"},
		},
		"B for jump": {
			options: `"pad_buttons": {"jump": ["B"], "fire": ["X", "RT"]}`, standard: true,
			pad: labels{controls.Jump: "B", controls.Fire: "X, RT", controls.Dash: "A"},
		},
		"a button set free": {
			options: `"pad_buttons": {"aim": ["LS"]}`, standard: true, pad: labels{controls.Fire: "X, RT, B", controls.Dash: "RS"},
		},
		"two buttons swapped": {
			options: `"pad_buttons": {"jump": ["Y"], "rewind": ["A"]}`, standard: true,
			pad: labels{controls.Jump: "Y", controls.Rewind: "A", controls.Fire: "X, RT, B", controls.Dash: "Up"},
		},
		"another pad": {
			options: `"other_pad_buttons": {"jump": ["4"], "rewind": ["1"]}`, pad: labels{controls.Jump: "4", controls.Fire: "3, 2", controls.Dash: "11"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			open := withSave(t, c.options)
			for range 2 { // The first visit changes something else, and writes the save again.
				p := open()
				p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: c.standard}}})
				for action := range controls.ActionCount {
					keys, pad := p.Keys.KeysLabel(action), p.Keys.ButtonsLabel(action)
					if c.keys[action] != "" && keys != c.keys[action] || c.pad[action] != "" && pad != c.pad[action] {
						t.Errorf("%v is on %q and %q, want %q and %q", action, keys, pad, c.keys[action], c.pad[action])
					}
				}
				p.Options.Ghost = !p.Options.Ghost
				p.preferences.save()
			}
		})
	}
}

func TestAPadThatIsReboundNowKeepsItsDash(t *testing.T) {
	open := withSave(t, "")
	g := newGrip(open())
	g.show("keys")
	g.Keys.Capture(controls.Jump)
	g.strike(onPad(ebiten.StandardGamepadButtonRightTop))
	if keys := open().Keys; keys.ButtonsLabel(controls.Jump) != "Y" || keys.ButtonsLabel(controls.Dash) != "B" {
		t.Errorf("jump is on %s and dash on %s", keys.ButtonsLabel(controls.Jump), keys.ButtonsLabel(controls.Dash))
	}
}

func TestEveryAssistThatIsSwitchedOnStaysOn(t *testing.T) {
	open := withSave(t, "")
	p := open()
	p.show("assists")
	for _, row := range []string{"No damage", "Held fire", "Help with aim", "Rewind"} {
		p.choose(row)
	}
	if a := open().Options.Assists; a != p.Options.Assists || !a.NoDamage || !a.HeldFire || !a.Aim || !a.Rewind {
		t.Errorf("the assists are %+v, and were saved as %+v", p.Options.Assists, a)
	}
}
