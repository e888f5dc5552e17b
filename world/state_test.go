package world_test

import (
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestAccuracyCountsEachShotOnce(t *testing.T) {
	var row []world.Thing
	for i := range 6 {
		row = append(row, dummy(15+float64(i)/2, 0.4, 10))
	}
	for name, change := range map[string]func(*weapon.Weapon){
		"blast":  func(w *weapon.Weapon) { w.Blast = 4 },
		"pierce": func(w *weapon.Weapon) { w.Pierce = 5 },
	} {
		g := begin(t, plain(row...), world.Settings{Weapons: []weapon.Weapon{knife(change)}})
		g.hold(world.Fire, 1).hold(0, 60).hold(world.Left|world.Fire, 1).hold(0, 60)
		if s := g.Score(); s.Shots != 2 || s.Hits != 6 || s.OnTarget != 1 {
			t.Errorf("%s: got %+v", name, s)
		}
	}
}

func TestWorldsThatDifferOnlyOutOfSightHaveOtherHashes(t *testing.T) {
	twins := []weapon.Weapon{knife(func(w *weapon.Weapon) { w.Delay, w.Lifetime = time.Second, time.Millisecond }), knife(func(w *weapon.Weapon) { w.Name = "twin" })}
	for name, differ := range map[string]func(a, b *game){
		"the weapon in hand": func(a, b *game) { a.hold(world.Next, 1); b.hold(0, 1) },
		"a gun's wait":       func(a, b *game) { a.hold(world.Fire, 1).hold(0, 1); b.hold(0, 1).hold(world.Fire, 1) },
		"an enemy's mind": func(a, b *game) { // one has watched the player for longer
			screen, err := a.Physics().NewBody(physics.BodyDef{Position: v(15, 5), Shape: physics.Box(1, 9), Terrain: true})
			if err != nil {
				t.Fatal(err)
			}
			a.hold(0, 5)
			b.hold(0, 5)
			screen.Destroy()
		},
	} {
		l := plain(standing(world.Turret, 20))
		l.Arsenal = []string{"twin"}
		a, b := begin(t, l, world.Settings{Weapons: twins}), begin(t, l, world.Settings{Weapons: twins})
		differ(a, b)
		a.hold(0, 20)
		b.hold(0, 20)
		if a.Player().Pose != b.Player().Pose || a.Score() != b.Score() || a.Hash() == b.Hash() {
			t.Errorf("%s: the hashes are %x and %x, and the scores %+v and %+v", name, a.Hash(), b.Hash(), a.Score(), b.Score())
		}
	}
}

func TestTheForecastOfAHomingShotAtAMovingEnemyIsExact(t *testing.T) {
	wasp := knife(func(w *weapon.Weapon) { w.Speed, w.Homing, w.Angle = 10, 200, 30 })
	for _, class := range []world.Class{world.Flyer, world.Walker, world.Jumper} {
		for wait := 5; wait < 90; wait += 13 {
			g := begin(t, plain(world.Thing{Class: class, Area: area(24, 5, 24, 5)}), world.Settings{Weapons: []weapon.Weapon{wasp}}).hold(0, wait)
			f := world.NewForecaster(g.World)
			path, err := f.AppendPath(nil)
			if err != nil || len(path) < 10 {
				t.Fatalf("got %d waypoints, %v", len(path), err)
			}
			for i, in := 0, world.Fire; i < len(path); i, in = i+1, 0 {
				for b := range g.hold(in, 1).Bullets().All {
					if off := b.Position().Sub(path[i].Position).Len(); off > 1e-6 {
						t.Fatalf("%s after %d ticks: dot %d is %.3g m off", class, wait, i, off)
					}
				}
			}
		}
	}
}

func TestABeamIsNotTakenForAToggle(t *testing.T) {
	g := begin(t, plain(), world.Settings{Weapons: []weapon.Weapon{knife(func(w *weapon.Weapon) { w.Beam = 10 })}})
	g.hold(world.Fire, 1).hold(0, 5)
	if g.count(world.Beamed) != 1 || g.count(world.Toggled) != 0 {
		t.Errorf("one beam gave %d Beamed and %d Toggled events", g.count(world.Beamed), g.count(world.Toggled))
	}
}
