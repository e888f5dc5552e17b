package level

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
)

func TestNoStartLeavesThePlayerInsideTheGround(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(r *rapid.T) {
		// The slabs lie across the level, with gaps both lower and higher than the player.
		slabs, list, top := []physics.Rect{}, []string{}, 0.0
		for range rapid.IntRange(1, 3).Draw(r, "slabs") {
			thickness := float64(rapid.IntRange(1, 4).Draw(r, "thickness")) / 4
			slabs = append(slabs, rect(0, top, 20, top+thickness))
			list = append(list, fmt.Sprintf(`<object type="solid" y="%g" width="320" height="%g"/>`, 160-16*(top+thickness), 16*thickness))
			top += thickness + float64(rapid.IntRange(0, 8).Draw(r, "gap"))/4
		}
		asked := vec(float64(rapid.IntRange(0, 20).Draw(r, "x")), float64(rapid.IntRange(0, 79).Draw(r, "y"))/8)
		byFlag, options := rapid.Bool().Draw(r, "by flag"), Options{}
		if byFlag {
			options.Start = &asked
		} else {
			list = append(list, fmt.Sprintf(`<object type="player" x="%g" y="%g"/>`, 16*asked.X, 160-16*asked.Y))
		}
		l, err := folder{"map": mapOf(objects("", list...))}.load(options)
		if err != nil {
			r.Fatal(err)
		}
		isClear := func(y float64) bool {
			return !slices.ContainsFunc(slabs, func(s physics.Rect) bool { return s.Max.Y > y+1e-9 && s.Min.Y < y+PlayerHeight-1e-9 })
		}
		got := l.Rules.Start
		if !isClear(got.Y) || isClear(asked.Y) && got.Y != asked.Y || got.X < PlayerWidth/2 || got.X > 20-PlayerWidth/2 {
			r.Fatalf("%v became %v among %v", asked, got, slabs)
		}
		moved := math.Abs(got.Y - asked.Y)
		mustWarn := moved > PlayerHeight/2 || byFlag && moved > 0
		if says(l.Report.Warnings, "inside the ground") != mustWarn {
			r.Fatalf("%v became %v, with the warnings %q", asked, got, l.Report.Warnings)
		}
	})
}

func TestABuriedStartFromTheFlagIsMovedUpWithAWarning(t *testing.T) {
	f := folder{"map": mapOf(objects("", `<object type="solid" y="48" width="320" height="112"/>`))}
	l, err := f.load(Options{Start: new(vec(10, 5))})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"map:1: -start 10,5 is inside the ground, and was moved up by 2 m"}
	if l.Rules.Start != vec(10, 7) || !slices.Equal(l.Report.Warnings, want) {
		t.Errorf("got %v and %q", l.Rules.Start, l.Report.Warnings)
	}
}
