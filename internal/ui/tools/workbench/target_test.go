package workbench

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// find turns the pages of the list until one has a name.
func (u tuner) find(name string) {
	for range u.layout.pages {
		for _, each := range u.Targets() {
			if each.Name == name {
				return
			}
		}
		u.tapOn("next page")
	}
}

func TestEveryDeviceChoosesATargetAndHoldsItsFire(t *testing.T) {
	onPhone := func(width, height int) func(tuner) {
		return func(u tuner) {
			u.onPhone(width, height).tapOn("More", "Target", "Hold fire")
			u.find("walker")
			u.tapOn("walker")
		}
	}
	for device, choose := range map[string]func(tuner){
		"keys": func(u tuner) { u.tap(ebiten.KeyH, ebiten.KeyL, ebiten.KeyK, ebiten.KeyK, ebiten.KeyL) },
		"mouse": func(u tuner) {
			for _, name := range []string{"Target", "Hold fire", "walker"} {
				u.click(gui.Middle(u.area(name)))
			}
		},
		"pad": func(u tuner) {
			u.push(padSelect)
			u.look(showTargets.widget())
			u.push(padA, padA, padDown, padDown, padA)
		},
		"upright":  onPhone(360, 640),
		"sideways": onPhone(640, 360),
	} {
		u := newTuner(t)
		choose(u)
		if got := u.run.Target(); got != (run.Target{Class: world.Walker, HoldsFire: true}) {
			t.Errorf("%s: the target is %+v", device, got)
		}
	}
}

func TestTheTimeToKillRunsFromTheFirstShotAndTuningOutlastsTheTarget(t *testing.T) {
	u := newTuner(t, "-damage", "20")
	u.nudge(1)
	tuned := u.inHand
	u.setTarget(run.Target{Class: world.Turret, HoldsFire: true})
	u.hold(30)
	u.hold(90, ebiten.KeySpace)
	// The second knife kills, once its point has gone from the hand to the turret, which is about 9.5 m.
	want := tuned.Delay.Seconds() + 9.5/tuned.Speed
	if got := u.fight.last; math.Abs(got.seconds-want) > 0.04 || got.shots != 3 || got.lost != 0 {
		t.Errorf("the kill was %+v, want %.2f s", got, want)
	}
	if u.inHand != tuned || !u.history.canUndo() {
		t.Errorf("the weapon is now %+v", u.inHand)
	}
}
