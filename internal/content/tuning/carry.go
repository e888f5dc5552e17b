package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// Copy gives one weapon another's value of the parameter. It allocates nothing.
func (p Param) Copy(to, from *weapon.Weapon) { p.In(to).Set(p.In(from)) }

// Carry returns a copy of weapons with the changes that lead from before to after.
// A value that is the same in those two stays as weapons has it.
func Carry(weapons, before, after []weapon.Weapon) []weapon.Weapon {
	weapons, params := slices.Clone(weapons), Params()
	for _, now := range after {
		switch i, old := indexOf(weapons, now.Name), indexOf(before, now.Name); {
		case i < 0:
			weapons = append(weapons, now)
		case old < 0:
			weapons[i] = now
		default:
			for _, p := range differences(params, &before[old], &now) {
				p.Copy(&weapons[i], &now)
			}
		}
	}
	return weapons
}

// Carried returns the loadout with the changes to weapons that lead from before to after, as by [Carry].
func (l Loadout) Carried(before, after Loadout) Loadout {
	l.Weapons = Carry(l.Weapons, before.Weapons, after.Weapons)
	return l
}

// Without returns the loadout less whatever before has and after lacks. If that was in hand,
// after's weapon takes its place.
func (l Loadout) Without(before, after Loadout) Loadout {
	isGone := func(name string) bool { return indexOf(before.Weapons, name) >= 0 && indexOf(after.Weapons, name) < 0 }
	l.Weapons = slices.DeleteFunc(slices.Clone(l.Weapons), func(w weapon.Weapon) bool { return isGone(w.Name) })
	l.Owned = slices.DeleteFunc(slices.Clone(l.Owned), isGone)
	if isGone(l.InHand) {
		l.InHand = after.InHand
	}
	return l
}
