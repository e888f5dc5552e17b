package screens

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/tools/sceneview"
)

func atScene(t *testing.T, name string) player {
	t.Helper()
	p := playerWith(t, Config{Store: save.InMemory(), Physics: &scenes.Choice{Name: name, Settings: scenes.Usual()}})
	p.resize(image.Pt(1280, 720), 1)
	return p
}

func (p player) scene() sceneview.Status {
	p.t.Helper()
	p.sees("scene")
	return *p.Status().Scene
}

// written returns all the text of a frame.
func (p player) written() string {
	var text strings.Builder
	p.Canvas.OnText = func(line draw.TextLine) { text.WriteString(line.Text + "\n") }
	p.draw(1)
	p.Canvas.OnText = nil
	return text.String()
}

func TestTheTitleLeadsToThePhysicsTestsAndBack(t *testing.T) {
	p := newPlayer(t)
	p.choose("Physics tests")
	p.hold(len(scenes.All()))
	if text := p.written(); strings.Count(text, " ok\n") != len(scenes.Topics()) {
		t.Errorf("the topics say:\n%s", text)
	}
	p.choose("Gravity and engine")
	p.tap(ebiten.KeyLeft, ebiten.KeyEscape)
	p.choose("Friction")
	p.choose("conveyor")
	p.hold(5 * aSecond)
	if text := p.written(); p.scene().Verdict != "ok" || !strings.Contains(text, "g = 9.81 ") {
		t.Errorf("the scene says:\n%s", text)
	}
	p.tap(ebiten.KeyE, ebiten.KeyEscape)
	p.sees("scenes")
	if p.focused() != "bounce-speed" {
		t.Errorf("after the next scene, the focus is on %q", p.focused())
	}
	p.choose("Back")
	p.choose("Back")
	p.sees("title")
}

func TestAChoiceOpensItsSceneOrTopicOrSaysWhyNot(t *testing.T) {
	for name, screen := range map[string]string{"": "topics", "Ropes": "scenes", "TOWER": "scene", "towr": "topics"} {
		p := atScene(t, name)
		p.sees(screen)
		if complains := strings.Contains(p.Notices.Text(), `did you mean "tower"`); complains != (name == "towr") {
			t.Errorf("%q gives the notice %q", name, p.Notices.Text())
		}
	}
}

func TestASceneIsPausedSteppedAndRewound(t *testing.T) {
	p := atScene(t, "pendulum")
	p.hold(20)
	p.tap(ebiten.KeyP)
	paused := p.scene().Tick
	for _, each := range []struct {
		key  ebiten.Key
		tick int
	}{{ebiten.KeyF9, paused}, {ebiten.KeyN, paused + 1}, {ebiten.KeyB, paused}, {ebiten.KeyLeft, paused - 1}, {ebiten.KeyHome, 0}} {
		p.tap(each.key)
		p.hold(5)
		if tick := p.scene().Tick; tick != each.tick || paused < 20 {
			t.Errorf("after %v it is at tick %d, want %d", each.key, tick, each.tick)
		}
	}
	p.tap(ebiten.KeyEnd)
	if verdict := p.scene().Verdict; verdict != "ok" {
		t.Errorf("at the end it is %s", verdict)
	}
}

func TestAPadRewindsASceneWhileItsButtonIsHeld(t *testing.T) {
	const padY = 1 << 3
	p := atScene(t, "pendulum")
	for tick := range 50 {
		pad := controls.Pad{Standard: true}
		if tick >= 40 {
			pad.Buttons = padY
		}
		p.Tick(&controls.Snapshot{Pads: []controls.Pad{pad}})
	}
	if tick := p.scene().Tick; tick != 40-10 {
		t.Errorf("it is at tick %d", tick)
	}
	if faults := p.textFaults(); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestAFastClockThrowsOneKnifeForOnePress(t *testing.T) {
	p := atScene(t, "pendulum")
	p.tap(ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyC, ebiten.KeySpace)
	if knives := p.scene().Bullets; knives != 1 {
		t.Errorf("there are %d", knives)
	}
}

// The middle of the stage lies on the tower, and so does a hand that keys or a pad have yet to move.
func TestEveryDeviceThrowsAndDragsAndRewindingUndoesThat(t *testing.T) {
	const padA, padX, padLT, padRight = 1 << 0, 1 << 2, 1 << 6, 1 << 15
	pad := func(p player, buttons ...uint32) {
		for _, held := range buttons {
			p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true}}})
			p.Tick(&controls.Snapshot{Pads: []controls.Pad{{Standard: true, Buttons: held}}})
		}
	}
	// stroke presses in the middle of the stage, moves some pixels to the right, and lets go.
	stroke := func(p player, pixels int, finger bool) {
		from := gui.Middle(p.area("stage"))
		for x := range pixels + 1 {
			at := from.Add(image.Pt(x, 0))
			if finger {
				p.Tick(&controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: at}}})
			} else {
				p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: at, Held: true, Struck: x == 0}})
			}
		}
		p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: from.Add(image.Pt(pixels, 0))}})
	}
	for name, each := range map[string]struct {
		poke   func(p player)
		knives int
	}{
		"a click":        {func(p player) { stroke(p, 0, false) }, 1},
		"a tap":          {func(p player) { stroke(p, 0, true) }, 1},
		"a key's throw":  {func(p player) { p.tap(ebiten.KeyC, ebiten.KeySpace) }, 1},
		"a pad's throw":  {func(p player) { pad(p, padLT, padX) }, 1},
		"a mouse's drag": {func(p player) { stroke(p, 60, false) }, 0},
		"a finger's drag": {func(p player) {
			p.use(device{image.Pt(1280, 720), 1, true})
			stroke(p, 60, true)
		}, 0},
		"a drag by keys": {func(p player) {
			p.tap(ebiten.KeyC, ebiten.KeyEnter, ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyEscape)
		}, 0},
		"a drag by a pad": {func(p player) { pad(p, padLT, padA, padRight, padRight, padLT) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := atScene(t, "tower")
			each.poke(p)
			if s := p.scene(); s.Verdict != "poked" || s.Bullets != each.knives {
				t.Fatalf("got %+v", s)
			}
			p.hold(2 * aSecond)
			if moved := p.scene().Measured; moved < 0.1 {
				t.Errorf("the top crate has moved %v m", moved)
			}
			p.tap(ebiten.KeyHome, ebiten.KeyEnd)
			if s := p.scene(); s.Verdict != "ok" {
				t.Errorf("played again from the start, it is %+v", s)
			}
		})
	}
}

func TestWatchingASceneMakesNoGarbage(t *testing.T) {
	for _, name := range []string{"pyramid", "rope-cut", "stick-limit"} {
		p := atScene(t, name)
		watch := func() {
			var idle controls.Snapshot
			for tick := range 2 * aSecond {
				p.Tick(&idle)
				if tick%10 == 0 {
					p.draw(0.5)
				}
			}
		}
		watch() // The picture's lists grow to their size.
		p.tap(ebiten.KeyHome)
		if tally := garbage.Count(watch); tally.Ours != 0 {
			t.Errorf("%s: %q", name, tally.Where)
		}
	}
}
