package controls

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/world"
)

// fitted is the largest 16:9 picture in a window, at the top of an upright one.
func fitted(window image.Point) image.Rectangle {
	w := min(window.X, window.Y*16/9)
	return image.Rect(0, 0, w, w*9/16).Add(image.Pt((window.X-w)/2, 0))
}

func newPhone(t *testing.T) *desk {
	d, window := newDesk(t), image.Pt(2532, 1170)
	d.TouchScreen = true
	d.PlaceTouch(window, fitted(window), 3)
	return d.tick()
}

func (d *desk) button(name string) TouchButton {
	d.t.Helper()
	for _, b := range d.TouchButtons() {
		if b.Sprite == "touch-"+name {
			return b
		}
	}
	d.t.Fatalf("no button %s", name)
	return TouchButton{}
}

// press puts finger n on the nth button named.
func (d *desk) press(names ...string) *desk {
	d.Fingers = nil
	for id, name := range names {
		r := d.button(name).Rect
		d.Fingers = append(d.Fingers, Finger{id, r.Min.Add(r.Max).Div(2)})
	}
	return d.tick()
}

func TestSeveralFingersPressAndSlide(t *testing.T) {
	d := newPhone(t)
	d.press("left", "jump", "fire").wait(holdTicks).want(world.Left|world.Jump|world.Fire, 0)
	d.press("left", "recall").want(world.Left|world.Recall, 0)
	d.press("right", "next").want(world.Right|world.Next, 0)
	if d.button("left").Pressed || !d.button("right").Pressed {
		t.Error("the lit button did not follow the finger")
	}
	d.press("down", "pause").want(world.Down, 0)
	d.press().want(0, 0)
	d.press("pause").want(0, Pause)
	d.tick().want(0, 0)
}

func TestThereIsNoDeadStripBetweenLeftAndRight(t *testing.T) {
	d := newPhone(t)
	left, right := d.button("left").Rect, d.button("right").Rect
	for x := left.Min.X; x < right.Max.X; x++ {
		d.Fingers = []Finger{{At: image.Pt(x, left.Min.Y)}}
		if in := d.tick().Input(); in != world.Left && in != world.Right {
			t.Fatalf("input %b at x = %d", in, x)
		}
	}
}

func TestTheFingerThatChoseResumeDoesNotFire(t *testing.T) {
	d := newPhone(t).press("fire")
	d.Release()
	d.press("jump").want(0, 0)
	d.press().want(0, 0)
	d.press("fire").press().want(world.Fire, 0)
}

func TestButtonsShowOnlyForTouch(t *testing.T) {
	d := newDesk(t)
	before := len(d.tick().TouchButtons())
	d.Fingers = []Finger{{}}
	touched := len(d.tick().TouchButtons())
	typed := len(d.tap(ebiten.KeyA).TouchButtons())
	if before != 0 || touched != 8 || typed != 0 {
		t.Errorf("%d buttons at first, %d after a touch, %d after a key", before, touched, typed)
	}
}

func TestButtonsFitAnyWindowAndSuitAThumb(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.Float64Range(1, 4).Draw(t, "scale")
		side := rapid.Float64Range(280, 1400)
		w, h := side.Draw(t, "width"), side.Draw(t, "height")
		window := image.Pt(int(w*scale), int(h*scale))
		c := New()
		c.OfferRewind(w >= 320 && rapid.Bool().Draw(t, "rewind")) // One more button needs the width of the smallest phone.
		c.PlaceTouch(window, fitted(window), scale)
		for i, b := range c.touch.shown() {
			if !b.Rect.In(image.Rectangle{Max: window}) || b.Rect.Dx() < int(touchPlan[i].size*Fingertip*scale) {
				t.Fatalf("%s at %v", b.Sprite, b.Rect)
			}
			if h > 1.3*w && b.Rect.Overlaps(fitted(window)) {
				t.Fatalf("%s covers the picture of an upright screen", b.Sprite)
			}
			for _, other := range c.touch.buttons[:i] {
				if b.Rect.Overlaps(other.Rect) {
					t.Fatalf("%s overlaps %s", b.Sprite, other.Sprite)
				}
			}
		}
	})
}

func (d *desk) wantPointer(want Pointer) {
	d.t.Helper()
	if got := d.tick().Pointer(); got != want {
		d.t.Errorf("pointer %+v, want %+v", got, want)
	}
}

func TestThePointerFollowsTheMouse(t *testing.T) {
	d, at := newDesk(t).tick(), image.Pt(5, 6)
	d.Mouse.At = at
	d.wantPointer(Pointer{At: at, Moved: true})
	d.Mouse.Held, d.Mouse.Struck = true, true
	d.wantPointer(Pointer{At: at, Pressed: true, Held: true})
	d.wantPointer(Pointer{At: at, Held: true})
	d.Release()
	d.wantPointer(Pointer{At: at})
}

func TestThePointerFollowsTheFirstFinger(t *testing.T) {
	d, first, second := newDesk(t), Finger{7, image.Pt(1, 2)}, Finger{3, image.Pt(30, 40)}
	d.Fingers = []Finger{first}
	d.wantPointer(Pointer{At: first.At, Moved: true, Pressed: true, Held: true, Finger: true})
	d.Fingers = []Finger{second, first}
	d.wantPointer(Pointer{At: first.At, Held: true, Finger: true})
	d.Fingers = []Finger{second}
	d.wantPointer(Pointer{At: first.At, Released: true, Finger: true})
}

func TestACancelledTouchNeitherThrowsNorClicks(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		d := newDesk(t)
		d.PlaceTouch(image.Pt(640, 360), image.Rect(0, 0, 640, 360), 1)
		d.Fingers = []Finger{{7, d.touch.buttons[throwButton].Rect.Min}}
		d.tick()
		d.Fingers = nil
		if cancelled {
			d.Cancelled = []int{7}
		}
		d.tick()
		if d.Input().Has(world.Fire) == cancelled || d.Pointer().Released == cancelled {
			t.Errorf("cancelled: %v; the input is %b and the pointer %+v", cancelled, d.Input(), d.Pointer())
		}
	}
}

func TestTheSecondPressOfAChoiceDoesNothingInPlay(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeySpace, ebiten.KeyX, ebiten.KeyZ} {
		for gap := 2; gap < 2*doublePress; gap++ {
			d := newDesk(t)
			d.EnterMenu()
			d.tap(key).SpendChoice()
			d.EnterPlay(0)
			for range gap - 1 {
				d.tick()
			}
			heard := d.hold(key).Input() | d.tick().Input()
			if (heard != 0) != (gap > doublePress) {
				t.Errorf("%v again after %d ticks gives %b", key, gap, heard)
			}
		}
	}
}
