package assist_test

import (
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/world"
)

func block(left, bottom, right, top float64) []physics.Vec {
	return []physics.Vec{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}}
}

func at(class world.Class, x, y float64) world.Thing {
	return world.Thing{Class: class, Area: physics.RectAt(physics.Vec{X: x, Y: y}, physics.Vec{X: 1, Y: 1})}
}

func rope(x, top, bottom float64) world.Thing {
	ends := []physics.Vec{{X: x, Y: top}, {X: x, Y: bottom}}
	return world.Thing{Class: world.Rope, Area: physics.Rect{Min: ends[1], Max: ends[0]}, Path: &world.Line{Points: ends}}
}

// hand is the height of a throw in a yard, whose player stands at x = 10.
const hand = 2.8

// yard has a wall of some material at an x, if that is not 0.
func yard(t *testing.T, material physics.Material, x float64, things ...world.Thing) *world.World {
	t.Helper()
	l := &world.Level{Size: physics.Vec{X: 40, Y: 20}, Start: physics.Vec{X: 10, Y: 2}, Ground: [][]physics.Vec{block(0, 0, 40, 2)}, Things: things}
	if wall := block(x, 2, x+1, 5); x != 0 {
		l.Ground, l.Patches = append(l.Ground, wall), []physics.Patch{{Material: material, Points: wall}}
	}
	w, err := world.New(l, world.Settings{Weapons: tuning.Builtin()})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAimTurnsAThrowOnlyAsFarAsIsMeant(t *testing.T) {
	high, level := at(world.Dummy, 16, hand+6), world.Command{Buttons: world.Fire}
	for name, c := range map[string]struct {
		w           *world.World
		given, want world.Command
	}{
		"a level throw finds a foe":    {yard(t, "", 0, high), level, world.Fire.Aiming(45)},
		"and a switch":                 {yard(t, "", 0, at(world.Switch, 16, hand+6)), level, world.Fire.Aiming(45)},
		"but not one behind":           {yard(t, "", 0, at(world.Dummy, 4, hand+6)), level, level},
		"nor one behind a wall":        {yard(t, physics.Metal, 11, high), level, level},
		"nor a shield":                 {yard(t, "", 0, at(world.Guard, 16, hand+6)), level, level},
		"nor a rope":                   {yard(t, "", 0, rope(16, 12, hand+6)), level, level},
		"a foothold is left alone":     {yard(t, physics.Wood, 13.5, high), level, level},
		"a near miss is corrected":     {yard(t, "", 0, high), world.Fire.Aiming(38), world.Fire.Aiming(45)},
		"also of a rope":               {yard(t, "", 0, rope(16, 12, hand+6)), world.Fire.Aiming(38), world.Fire.Aiming(45)},
		"a throw past a foe is let be": {yard(t, "", 0, high), world.Fire.Aiming(30), world.Fire.Aiming(30)},
		"nothing is thrown unasked":    {yard(t, "", 0, high), world.Command{}, world.Command{}},
	} {
		if got := (assist.Assists{Aim: true}).Apply(c.given, c.w); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestHeldFireLeavesWoodAndMachinesToThePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		w     *world.World
		fires bool
	}{
		"nothing":           {yard(t, "", 0), true},
		"metal":             {yard(t, physics.Metal, 20), true},
		"wood":              {yard(t, physics.Wood, 20), false},
		"a foe before wood": {yard(t, physics.Wood, 20, at(world.Dummy, 15, hand)), true},
		"a rope":            {yard(t, "", 0, rope(16, 8, 2)), false},
		"a batter":          {yard(t, "", 0, at(world.Batter, 16, 2.5)), false},
		"a barrel":          {yard(t, "", 0, at(world.Barrel, 16, 2.5)), false},
	} {
		held := assist.Assists{HeldFire: true}
		if got := held.Apply(world.Command{}, c.w).Buttons.Has(world.Fire); got != c.fires {
			t.Errorf("facing %s, it fires: %v", name, got)
		}
		if !held.Apply(world.Command{Buttons: world.Fire}, c.w).Buttons.Has(world.Fire) {
			t.Errorf("facing %s, the player's own throw is lost", name)
		}
	}
}

func TestTogetherTheyBeatAFlyerWithNoButtonAndNoGarbage(t *testing.T) {
	w, all := yard(t, "", 0, at(world.Flyer, 22, 9), rope(5, 12, 8)), assist.Assists{NoDamage: true, HeldFire: true, Aim: true}
	tally := garbage.Count(func() {
		for range 3 * physics.TicksPerSecond {
			w.Do(all.Apply(world.Command{}, w))
		}
	})
	if w.Score().Kills != 1 || tally.Ours != 0 {
		t.Errorf("%d kills, and allocations at %v", w.Score().Kills, tally.Where)
	}
}
