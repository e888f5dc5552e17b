// Package param is the one table of a weapon's parameters. It lies below the
// packages whose fields it describes, so a row finds its field by name:
// "when-full" is WhenFull. The field's type says what the parameter takes.
package param

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"time"
)

// A Row describes one field of weapon.Weapon.
type Row struct {
	Name          string // of its flag and of its TOML key
	Unit          string // such as "m/s"; empty for a count, a share, a duration or a name
	Help, Example string
	// Shooter marks what the gun or its launcher deals with. Any other parameter
	// goes to the field of the same name in bullet.Flight.
	Shooter bool
	// Held marks what means something only for a weapon that someone holds, and not for a payload.
	Held bool

	Game    Range    // what flags, files, links and replays may ask for
	Library Range    // what a Go program may, if that is more
	Slider  Range    // what is useful in play, if that is less
	Zero    float64  // what 0 stands for, if that is another number
	Step    float64  // of the slider
	Choices []string // of a string; with none, it names a weapon; "auto" stands for an empty one

	Field string // follows from Name
	Group string // its heading in the help and the manual, and its page of sliders
}

// A Range includes both its ends. That of a duration is in seconds.
type Range struct{ Min, Max float64 }

// Clamp returns the number in the range that is nearest to v.
func (r Range) Clamp(v float64) float64 { return min(max(v, r.Min), r.Max) }

// group puts rows under a heading, and fills in what they leave unsaid.
func group(heading string, rows []Row) []Row {
	for i := range rows {
		r := &rows[i]
		r.Group = heading
		r.Library = cmp.Or(r.Library, r.Game)
		r.Slider = cmp.Or(r.Slider, r.Game)
		for word := range strings.SplitSeq(r.Name, "-") {
			r.Field += strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return rows
}

// In returns the row's field of a *weapon.Weapon or a *bullet.Flight, which this
// package cannot name. It is the zero Value if there is no such field.
func (r *Row) In(owner any) reflect.Value { return reflect.ValueOf(owner).Elem().FieldByName(r.Field) }

// Amount returns the value of a field that is a number, a count or a duration.
func Amount(field reflect.Value) (v float64, ok bool) {
	switch field.Kind() {
	case reflect.Float64:
		return field.Float(), true
	case reflect.Int:
		return float64(field.Int()), true
	case reflect.Int64: // rounded once, unlike Duration.Seconds, so that 1.4s prints as 1.4
		return float64(field.Int()) / float64(time.Second), true
	}
	return 0, false
}

// Check returns an error if the row's field is a number that the library refuses.
func (r *Row) Check(owner any) error {
	field, name := r.In(owner), r.Name
	v, ok := Amount(field)
	if !ok || r.Library == unchecked || v >= r.Library.Min && v <= r.Library.Max {
		return nil
	}
	if field.Kind() == reflect.Int64 {
		name += " in seconds"
	}
	return fmt.Errorf("%s is %v; it must be from %v to %v", name, v, r.Library.Min, r.Library.Max)
}

// FillFlight is [CopyFlight] for just the fields that are still zero.
func FillFlight(to, from any) {
	for _, r := range Table {
		if !r.Shooter && r.In(to).IsZero() {
			r.In(to).Set(r.In(from))
		}
	}
}

// CopyFlight copies what describes a flight, from a weapon to a bullet.Flight or back.
func CopyFlight(to, from any) {
	for _, r := range Table {
		if !r.Shooter {
			r.In(to).Set(r.In(from))
		}
	}
}
