package world_test

import (
	"testing"

	"kniferunner/weapon"
	"kniferunner/world"
)

func TestABlockShieldsFromABlastOnlyIfItSurvives(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for health, want := range map[float64]float64{10: 20, 11: 10} {
			wall := world.Thing{Class: world.Breakable, Area: area(15, floor, 15.5, floor+8), Health: health}
			g := start(plain(wall, dummy(16, 1, 100)), knife(func(w *weapon.Weapon) { w.Blast = 4 }))
			g.Step(world.Fire)
			for range 30 {
				g.Step(0)
			}
			if got := g.Score().Damage; got != want {
				t.Errorf("behind a block of %v health, the damage in all is %v, want %v", health, got, want)
			}
		}
	})
}

func TestBarrelsAndBulletsHaveOneRuleOfShelter(t *testing.T) {
	const damage = 60 // of a barrel
	between := area(15, floor, 15.5, floor+2.5)
	for name, c := range map[string]struct {
		shield    world.Thing
		sheltered bool
	}{
		"a block that survives": {world.Thing{Class: world.Breakable, Area: between, Health: 100}, true},
		"a block that breaks":   {world.Thing{Class: world.Breakable, Area: between, Health: damage}, false},
		"a light crate":         {world.Thing{Class: world.Crate, Area: between}, true},
		"a heavy crate":         {world.Thing{Class: world.Crate, Area: between, Mass: 5000}, true},
		"a gate":                {world.Thing{Class: world.Gate, Area: between}, true},
		"a tough dummy":         {world.Thing{Class: world.Dummy, Area: between, Health: 100}, true},
		"a weak dummy":          {world.Thing{Class: world.Dummy, Area: between, Health: 10}, false},
	} {
		things := []world.Thing{dummy(17, 1, 1000), c.shield, standing(world.Barrel, 14)}
		grenade := knife(func(w *weapon.Weapon) { w.Blast, w.Damage, w.Knockback = 4.5, damage, 100 })
		for source, g := range map[string]*game{
			"a barrel": begin(t, plain(things...), world.Settings{}),
			"a bullet": begin(t, plain(things[:2]...), world.Settings{Weapons: []weapon.Weapon{grenade}}),
		} {
			g.hold(world.Fire, 1).until(0, func() bool { return g.count(world.Exploded)+g.count(world.Blasted) > 0 })
			if health := g.thing(0).Health; (health == 1000) != c.sheltered {
				t.Errorf("behind %s, the blast of %s left %v of 1000 health", name, source, health)
			}
		}
	}
}
