package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// Plain returns a copy of the weapons, in which each that has cards is as it was before them.
func (l Loadout) Plain() []weapon.Weapon {
	weapons := slices.Clone(l.Weapons)
	for _, b := range l.Builds {
		if i := indexOf(weapons, b.Plain.Name); i >= 0 {
			weapons[i] = b.Plain
		}
	}
	return weapons
}

// Replacing returns the loadout with a weapon that has no cards in the place of the one of its name.
func (l Loadout) Replacing(w weapon.Weapon) Loadout {
	made := l.BuildOf(w.Name).Made
	l.Weapons = Carry(l.Weapons, nil, []weapon.Weapon{w})
	l.Builds = l.withoutBuild(w.Name)
	return l.withoutUnfired(made)
}
