package firing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kniferunner/bullet"
	"kniferunner/internal/core/param"
	"kniferunner/weapon"
)

// A WeaponError is a fault in how weapons fit together.
type WeaponError struct {
	Weapon string
	Param  string // This is the parameter to change.
	Cause  string // It is a phrase that follows "weapon.param".
}

func (e *WeaponError) Error() string { return fmt.Sprintf("%s.%s %s", e.Weapon, e.Param, e.Cause) }

// Kinds are a caller's own kinds of bullet. They add to [bullet.Kinds], or take their place.
type Kinds = map[string]bullet.Manufacturer

// Complete returns a copy of some weapons in which each of a caller's own kind has taken
// from that kind what it left unsaid.
func Complete(weapons []weapon.Weapon, own Kinds) []weapon.Weapon {
	weapons = slices.Clone(weapons)
	for i := range weapons {
		w := &weapons[i]
		if kind, isOwn := own[w.Kind]; isOwn && !w.Explicit {
			param.FillFlight(w, &kind.Flight)
			w.Angle = cmp.Or(w.Angle, kind.Flight.Angle)
			w.Explicit = true
		}
	}
	return weapons
}

// Manufacturers returns, for each weapon, its kind of bullet with its numbers.
func Manufacturers(weapons []weapon.Weapon, own Kinds) ([]bullet.Manufacturer, error) {
	kinds, makers := bullet.Kinds(), make([]bullet.Manufacturer, len(weapons))
	maps.Copy(kinds, own)
	for i := range weapons {
		w := &weapons[i]
		m, known := kinds[w.Kind]
		if !known {
			names := strings.Join(slices.Sorted(maps.Keys(kinds)), ", ")
			return nil, &WeaponError{w.Name, "kind", fmt.Sprintf("is %q; it must be one of %s, or be added to Kinds", w.Kind, names)}
		}
		if w.Size != 0 {
			m.Shape = m.Shape.Scaled(w.Size / m.Shape.Size().X)
		}
		param.CopyFlight(&m.Flight, w)
		m.Flight.Angle = 0 // The weapon has already turned the aim.
		m.ReportsExpiry = m.ReportsExpiry || w.OnExpire != ""
		m.ReportsCatch = m.ReportsCatch || w.OnCatch != ""
		if laid := Index(weapons, w.Trail); w.Trail != "" && laid >= 0 {
			m.ReportsEvery = max(weapons[laid].Delay, param.OneTick)
		}
		if err := cmp.Or(w.Check(), m.Check(), whenFull(w).Check(), checkEmit(w)); err != nil {
			return nil, fmt.Errorf("the weapon %s: %w", w.Name, err)
		}
		makers[i] = m
	}
	return makers, nil
}

func whenFull(w *weapon.Weapon) bullet.WhenFull {
	return cmp.Or(bullet.WhenFull(w.WhenFull), bullet.Grow)
}

func thins(w *weapon.Weapon) bool { return whenFull(w) == bullet.Thin }

func checkEmit(w *weapon.Weapon) error {
	if !slices.Contains([]string{"", emitBack, emitOnward, emitUp, emitNearest}, w.Emit) {
		return fmt.Errorf("emit is %q; it must be back, onward, up, nearest or empty", w.Emit)
	}
	return nil
}
