package world

import (
	"cmp"

	"kniferunner/world/internal/firing"
)

// A WeaponError is a fault in how weapons fit together. Its fields are Weapon, which is
// that weapon's name; Param, the parameter to change; and Cause, a phrase that follows
// "weapon.param".
type WeaponError = firing.WeaponError

// CheckWeapons returns a [*WeaponError] if a weapon fires an unknown one or an unknown
// kind of bullet, if weapons fire each other in a loop, or if their pools together would
// pass [kniferunner/bullet.MaxBodies]. A number out of range gives a plain error.
func (s Settings) CheckWeapons() error {
	s.Weapons = firing.Complete(s.Weapons, s.Kinds)
	_, err := firing.Manufacturers(s.Weapons, s.Kinds)
	err = cmp.Or(err, firing.CheckChains(s.Weapons))
	if err != nil {
		return err
	}
	need := firing.NewDemand(s.Weapons, firing.Scene{Kinds: s.Kinds, Anywhere: byAnyone})
	for i := range s.Weapons {
		need.Add(i, 1, byPlayer)
	}
	_, err = need.Sizes()
	return err
}
