package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// IssuePlainKnife gives the player the built-in knife beside a tuned one, until undo is called.
// [Flags.Resolve] then returns it first, under a name of its own, as the first weapon is the one
// that a level may count on. It does nothing if the knife among the weapons in use is plain.
func (f *Flags) IssuePlainKnife(inUse []weapon.Weapon) (undo func()) {
	plain, owned := builtin()[0], f.Owned
	if !slices.Contains(inUse, plain) {
		for indexOf(inUse, plain.Name) >= 0 {
			plain.Name = "plain " + plain.Name
		}
		f.issued = []weapon.Weapon{plain}
		f.Owned = slices.Concat(owned, []string{plain.Name})
	}
	return func() {
		f.issued = nil
		f.Owned = owned
	}
}
