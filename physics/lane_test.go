package physics_test

import (
	"slices"
	"testing"

	"kniferunner/physics"
)

// A report is a hit without its pointers.
type report struct {
	shot, target            int
	point, normal, position physics.Vec
}

func (tr *trial) reports() (all []report) {
	for _, hit := range tr.Hits() {
		all = append(all, report{hit.Projectile.Index(), hit.Body.Tag, hit.Point, hit.Normal, hit.Position})
	}
	return all
}

func TestAnyNumberOfLanesGivesTheSameHits(t *testing.T) {
	for _, lanes := range []int{2, 7} {
		one, many := newTrial(t, physics.Swept, 1), newTrial(t, physics.Swept, 1)
		for _, tr := range []*trial{one, many} {
			tr.shoot(1000, tr.anywhere)
			// Each of these lies along several edges, which gives the first lane more hits than it has room for.
			for _, p := range tr.shots[:400] {
				tr.must(p.Launch(physics.Launch{Position: tr.hills[1+p.Index()%3]}))
			}
		}
		many.SetLanes(lanes)
		for range 20 {
			one.Step()
			many.Step()
			if a, b := one.reports(), many.reports(); len(a) < 400 || !slices.Equal(a, b) {
				t.Fatalf("step %d: one lane finds %d hits, and %d find %d or others", one.Steps(), len(a), lanes, len(b))
			}
		}
	}
}

func TestTheStraysAreThoseOutsideAViewThatDriftsOrJumps(t *testing.T) {
	tr := newTrial(t, physics.Swept, 2)
	tr.shoot(200, tr.anywhere)
	view := physics.RectAt(v(0, 5), v(30, 20))
	for tick := range 120 {
		tr.Step()
		tr.must(tr.shots[tick].Launch(tr.anywhere()))
		tr.must(tr.shots[199-tick].Place(tr.anywhere().Position, 0))
		view = view.Shift(v([]float64{0, 0.3, 0.3, -2}[tick%4], 0))
		want := slices.DeleteFunc(slices.Clone(tr.shots), func(p *physics.Projectile) bool { return view.Contains(p.Position()) })
		if got := slices.Collect(tr.Strays(view)); !slices.Equal(got, want) {
			t.Fatalf("tick %d: %d strays were found of %d", tick, len(got), len(want))
		}
	}
}
