package tuning

import (
	"slices"

	"kniferunner/weapon"
)

// made names the payloads that cards have made.
func (l Loadout) made() (names []string) {
	for _, b := range l.Builds {
		names = append(names, b.Made...)
	}
	return names
}

// payloads returns the set of weapons that another fires, or would fire without its cards.
func (l Loadout) payloads() map[string]bool {
	fired := map[string]bool{}
	note := func(w *weapon.Weapon) {
		for _, name := range w.Fires() {
			fired[name] = true
		}
	}
	for i := range l.Weapons {
		note(&l.Weapons[i])
	}
	for i := range l.Builds {
		note(&l.Builds[i].Plain)
	}
	delete(fired, "")
	return fired
}

// WithoutUnusedPayloads returns the loadout less those that cards have made and that are now in no socket.
func (l Loadout) WithoutUnusedPayloads() Loadout { return l.withoutUnfired(l.made()) }

// withoutUnfired returns the loadout less any of some weapons that nothing fires and nobody holds.
func (l Loadout) withoutUnfired(names []string) Loadout {
	for len(names) > 0 {
		fired, count := l.payloads(), len(l.Weapons)
		l = l.without(func(name string) bool { return !fired[name] && slices.Contains(names, name) && !l.isHeld(name) })
		if len(l.Weapons) == count {
			break
		}
	}
	return l
}

func (l Loadout) isHeld(name string) bool {
	for i := range l.Actors {
		if l.Actors[i].Weapon == name {
			return true
		}
	}
	return name == l.InHand || slices.Contains(l.Owned, name)
}

// WithoutOrphans returns a loadout less the weapons that were payloads before, and that nothing fires any more.
// Those that are built in or in a -config file stay.
func (f *Flags) WithoutOrphans(l, before Loadout) Loadout {
	var added []string
	for name := range before.payloads() {
		if indexOf(builtin(), name) < 0 && indexOf(f.filed, name) < 0 {
			added = append(added, name)
		}
	}
	return l.withoutUnfired(added)
}
