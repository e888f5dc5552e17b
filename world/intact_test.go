package world_test

import (
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestIntactTellsWhatIsLeftOfAThingEvenFarFromTheView(t *testing.T) {
	const target, rope, coin, farCoin, hint = 0, 1, 2, 3, 4
	g := begin(t, plain(
		dummy(20, 1, 40),
		world.Thing{Class: world.Rope, Area: area(15, floor, 15, floor+6), Path: &world.Line{Points: []physics.Vec{v(15, floor+6), v(15, floor)}}},
		standing(world.Coin, 12), standing(world.Coin, 500), standing(world.Hint, 11),
	), world.Settings{})
	for thing := range hint {
		if left := g.Intact(thing); left != 1 {
			t.Errorf("at the start, %g is left of thing %d", left, thing)
		}
	}
	g.hold(world.Fire, 1).hold(0, 60).hold(world.Right, 600)
	quarter := g.Score().Damage / 40
	for thing, want := range map[int]float64{target: 1 - quarter, rope: 0, coin: 0, farCoin: 1, hint: 0, -1: 0, 5: 0} {
		if left := g.Intact(thing); left != want || quarter != 0.25 {
			t.Errorf("%g is left of thing %d, want %g, after %g damage", left, thing, want, g.Score().Damage)
		}
	}
}

func TestIntactIsOfAThingAndNotOfWhatItSpawns(t *testing.T) {
	g := begin(t, plain(standing("gel", 20)), world.Settings{})
	g.until(world.Fire|world.NoDamage, func() bool { return g.Score().Damage > 0 })
	for a := range g.Actors {
		if left := g.Intact(0); left == 1 || left != a.Health/a.FullHealth {
			t.Errorf("%g is left of a %s with %g of %g health", left, a.Class, a.Health, a.FullHealth)
		}
	}
}
