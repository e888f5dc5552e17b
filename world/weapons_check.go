package world

import (
	"cmp"
	"errors"

	"kniferunner/weapon"
	"kniferunner/world/internal/firing"
)

// A WeaponError is a fault in how weapons fit together.
type WeaponError struct {
	Weapon string
	Param  string // the parameter to change
	Cause  string // a phrase that follows "weapon.param"
}

func (e *WeaponError) Error() string { return (*firing.WeaponError)(e).Error() }

// exported gives an error of package firing a type that callers can name.
func exported(err error) error {
	if e, ok := errors.AsType[*firing.WeaponError](err); ok {
		return (*WeaponError)(e)
	}
	return err
}

// CheckWeapons is [Settings.CheckWeapons] for weapons that fire only the usual kinds of bullet.
func CheckWeapons(weapons []weapon.Weapon) error { return Settings{Weapons: weapons}.CheckWeapons() }

// CheckWeapons returns a [*WeaponError] if a weapon fires an unknown one or an unknown
// kind of bullet, if weapons fire each other in a loop, or if their pools together would
// pass [kniferunner/bullet.MaxBodies]. A number out of range gives a plain error.
func (s Settings) CheckWeapons() error {
	_, err := firing.Manufacturers(s.Weapons, s.Kinds)
	if err = cmp.Or(err, firing.CheckChains(s.Weapons)); err == nil {
		need := firing.NewDemand(s.Weapons, firing.Scene{Kinds: s.Kinds, Anywhere: byAnyone})
		for i := range s.Weapons {
			need.Add(i, 1, byPlayer)
		}
		_, err = need.Sizes()
	}
	return exported(err)
}
