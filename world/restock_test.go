package world_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/world"
)

// hungWeight is a weight on a rope that a level throw from the start cuts, in an area that restocks it.
func hungWeight(when string, more ...world.Thing) *world.Level {
	l := plain(append(more,
		weight(40, area(14, floor+2.5, 15, floor+3.5)), rope(v(14.5, floor+3.4), v(14.5, floor+9)),
		world.Thing{Class: world.Restock, Area: area(12, floor, 18, floor+10), Period: 3 * time.Second, When: when},
	)...)
	l.Start = v(10, floor)
	return l
}

func heightOfCrate(g *game) float64 {
	for a := range g.Actors {
		if a.Class == world.Crate {
			return a.Position.Y - floor
		}
	}
	return math.NaN()
}

func cutTheRope(g *game) {
	g.Do(world.Fire.Aiming(50))
	g.hold(0, 120)
}

func TestARestockHangsAFallenWeightUpAgainAsOftenAsItIsCut(t *testing.T) {
	g := begin(t, hungWeight(""), world.Settings{})
	for range 3 {
		cutTheRope(g)
		if got := heightOfCrate(g); math.Abs(got-0.5) > 0.1 {
			t.Fatalf("two seconds after the cut, the weight's middle is %.2f m up", got)
		}
		g.hold(0, 150)
		if got := heightOfCrate(g); math.Abs(got-3) > 0.2 {
			t.Fatalf("after the restock's period, the weight's middle is %.2f m up", got)
		}
	}
}

func TestARestockLeavesAWeightThatHasDoneItsJob(t *testing.T) {
	g := begin(t, hungWeight("!down", plateFor(30, area(13, floor-0.25, 16, floor))), world.Settings{})
	cutTheRope(g)
	if !g.hold(0, 600).Signal("down") {
		t.Errorf("the weight has left the plate, and is %.2f m up", heightOfCrate(g))
	}
}
