package workbench

import (
	"flag"
	"image"
	"slices"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/world"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A tuner sits at a bench that has no window.
type tuner struct {
	*Bench
	t testing.TB
}

func start(t testing.TB, args ...string) *run.Run {
	t.Helper()
	set := flag.NewFlagSet("play", flag.ContinueOnError)
	flags := run.NewFlags(set)
	check(t, set.Parse(args))
	r, err := flags.Start("range")
	check(t, err)
	return r
}

var sharedCanvas = sync.OnceValues(draw.NewCanvas)

// newTuner has a window of the picture's size, and a mouse and keys.
func newTuner(t testing.TB, args ...string) tuner {
	t.Helper()
	keys := controls.New()
	canvas, err := sharedCanvas()
	check(t, err)
	ui := gui.NewContext(canvas, keys)
	u := tuner{New(start(t, args...), ui, timescale.NewBar(&timescale.Clock{}, ui)), t}
	keys.OverTools = u.Covers
	u.Place(draw.Height)
	return u
}

// onPhone moves the tuner to a touch screen of that many device-independent pixels.
func (u tuner) onPhone(width, height int) tuner {
	const density = 3
	u.ui.Window, u.ui.Density = image.Pt(width, height).Mul(density), density
	u.touch(u.ui.Window.Mul(2))
	u.Place(u.keys.LineUpTouch(u.ui.Window, density))
	u.hold(1)
	return u
}

func (u tuner) tick(devices controls.Snapshot) {
	u.keys.Update(&devices)
	u.Place(u.layout.screen.floor)
	u.Tick(u.keys.SparePointer())
	u.keys.LendPad(u.HasPad())
	in := u.keys.Input() | u.Input()
	u.run.Do(world.Command{Buttons: in})
	u.Observe(in)
}

func (u tuner) hold(ticks int, keys ...ebiten.Key) {
	u.tick(controls.Snapshot{Held: keys, Struck: keys})
	for range ticks - 1 {
		u.tick(controls.Snapshot{Held: keys})
	}
}

func (u tuner) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		u.hold(1, key)
		u.hold(1)
	}
}

func (u tuner) shows(name string) bool {
	return slices.ContainsFunc(u.Targets(), func(each gui.Target) bool { return each.Name == name })
}

// area returns where something is in the window.
func (u tuner) area(name string) image.Rectangle {
	u.t.Helper()
	for _, each := range u.Targets() {
		if each.Name == name {
			return each.Area
		}
	}
	u.t.Fatalf("the panel has no %q", name)
	return image.Rectangle{}
}

// on returns the pixel that is a share of the way along a parameter's dense slider,
// after a click on its tab.
func (u tuner) on(name string, share float64) image.Point {
	u.t.Helper()
	if s := u.sliders[slices.IndexFunc(u.sliders, func(s tuning.Slider) bool { return s.Name == name })]; s.Group != u.groups[basics].name {
		u.click(gui.Middle(u.area(s.Group)))
	}
	track := u.area(name)
	return track.Min.Add(image.Pt(int(share*float64(track.Dx()-1)), 1))
}

// touch moves a finger through some places, a tick at each, and lifts it.
func (u tuner) touch(path ...image.Point) {
	for _, at := range path {
		u.tick(controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: at}}})
	}
	u.hold(1)
}

func (u tuner) tapOn(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.touch(gui.Middle(u.area(name)))
	}
}

func (u tuner) wantSpeed(after string, speed float64) {
	u.t.Helper()
	if got := u.run.World().InHand().Speed; got != speed {
		u.t.Errorf("after %s, the speed is %v, want %v", after, got, speed)
	}
}

func (u tuner) click(at image.Point) {
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: at, Held: true, Struck: true}})
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: at}})
}
