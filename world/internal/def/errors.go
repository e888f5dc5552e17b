package def

import (
	"fmt"
	"strings"

	"kniferunner/physics"
	"kniferunner/weapon"
)

// A ThingError is an error or a warning about one of a level's things.
type ThingError struct {
	Class Class
	Area  physics.Rect
	Err   error
}

func (e *ThingError) Error() string {
	return fmt.Sprintf("the %s at (%g, %g): %v", e.Class, e.Area.Min.X, e.Area.Min.Y, e.Err)
}

func (e *ThingError) Unwrap() error { return e.Err }

// Errorf returns an error that begins with which thing it is about.
func Errorf(t *Thing, format string, args ...any) error {
	return &ThingError{Class: t.Class, Area: t.Area, Err: fmt.Errorf(format, args...)}
}

// UnknownWeapon returns the error for a name that is not among some weapons.
func UnknownWeapon(name string, weapons []weapon.Weapon) error {
	return &UnknownWeaponError{name, weapons}
}

// An UnknownWeaponError is a name, in a level or its settings, that no weapon has.
type UnknownWeaponError struct {
	Name    string
	weapons []weapon.Weapon
}

func (e *UnknownWeaponError) Error() string {
	const mostListed = 8
	message := fmt.Sprintf("the weapon %q, but there is none of that name", e.Name)
	if len(e.weapons) > mostListed {
		return message
	}
	names := make([]string, len(e.weapons))
	for i := range e.weapons {
		names[i] = e.weapons[i].Name
	}
	return message + "; the weapons are " + strings.Join(names, ", ")
}
