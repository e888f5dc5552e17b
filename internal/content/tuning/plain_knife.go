package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// WithPlainKnife gives the player the knife as a level has it, beside one that they have tuned.
// It comes first, under a name of its own, as the first weapon is the one that a level may count
// on. It reports false, and changes nothing, if the knife is plain already.
func (l Loadout) WithPlainKnife(level Loadout) (Loadout, bool) {
	plain := level.Weapons[0]
	if slices.Contains(l.Weapons, plain) {
		return l, false
	}
	for indexOf(l.Weapons, plain.Name) >= 0 {
		plain.Name = "plain " + plain.Name
	}
	l.Weapons = slices.Concat([]weapon.Weapon{plain}, l.Weapons)
	l.Owned = slices.Concat(l.Owned, []string{plain.Name})
	return l, true
}
