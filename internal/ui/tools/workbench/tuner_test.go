package workbench

import (
	"flag"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A tuner sits at a bench that has no window.
type tuner struct{ *Bench }

func start(t testing.TB, args ...string) *run.Run {
	t.Helper()
	set := flag.NewFlagSet("play", flag.ContinueOnError)
	flags := run.NewFlags(set)
	check(t, set.Parse(args))
	r, err := flags.Start("range")
	check(t, err)
	return r
}

func newTuner(t testing.TB, args ...string) tuner {
	t.Helper()
	return tuner{New(start(t, args...), controls.New())}
}

func (u tuner) tick(devices controls.Snapshot) {
	u.keys.Update(&devices)
	u.Tick(u.keys.SparePointer())
	in := u.keys.Input() | u.Input()
	u.run.Step(in)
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

// on returns the pixel that is a share of the way along a parameter's slider, after
// a click on its tab if need be.
func (u tuner) on(name string, share float64) image.Point {
	for i, s := range u.sliders {
		if track := u.track(i); s.Name == name {
			if !u.shows(i) {
				u.click(u.tab(u.groupOf(i)).Min)
			}
			return track.Min.Add(image.Pt(int(share*float64(track.Dx()-1)), 1))
		}
	}
	panic("no slider " + name)
}

func (u tuner) click(at image.Point) {
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: at, Held: true, Struck: true}})
	u.tick(controls.Snapshot{Mouse: controls.Mouse{At: at}})
}
