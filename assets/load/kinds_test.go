package load_test

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/assets/load"
	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/internal/test/seeded"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
	"kniferunner/world/arsenal"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// flightsInForce returns the flight that a weapon has in an arsenal, and in the game.
func flightsInForce(w weapon.Weapon, kinds map[string]bullet.Manufacturer) (flights [2]bullet.Flight) {
	weapons := []weapon.Weapon{w}
	arms := must(arsenal.New(must(physics.NewWorld(physics.WorldDef{})), arsenal.Def{Weapons: weapons, Kinds: kinds}))
	settings := world.Settings{Weapons: weapons, Kinds: kinds}
	game := must(world.New(&world.Level{
		Size: physics.Vec{X: 60, Y: 23}, Start: physics.Vec{X: 3, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 60}, {X: 60, Y: 2}, {Y: 2}}},
	}, must(settings, settings.CheckWeapons())))
	for i, each := range []*weapon.Weapon{arms.Weapon(w.Name), &game.Weapons()[0]} {
		param.CopyFlight(&flights[i], each)
		flights[i].Angle = each.Angle
	}
	return flights
}

func lastOf(weapons []weapon.Weapon) weapon.Weapon { return weapons[len(weapons)-1] }

func TestAWeaponHasItsOwnKindsFlightFromGoAsFromAFile(t *testing.T) {
	seeded.Properties(t)
	file := write(t, "w.toml", "[discs]\nkind = 'disc'\ndamage = 7")
	rapid.Check(t, func(rt *rapid.T) {
		flight := bullet.Flight{Lifetime: time.Second, Rebound: 0.25}
		for _, row := range param.Table {
			field := row.In(&flight)
			if !field.IsValid() || !rapid.Bool().Draw(rt, row.Name) {
				continue
			}
			switch field.Kind() {
			case reflect.Bool:
				field.SetBool(true)
			case reflect.Float64:
				field.SetFloat(row.Slider.Max / 2)
			case reflect.Int:
				field.SetInt(2)
			default:
				field.SetInt(int64(time.Second / 2))
			}
		}
		kinds := map[string]bullet.Manufacturer{"disc": {Shape: physics.Circle(0.3), Flight: flight}}
		flight.Damage = 7
		for source, w := range map[string]weapon.Weapon{
			"Go":     {Name: "discs", Kind: "disc", Delay: time.Second, Damage: 7},
			"a file": lastOf(must(load.Weapons(kinds, file))),
		} {
			if got := flightsInForce(w, kinds); got != [2]bullet.Flight{flight, flight} {
				rt.Fatalf("from %s the flights are\n%+v, want\n%+v", source, got, flight)
			}
		}
	})
}

func TestAZeroThatIsMeantOverridesAnOwnKind(t *testing.T) {
	kinds := map[string]bullet.Manufacturer{"lob": bullet.Spear()}
	for source, w := range map[string]weapon.Weapon{
		"Go":     {Name: "mine", Kind: "lob", Delay: time.Second, Lifetime: time.Second, Explicit: true},
		"a file": lastOf(must(load.Weapons(kinds, write(t, "w.toml", "[mine]\nkind = 'lob'\nspeed = 0\ngravity = 0\nangle = 0")))),
	} {
		for _, f := range flightsInForce(w, kinds) {
			if f.Speed != 0 || f.Gravity != 0 || f.Angle != 0 {
				t.Errorf("from %s the flight is %+v", source, f)
			}
		}
	}
}
