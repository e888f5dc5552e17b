package workbench

import (
	"image"
	"slices"
	"testing"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

func TestAFingerReadsEveryParametersHelpAndChangesNothing(t *testing.T) {
	c, err := draw.NewCanvas()
	check(t, err)
	for _, size := range []image.Point{{360, 640}, {640, 360}} {
		u := newTuner(t).onPhone(size.X, size.Y)
		before := u.run.World().Weapons()
		for _, s := range u.sliders {
			if !u.shows(s.Group) {
				u.tapOn("Groups")
			}
			u.tapOn(s.Group, s.Name)
			far := u.area("dial").Max.Sub(image.Pt(20, 20))
			u.touch(far, far.Add(image.Pt(12, 5))) // a tap that slips by four pixels
			if help := u.helpLabel(c).String(); help != s.Name+": "+s.Help {
				t.Errorf("%v: after a tap on %s, the help is %q", size, s.Name, help)
			}
		}
		if !slices.Equal(u.run.World().Weapons(), before) {
			t.Errorf("%v: taps made the knife %+v", size, u.inHand)
		}
	}
}

func TestAFingerStepsAndDragsFromTheValueAsItIs(t *testing.T) {
	u := newTuner(t).onPhone(360, 640)
	const repeatDelay, repeatEvery = 24, 4 // ticks
	u.tapOn("speed", "more speed", "more speed", "less speed")
	u.wantSpeed("three steps", 26)
	u.touch(slices.Repeat([]image.Point{gui.Middle(u.area("more speed"))}, 1+repeatDelay+2*repeatEvery)...)
	u.wantSpeed("a step and three repeats", 30)

	dial, _ := u.layout.Find(widget{dial, u.selected})
	from, quarter := gui.Middle(u.area("dial")), u.layout.Pane.ToWindow(groove(dial.Area)).Dx()/4
	u.touch(from, from.Add(image.Pt(quarter, 0)))
	u.wantSpeed("a drag along a quarter of 120 m/s", 60)
	u.tapOn("Reset")
	u.wantSpeed("a reset", 25)
}

func TestOneThumbThrowsWhileAnotherDragsAndNeitherWorksTheOthersButtons(t *testing.T) {
	u := newTuner(t).onPhone(360, 640)
	u.tapOn("speed")
	buttons := map[string]image.Point{}
	for _, b := range u.keys.TouchButtons() {
		buttons[b.Sprite] = gui.Middle(b.Rect)
	}
	tuning, throwing := controls.Finger{ID: 2, At: u.area("dial").Min}, controls.Finger{ID: 3, At: buttons["touch-fire"]}
	u.tick(controls.Snapshot{Fingers: []controls.Finger{tuning}})
	for range 30 { // half a second is a hold, and not the start of a drag
		u.tick(controls.Snapshot{Fingers: []controls.Finger{tuning, throwing}})
	}
	tuning.At, throwing.At = buttons["touch-jump"], gui.Middle(u.area("less speed"))
	u.tick(controls.Snapshot{Fingers: []controls.Finger{tuning, throwing}})
	u.wantSpeed("a drag to the far corner", 120)
	if u.keys.Input() != world.Fire {
		t.Errorf("the buttons are %b", u.keys.Input())
	}
}

func TestTheTouchThatChangesTheLayoutPressesNothing(t *testing.T) {
	u := newTuner(t)
	u.tap(commands[showRecipes].key)
	u.tapOn("Shotgun")
	if u.history.canUndo() {
		t.Errorf("it made %+v", u.inHand)
	}
}
