package param_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

func TestEachFieldOfAWeaponHasOneRow(t *testing.T) {
	rows := map[string]int{"Name": 1, "Explicit": 1} // These two are no parameters.
	for _, row := range param.Table {
		rows[row.Field]++
		if !row.In(&weapon.Weapon{}).IsValid() {
			t.Errorf("the row %s needs the field Weapon.%s", row.Name, row.Field)
		}
	}
	takes := []reflect.Type{
		reflect.TypeFor[float64](), reflect.TypeFor[int](), reflect.TypeFor[time.Duration](), reflect.TypeFor[string](), reflect.TypeFor[bool](),
		reflect.TypeFor[weapon.Pattern](),
	}
	for field := range reflect.TypeFor[weapon.Weapon]().Fields() {
		if rows[field.Name] != 1 || !slices.Contains(takes, field.Type) {
			t.Errorf("Weapon.%s has %d rows and is a %v; it needs one row, and a type of %v", field.Name, rows[field.Name], field.Type, takes)
		}
	}
}

func TestAFlightHasJustTheFieldsThatAreNotTheShooters(t *testing.T) {
	inWeapon := 0
	for _, row := range param.Table {
		has := row.In(&bullet.Flight{}).IsValid()
		if has {
			inWeapon++
		}
		// A flight's angle is for bullets that are launched with no weapon.
		if has == row.Shooter && row.Name != "angle" {
			t.Errorf("%s never reaches the bullet: it needs either the field Flight.%s or Shooter in its row", row.Name, row.Field)
		}
	}
	if fields := reflect.TypeFor[bullet.Flight]().NumField(); fields != inWeapon {
		t.Errorf("only %d of a Flight's %d fields have a row", inWeapon, fields)
	}
}

func TestTheLibraryAllowsAllThatTheGameDoesAndTheGameAllThatASliderDoes(t *testing.T) {
	within := func(a, b param.Range) bool { return b.Min <= a.Min && a.Max <= b.Max }
	for _, row := range param.Table {
		if _, numeric := param.Amount(row.In(&weapon.Weapon{})); numeric && !(row.Step > 0 && within(row.Slider, row.Game) && within(row.Game, row.Library)) {
			t.Errorf("%s: steps of %v over %v, in the game's %v, in the library's %v", row.Name, row.Step, row.Slider, row.Game, row.Library)
		}
	}
}

func TestTheLibraryTakesItsReleasedExtremes(t *testing.T) {
	const most, longest = 1_000_000, 1_000_000 * time.Second
	for _, w := range []weapon.Weapon{
		{Angle: -360, Size: math.NaN(), Speed: -1}, // its bullets are their maker's business
		{Delay: longest, Count: most, Angle: 360, Spread: 360, Inherit: 1, Recoil: most, Pool: most},
	} {
		if err := w.Check(); err != nil {
			t.Error(err)
		}
	}
	m := bullet.Knife()
	for _, m.Flight = range []bullet.Flight{
		{Angle: -180, Gravity: -most, Lifetime: time.Millisecond},
		{Speed: 120, Angle: 180, Gravity: most, Homing: most, Lifetime: longest, Damage: most, Knockback: most, Pierce: 16, Bounces: most, Rebound: 1, Blast: most},
	} {
		if err := m.Check(); err != nil {
			t.Error(err)
		}
	}
}
