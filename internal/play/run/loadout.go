package run

import (
	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

// carried is a loadout that takes the place of what the flags give.
type carried struct {
	tuning.Loadout
	resolved []weapon.Weapon // as the flags and their files gave them at the time
}

// Equip makes later runs start with a loadout, and forget the flags that tune. It returns
// a function that takes that back.
func (f *Flags) Equip(l tuning.Loadout) (undo func()) {
	flags, before := f.Tuning, f.carried
	f.Tuning = &tuning.Flags{}
	f.carried = &carried{l, tuning.Builtin()}
	return func() {
		f.Tuning = flags
		f.carried = before
	}
}

// Carry makes later runs start with a loadout that a run has come to. A value that changes
// in a -config file after this still counts.
func (f *Flags) Carry(l tuning.Loadout, from *Run) { f.carried = &carried{l, from.resolved} }

// Loadout returns what the next run will start with.
func (f *Flags) Loadout() (tuning.Loadout, error) {
	l, _, err := f.loadout()
	return l, err
}

func (f *Flags) loadout() (l tuning.Loadout, resolved []weapon.Weapon, err error) {
	resolved, inHand, err := f.Tuning.Resolve()
	if err != nil || f.carried == nil {
		return tuning.Loadout{Weapons: resolved, InHand: inHand, Owned: f.Tuning.Owned}, resolved, err
	}
	l = f.carried.Loadout
	l.Weapons = tuning.Carry(l.Weapons, f.carried.resolved, resolved)
	return l, resolved, nil
}

// Loadout returns the weapons as the player has them now.
func (r *Run) Loadout() tuning.Loadout {
	var held []string
	for w := range r.world.Arsenal {
		held = append(held, w.Name)
	}
	return tuning.NewLoadout(r.world.Weapons(), r.world.InHand().Name, held)
}

// Retunes counts the calls of [Run.Retune] that were accepted.
func (r *Run) Retunes() int { return r.retunes }

// Untuned returns the weapons in force with every value put back to what is built in, or
// to what the -config files give.
func (r *Run) Untuned() []weapon.Weapon {
	if r.tuning == nil {
		return r.world.Weapons()
	}
	return r.tuning.Untuned(r.world.Weapons())
}
