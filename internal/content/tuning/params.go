package tuning

import (
	"maps"
	"reflect"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

// A Param is one thing about a weapon that can be tuned.
type Param struct {
	param.Row
	takes reflect.Kind // the kind of its field
}

// What a parameter takes.
const (
	aNumber   = reflect.Float64
	aCount    = reflect.Int
	aDuration = reflect.Int64
	aName     = reflect.String
	aSwitch   = reflect.Bool
	aPattern  = reflect.Struct
)

// Params returns every parameter, in the manual's order.
func Params() []Param { return paramsWith(bullet.Kinds()) }

func paramsWith(kinds map[string]bullet.Manufacturer) []Param {
	params := make([]Param, len(param.Table))
	for i, row := range param.Table {
		p := Param{row, row.In(&weapon.Weapon{}).Kind()}
		if p.takes == aSwitch {
			p.Choices = []string{"false", "true"}
		} else if p.Name == "kind" {
			p.Choices = slices.Sorted(maps.Keys(kinds))
		}
		params[i] = p
	}
	return params
}

func (p Param) numeric() bool     { return p.takes != aName && p.takes != aSwitch && p.takes != aPattern }
func (p Param) namesWeapon() bool { return p.takes == aName && p.Choices == nil }
