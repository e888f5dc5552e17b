package replay

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

// A storedWeapon has a key for each parameter: its name with "_" for "-", and "_ns"
// after that of a duration. One that a record lacks is zero.
type storedWeapon weapon.Weapon

// taggedWeapon is a pointer to a [weapon.Weapon] that has those keys as tags.
var taggedWeapon = func() reflect.Type {
	fields := slices.Collect(reflect.TypeFor[weapon.Weapon]().Fields())
	for i, field := range fields {
		key := strings.ToLower(field.Name)
		if row := slices.IndexFunc(param.Table, func(r param.Row) bool { return r.Field == field.Name }); row >= 0 {
			key = strings.ReplaceAll(param.Table[row].Name, "-", "_")
		}
		if field.Type.Kind() == reflect.Int64 {
			key += "_ns"
		}
		if field.Type == reflect.TypeFor[weapon.Pattern]() {
			key = "-" // it has a record of its own
		}
		fields[i].Tag = reflect.StructTag(`json:"` + key + `"`)
	}
	return reflect.PointerTo(reflect.StructOf(fields))
}()

func (w storedWeapon) MarshalJSON() ([]byte, error) {
	return json.Marshal(reflect.ValueOf(&w).Convert(taggedWeapon).Interface())
}

func (w *storedWeapon) UnmarshalJSON(text []byte) error {
	return json.Unmarshal(text, reflect.ValueOf(w).Convert(taggedWeapon).Interface())
}
