package world

import (
	"reflect"
	"testing"

	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

func TestEachParameterOfAFlightReachesTheBullet(t *testing.T) {
	for _, row := range param.Table {
		if row.Shooter {
			continue
		}
		w := plainKnife()
		switch field := row.In(&w); field.Kind() {
		case reflect.Bool:
			field.SetBool(true)
		case reflect.String:
			field.SetString(row.Example)
		case reflect.Float64:
			field.SetFloat(row.Game.Max)
		default:
			field.SetInt(field.Int() + int64(row.Game.Max))
		}
		makers, err := manufacturers([]weapon.Weapon{w})
		if err != nil {
			t.Fatal(err)
		}
		if got := row.In(&makers[0].Flight); !got.Equal(row.In(&w)) {
			t.Errorf("%s is %v in the weapon and %v in the bullet", row.Name, row.In(&w), got)
		}
	}
}
