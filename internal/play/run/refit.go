package run

import (
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/weapon"
)

// Refit is [Run.Retune] for a loadout that was made from [Run.Loadout], with its cards. No weapon can
// leave a world, so if the loadout lacks one, the run goes on in a new one, as by [Run.ReloadLevel].
func (r *Run) Refit(l tuning.Loadout) error {
	if r.tuning == nil || r.playback != nil || r.takenOver {
		return errReplaying
	}
	if err := r.refit(l); err != nil {
		return err
	}
	r.retunes++
	return nil
}

// Cards returns the names of those on the weapon in hand, in order.
func (r *Run) Cards() []string { return slices.Clone(r.inForce().BuildOf(r.world.InHand().Name).Cards) }

// WithoutOrphans returns a loadout less the payloads that only the weapons in force would fire.
func (r *Run) WithoutOrphans(l tuning.Loadout) tuning.Loadout {
	return r.tuning.WithoutOrphans(l, r.inForce())
}

func (r *Run) refit(l tuning.Loadout) error {
	if hasAll(l.Weapons, r.world.Weapons()) {
		if err := r.retune(l.Weapons); err != nil {
			return err
		}
		r.level.Loadout.Builds = l.Builds
		r.level.Loadout.OwnCards = l.OwnCards
		return nil
	}
	if err := tuning.Validate(l.Weapons); err != nil {
		return err
	}
	l.InHand = r.world.InHand().Name
	return r.load(r.resumption(true), func(tuning.Config) (tuning.Loadout, error) { return l, nil })
}

// hasAll reports whether some weapons have one of each name that others have.
func hasAll(weapons, others []weapon.Weapon) bool {
	names := make(map[string]bool, len(weapons))
	for i := range weapons {
		names[weapons[i].Name] = true
	}
	return !slices.ContainsFunc(others, func(w weapon.Weapon) bool { return !names[w.Name] })
}
