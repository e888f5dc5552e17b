package run

import (
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

// carried is a loadout whose weapons take the place of what the flags give. Play changes no actor,
// so those always come from the flags.
type carried struct {
	tuning.Loadout
	resolved tuning.Loadout // as the flags and their files gave them at the time
}

// update returns the loadout with whatever has since changed in the flags' files.
func (c *carried) update(resolved tuning.Loadout) tuning.Loadout {
	l := c.Reloaded(c.resolved, resolved)
	l.Actors = resolved.Actors
	return l
}

// Equip makes later runs start with a loadout, and forget the flags that tune. It returns
// a function that takes that back.
func (f *Flags) Equip(l tuning.Loadout) (undo func()) {
	flags, before := f.Tuning, f.carried
	f.Tuning = tuning.Keeping(l)
	f.carried = &carried{l, tuning.Stock()}
	return func() {
		f.Tuning = flags
		f.carried = before
	}
}

// Carry makes later runs start with a loadout that a run has come to. A value that changes
// in a -config file after this still counts.
func (f *Flags) Carry(l tuning.Loadout, from *Run) { f.carried = &carried{l, from.resolved} }

// Loadout returns the player's own weapons and actors, as the next run starts with them in a level that
// has no config.
func (f *Flags) Loadout() (tuning.Loadout, error) {
	resolved, err := f.Tuning.Over(tuning.Stock())
	if err != nil || f.carried == nil {
		return resolved, err
	}
	return f.carried.update(resolved), nil
}

// equip returns what a run starts with: the level's config, and the player's own tuning over it.
func (f *Flags) equip(r *Run, config tuning.Config) (l tuning.Loadout, err error) {
	r.resolved, err = f.Tuning.Over(config.Loadout)
	if err != nil {
		return l, err
	}
	l = r.resolved
	if f.carried != nil {
		l, err = f.addCarried(l)
		if err != nil {
			return l, err
		}
	}
	if f.PlainKnife {
		l, r.hasPlainKnife = l.WithPlainKnife(config.Loadout)
	}
	if f.carried != nil && len(config.Owned) == 0 { // A level that gives no other may count on the knife.
		l.Owned = slices.Concat(l.Owned, []string{l.Weapons[0].Name})
	}
	return l, nil
}

// addCarried lays what the player has changed in the game over a level's loadout. The level
// chooses the weapon in hand if the player holds only the knife as it comes.
func (f *Flags) addCarried(l tuning.Loadout) (tuning.Loadout, error) {
	resolved, err := f.Tuning.Over(tuning.Stock())
	if err != nil {
		return l, err
	}
	own := f.carried.update(resolved)
	l = l.Carried(resolved, own).Without(resolved, own)
	l.Owned = slices.Concat(l.Owned, own.Owned)
	if slices.Contains(own.Owned, own.InHand) || own.InHand != tuning.Stock().InHand {
		l.InHand = own.InHand
	}
	return l, nil
}

// HasPlainKnife reports whether the player was given one beside a tuned knife.
func (r *Run) HasPlainKnife() bool { return r.hasPlainKnife }

// Loadout returns the weapons and the actors as the player has them now.
func (r *Run) Loadout() tuning.Loadout {
	var held []string
	for w := range r.world.Arsenal {
		held = append(held, w.Name)
	}
	return r.inForce().Holding(held)
}

// Retunes counts the calls of [Run.Retune] and [Run.Refit] that were accepted.
func (r *Run) Retunes() int { return r.retunes }

// Untuned returns the weapons in force with every value put back to what is built in, or
// to what the -config files give. They have no cards.
func (r *Run) Untuned() []weapon.Weapon {
	if r.tuning == nil {
		return r.world.Weapons()
	}
	return r.tuning.Untuned(r.inForce().Plain())
}
