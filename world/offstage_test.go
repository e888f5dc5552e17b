package world_test

import (
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/world"
)

func plateFor(kg float64, a physics.Rect) world.Thing {
	return world.Thing{Class: world.Plate, Area: a, Mass: kg, Signal: "down"}
}

func TestAPlateBearsAllThatRestsOnItInViewOrOut(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		x := rapid.SampledFrom([]float64{15, 44, 46, 52, 200}).Draw(r, "x")
		top := floor + rapid.SampledFrom([]float64{0, 0.25}).Draw(r, "height")
		var stack []world.Thing
		total, y := 0.0, floor
		for range int(pick("crates", 1, 4.9)) {
			kg, height := float64(int(pick("kg", 10, 40))), pick("height", 0.5, 1.5)
			stack = append(stack, weight(kg, area(x, y, x+1.5, y+height)))
			total, y = total+kg, y+height
		}
		for needed, want := range map[float64]bool{total: true, total + 1: false} {
			g := begin(t, plain(append([]world.Thing{plateFor(needed, area(x-3, top-0.25, x+3, top))}, stack...)...), world.Settings{})
			g.hold(0, 30)
			if g.Signal("down") != want {
				r.Fatalf("under %g kg, a plate for %g kg is on: %t", total, needed, !want)
			}
		}
	})
}

func TestAPlateBearsThePlayerOnACrateButNotWhatOnlyLeansOnOne(t *testing.T) {
	l := plain(plateFor(12, area(9, floor, 10.4, floor+0.25)), weight(10, area(9.5, floor, 10.5, floor+1)), weight(50, area(10.5, floor, 11.5, floor+1)))
	l.Start = v(10, floor+1)
	g := begin(t, l, world.Settings{})
	if !g.hold(0, 30).Signal("down") {
		t.Error("10 kg and the player do not weigh 12")
	}
	if g.hold(world.Jump, 10).Signal("down") {
		t.Error("it stayed down with the player in the air")
	}
}

func TestASpringThatIsLevelWithTheFloorThrowsACrate(t *testing.T) {
	g := begin(t, plain(world.Thing{Class: world.Spring, Area: area(14, floor-0.5, 17, floor)}, standing(world.Crate, 15)), world.Settings{})
	if g.hold(0, 30).count(world.Sprang) != 1 {
		t.Errorf("it sprang %d times", g.count(world.Sprang))
	}
}

func TestAPlateStaysDownWhileTheViewComesAndGoes(t *testing.T) {
	l := plain(plateFor(50, area(80, floor, 95, floor+0.25)), weight(60, area(93, floor, 94, floor+1)))
	l.Start, l.Ledges = v(10, 6), [][]physics.Vec{ledge(0, 600, 6)}
	g := begin(t, l, world.Settings{}).hold(0, 1)
	for _, in := range []world.Input{world.Right, world.Left, world.Respawn} {
		for range 900 {
			if !g.Signal("down") && in != world.Respawn {
				t.Fatalf("it came up with the player at %v", g.feet())
			}
			g.hold(in, 1)
		}
	}
	if !g.Signal("down") {
		t.Error("it is up after going back")
	}
}

func TestAChainOfBarrelsRunsToItsEnd(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		count, gap := int(pick("barrels", 12, 60)), pick("gap", 2, 4.5)
		var things []world.Thing
		for i := range count {
			things = append(things, standing(world.Barrel, 18+float64(i)*gap))
		}
		last := standing(rapid.SampledFrom([]world.Class{world.Breakable, world.Dummy, world.Turret, world.Beetle, world.Switch}).Draw(r, "last"), 20+float64(count-1)*gap)
		last.Group, last.Signal = "end", "end"
		g := begin(t, plain(append(things, last)...), world.Settings{})
		bodies := g.Physics().Box2D().GetBodyCount()
		g.hold(world.Fire, 1).hold(0, 30+7*count)
		if g.count(world.Exploded) != count || !g.Signal("end") {
			r.Fatalf("%d of %d exploded, and the signal is on: %t", g.count(world.Exploded), count, g.Signal("end"))
		}
		if built := g.Physics().Box2D().GetBodyCount() - bodies; built != 0 {
			r.Fatalf("%d bodies were built in play", built)
		}
	})
}

func dominoRun() *world.Level {
	ball := weight(100, area(19, 8, 21, 10))
	ball.Form = &world.Form{Size: v(2, 2), Round: true}
	things := []world.Thing{ball, plateFor(0, area(122, floor, 124, floor+0.25))}
	for x := 22.0; x <= 120; x += 2 {
		things = append(things, weight(30, area(x, floor, x+0.4, floor+4)))
	}
	return with(plain(things...), []physics.Vec{v(18, floor), v(18, 8.5), v(21, 5), v(21, floor)})
}

func TestDominoesFallOnBeyondTheViewAndComeToRest(t *testing.T) {
	g := begin(t, dominoRun(), world.Settings{})
	bodies := g.Physics().Box2D().GetBodyCount()
	tally := garbage.Count(func() {
		for range 20 * physics.TicksPerSecond {
			g.Step(0)
		}
	})
	if !g.Signal("down") {
		t.Error("the last has not fallen on the plate")
	}
	for a := range g.Actors {
		if a.Velocity.Len() > 0.01 {
			t.Errorf("thing %d still moves at %v", a.Thing, a.Velocity)
		}
	}
	if built := g.Physics().Box2D().GetBodyCount() - bodies; built != 0 || tally.Ours != 0 {
		t.Errorf("%d bodies were built, with %d allocations at %v", built, tally.Ours, tally.Where)
	}
}

func TestABoulderRollsOnToAPlateBeyondTheView(t *testing.T) {
	boulder := weight(100, area(19, 12, 21, 14))
	boulder.Form = &world.Form{Size: v(2, 2), Round: true}
	l := with(plain(boulder, plateFor(50, area(96, floor, 100, floor+0.25))), []physics.Vec{v(18, floor), v(18, 12), v(100, floor)}, block(100, 0, 101, 20))
	if g := begin(t, l, world.Settings{}).hold(0, 30*physics.TicksPerSecond); !g.Signal("down") {
		t.Errorf("the boulder is at %v", g.thing(0).Position)
	}
}
