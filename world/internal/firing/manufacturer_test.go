package firing

import (
	"reflect"
	"testing"
	"time"

	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

func TestEachParameterOfAFlightReachesTheBullet(t *testing.T) {
	for _, row := range param.Table {
		if row.Shooter {
			continue
		}
		w := weapon.Weapon{Kind: "knife", Lifetime: time.Second}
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
		makers, err := Manufacturers([]weapon.Weapon{w}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := row.In(&makers[0].Flight); !got.Equal(row.In(&w)) {
			t.Errorf("%s is %v in the weapon and %v in the bullet", row.Name, row.In(&w), got)
		}
	}
}
