package run

import (
	"reflect"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/world"
)

// ReloadConfig reads the -config files and patterns again, with the flags on top, and
// takes the values that have changed there. Others stay as [Run.Retune] left them. A change
// to an actor makes a new world, as by [Run.ReloadLevel]. On an error all stays as it is.
func (r *Run) ReloadConfig() error {
	if r.tuning == nil || len(r.tuning.Files()) == 0 {
		return nil
	}
	resolved, err := r.tuning.Over(r.level.Config.Loadout)
	if err != nil {
		return err
	}
	if !reflect.DeepEqual(resolved.Actors, r.resolved.Actors) {
		return r.rebuild(r.resumption(true), true)
	}
	if err := r.refit(r.inForce().Reloaded(r.resolved, resolved)); err != nil {
		return err
	}
	r.resolved = resolved
	return nil
}

// ReloadLevel reads the level and its config again, and makes a new world of them. The weapons
// change only as the config has, and the player stays in place. One who is not playing,
// or is in an endless level, goes to the start. On an error the old world stays.
func (r *Run) ReloadLevel() error { return r.reload(true) }

func (r *Run) reload(inPlace bool) error { return r.rebuild(r.resumption(inPlace), false) }

// rebuild leaves the player's files unread unless they have been saved or the config has changed,
// as one may be in the middle of an edit.
func (r *Run) rebuild(settings world.Settings, tuningWasSaved bool) error {
	if r.playback != nil || r.takenOver {
		return errReplaying
	}
	resolved := r.resolved
	err := r.load(settings, func(config tuning.Config) (l tuning.Loadout, err error) {
		if !tuningWasSaved && reflect.DeepEqual(config.Loadout, r.level.Config.Loadout) {
			return r.inForce(), nil
		}
		resolved, err = r.tuning.Over(config.Loadout)
		l = r.inForce().Reloaded(r.resolved, resolved).Without(r.resolved, resolved)
		l.Actors = resolved.Actors
		l.Owned = slices.Concat(l.Owned, config.Owned)
		return l, err
	})
	if err == nil {
		r.resolved = resolved
	}
	return err
}

// inForce returns the loadout that would give the run's world again.
func (r *Run) inForce() tuning.Loadout {
	l := r.level.Loadout
	l.Weapons = r.world.Weapons()
	l.InHand = r.world.InHand().Name
	return l
}

// resumption returns the settings of a new world that may go on from where the player is.
func (r *Run) resumption(inPlace bool) world.Settings {
	settings := r.beginning.Settings
	settings.Resume = nil
	if player := r.world.Player(); inPlace && r.world.Outcome() == world.Playing && !r.world.Endless() {
		settings.Resume = new(player.Feet())
	}
	return settings
}
