package draw

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"kniferunner/physics"
)

func viewAround(centre physics.Vec) physics.Rect {
	return physics.RectAt(centre, physics.Vec{X: Width, Y: Height}.Scale(1.0/PixelsPerMetre))
}

func TestASteadyRunScrollsEvenlyAndThePlayerHoldsStill(t *testing.T) {
	const speed, seconds = 11.0, 10 // m/s
	runner := func(tick int) physics.Vec { return physics.Vec{X: 30.013 + speed*float64(tick)*physics.Tick, Y: 6} }
	for _, fps := range []int{60, 75, 144} {
		for _, lead := range []float64{4, 4 + 0.5/PixelsPerMetre, 3.3} { // the second is between two pixels
			t.Run(fmt.Sprint(fps, "fps, lead ", lead), func(t *testing.T) {
				view := func(tick int) physics.Rect { return viewAround(runner(tick).Add(physics.Vec{X: lead})) }
				var pacer Pacer
				var lastPlayer, lastRock image.Point
				ticks, perFrame := 0, speed*PixelsPerMetre/float64(fps)
				for frame := range seconds * fps {
					// Ebitengine runs each tick in the frame that is nearest to its time.
					for ; ticks < (frame*physics.TicksPerSecond+fps/2)/fps; ticks++ {
						pacer.Tick()
					}
					cam := NewCamera(view(ticks-1), view(ticks), pacer.Frame(time.Second/time.Duration(fps)))
					player, rock := cam.Moving(runner(ticks-1), runner(ticks)), cam.Fixed(physics.Vec{X: 50, Y: 5})
					if scrolled := float64(lastRock.X - rock.X); frame > fps { // the pacer has found the beat
						if player != lastPlayer {
							t.Fatalf("frame %d: the player moved from %v to %v", frame, lastPlayer, player)
						}
						if math.Abs(scrolled-perFrame) >= 1 {
							t.Fatalf("frame %d scrolled %v pixels, want %.2f rounded either way", frame, scrolled, perFrame)
						}
					}
					lastPlayer, lastRock = player, rock
				}
			})
		}
	}
}

func TestAThingAtRestStaysOnItsGroundWhileTheCameraDrifts(t *testing.T) {
	thing, ground := physics.Vec{X: 10.03, Y: 2.02}, physics.Vec{X: 10, Y: 2}
	for i := range 100 {
		cam := NewCamera(viewAround(physics.Vec{}), viewAround(physics.Vec{X: 1, Y: 1}), float64(i)/100)
		if gap := cam.Moving(thing, thing).Sub(cam.Fixed(ground)); gap != (image.Point{}) {
			t.Fatalf("at share %v the thing is %v from its ground", cam.Share, gap)
		}
	}
}

func TestThePictureFitsAnyWindow(t *testing.T) {
	for window, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: Box(0, 0, 1920, 1080),
		{1366, 768}:  Box(43, 24, 1280, 720), // twice wastes little
		{1600, 900}:  Box(0, 0, 1600, 900),   // twice would waste much
		{2560, 1080}: Box(320, 0, 1920, 1080),
		{320, 700}:   Box(0, 0, 320, 180), // upright
		{1, 1}:       Box(0, 0, 1, 1),
	} {
		if got := Fit(window); got != want {
			t.Errorf("Fit(%v) = %v, want %v", window, got, want)
		}
	}
	if got := FromWindow(image.Pt(43+200, 24+101), image.Pt(1366, 768)); got != image.Pt(100, 50) {
		t.Errorf("the pointer is at %v, want (100,50)", got)
	}
}
