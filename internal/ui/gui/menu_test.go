package gui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
)

var sharedCanvas = sync.OnceValues(draw.NewCanvas)

// A user works a menu whose rows note that they were chosen.
type user struct {
	*Menu
	t      *testing.T
	ui     *Context
	chosen []string
}

func newUser(t *testing.T, titles ...string) *user {
	t.Helper()
	canvas, err := sharedCanvas()
	if err != nil {
		t.Fatal(err)
	}
	u := &user{Menu: &Menu{Heading: "Test"}, t: t, ui: NewContext(canvas, controls.New())}
	u.ui.Speaker = sound.Open(true, func(error) {})
	u.ui.Keys.EnterMenu()
	for _, title := range titles {
		u.Rows = append(u.Rows, Row{Title: title, Choose: func() { u.chosen = append(u.chosen, title) }})
	}
	return u
}

func (u *user) onPhone(size image.Point, density float64) *user {
	u.ui.Window, u.ui.Density = image.Pt(int(float64(size.X)*density), int(float64(size.Y)*density)), density
	u.tick(controls.Snapshot{TouchScreen: true})
	return u
}

func (u *user) tick(devices controls.Snapshot) {
	u.ui.Keys.Update(&devices)
	u.Tick(u.ui)
}

func (u *user) rest() {
	for range 40 {
		u.tick(controls.Snapshot{})
	}
}

func (u *user) press(keys ...ebiten.Key) {
	for _, key := range keys {
		u.tick(controls.Snapshot{Held: []ebiten.Key{key}, Struck: []ebiten.Key{key}})
		u.tick(controls.Snapshot{})
	}
}

func (u *user) touch(path ...image.Point) {
	for _, at := range path {
		u.tick(controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: at}}})
	}
}

func (u *user) tap(path ...image.Point) {
	u.touch(path...)
	u.tick(controls.Snapshot{})
}

func (u *user) area(prefix string) image.Rectangle {
	u.t.Helper()
	targets := u.Targets(u.ui)
	i := slices.IndexFunc(targets, func(target Target) bool { return strings.HasPrefix(target.Name, prefix) })
	if i < 0 {
		u.t.Fatalf("there is no %q among %v", prefix, targets)
	}
	return targets[i].Area
}

func (u *user) wantChosen(after string, titles ...string) {
	u.t.Helper()
	if !slices.Equal(u.chosen, titles) {
		u.t.Errorf("after %s, %q have been chosen, want %q", after, u.chosen, titles)
	}
}

func TestARowActsOnlyWhenAFingerThatLandedOnItLiftsThere(t *testing.T) {
	u := newUser(t, "One", "Two").onPhone(image.Pt(640, 340), 2)
	one, two := Middle(u.area("One")), Middle(u.area("Two"))
	u.touch(one, one)
	u.wantChosen("landing")
	u.tap(two)
	u.wantChosen("sliding to another row")
	u.touch(one)
	u.tick(controls.Snapshot{Cancelled: []int{1}})
	u.wantChosen("a cancelled touch")
	u.tap(one)
	u.tap(one)
	u.wantChosen("a double tap", "One")
	u.rest()
	u.tap(one)
	u.wantChosen("a later tap", "One", "One")
}

func TestKeysGoRoundTheRowsAndThroughThePages(t *testing.T) {
	var titles []string
	for i := range 40 {
		titles = append(titles, fmt.Sprint("Row ", i))
	}
	u := newUser(t, titles...)
	u.press(ebiten.KeyUp, ebiten.KeyEnter)
	u.rest()
	u.press(ebiten.KeyLeft)
	first := u.Focused()
	u.press(ebiten.KeyUp, ebiten.KeyUp, ebiten.KeyUp, ebiten.KeyEnter)
	u.wantChosen("going up from the top of the first page, and of the last", "Row 39", "Row 38")
	u.Focus("Row 2")
	u.press(ebiten.KeyLeft)
	if u.Focused() != first {
		t.Errorf("the last page begins at %s, and then at %s", first, u.Focused())
	}
}

func TestASliderFollowsADragAndTheKeysInTenths(t *testing.T) {
	level, changes := 0.5, 0
	u := newUser(t, "Back")
	u.Rows = slices.Insert(u.Rows, 0, Level("Music", &level, func() { changes++ }))
	u.press(ebiten.KeyRight, ebiten.KeyRight, ebiten.KeyLeft)
	if level != 0.6 || changes != 3 {
		t.Errorf("the keys gave %v in %d changes", level, changes)
	}
	u.tap(image.Point{})
	track, back := u.area("Music"), u.area("Back")
	u.tap(Middle(track), image.Pt(track.Max.X+20, Middle(back).Y))
	if level != 1 {
		t.Errorf("a drag past the end gave %v", level)
	}
	u.tap(Middle(track), Middle(back).Sub(image.Pt(back.Dx()/3, 0)))
	if level != 0 {
		t.Errorf("a drag past the start gave %v", level)
	}
	u.wantChosen("drags that ended on another row")
}

func TestOnAnyPhoneEveryRowCanBeReachedAndIsAFingertipTall(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(rt *rapid.T) {
		size := image.Pt(rapid.IntRange(320, 440).Draw(rt, "short"), rapid.IntRange(560, 950).Draw(rt, "long"))
		if rapid.Bool().Draw(rt, "sideways") {
			size.X, size.Y = size.Y, size.X
		}
		density := rapid.SampledFrom([]float64{1, 1.5, 2, 2.625, 3}).Draw(rt, "density")
		var titles []string
		for i := range rapid.IntRange(1, 30).Draw(rt, "rows") {
			titles = append(titles, fmt.Sprint(i, strings.Repeat(" word", rapid.IntRange(0, 12).Draw(rt, "words")), "."))
		}
		u := newUser(t, titles...)
		u.Text = strings.Repeat("some text ", rapid.IntRange(0, 20).Draw(rt, "text"))
		u.onPhone(size, density)

		reached := map[string]bool{}
		for range u.layout.pages {
			for _, target := range u.Targets(u.ui) {
				reached[target.Name] = true
				if r := target.Area; float64(min(r.Dx(), r.Dy())) < controls.Fingertip*density-1 || !r.In(image.Rectangle{Max: u.ui.Window}) {
					rt.Fatalf("%q is at %v in %v", target.Name, r, u.ui.Window)
				}
			}
			if u.layout.pages > 1 {
				u.tap(Middle(u.area("More")))
			}
		}
		for _, title := range titles {
			if !reached[title] {
				rt.Fatalf("%q is on no page", title)
			}
		}
	})
}
