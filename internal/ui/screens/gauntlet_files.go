package screens

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/launch"
	"kniferunner/world/actor"
)

// isAtGauntlet reports whether the player is in a run of it or at its menu, under whatever else is showing.
func (a *app) isAtGauntlet() bool {
	isItsMenu := func(s screen) bool {
		_, is := s.(*gauntletScreen)
		return is
	}
	return a.runkeeper() != nil || slices.ContainsFunc(a.screens.screens, isItsMenu)
}

// isRoom reports whether one of a file set's maps says that it is a room of the Gauntlet.
func isRoom(files fileset.Set, name string) bool {
	card, _, err := level.ReadCard(files.FS(), name)
	return err == nil && card.Room != ""
}

// openRooms has a file set's rooms join the next run, with its cards and enemies.
func openRooms(a *app, files fileset.Set) error {
	names := slices.DeleteFunc(files.Maps(), func(name string) bool { return !isRoom(files, name) })
	var rooms []gauntlet.Room
	for _, name := range names {
		more, warnings, err := gauntlet.ReadRooms(files.Bundle, name)
		if err != nil {
			return err
		}
		a.Notices.Warn(warnings...)
		rooms = append(rooms, more...)
	}
	if _, err := offerToGauntlet(a, files); err != nil {
		return err
	}
	a.gauntlets.AddRooms(rooms)
	a.Notices.TellFirst("The Gauntlet's next new run has %s of yours: %s.", countOf(len(rooms), "room"), launch.BaseNames(names))
	if a.runkeeper() == nil {
		showTitle(a)
		showGauntlet(a)
	}
	return nil
}

// offerToGauntlet has a file set's weapon files join the next run, if they add cards or enemies.
func offerToGauntlet(a *app, files fileset.Set) (isTaken bool, err error) {
	flags := &tuning.Flags{From: files.From, Configs: files.Weapons}
	l, err := flags.Over(tuning.Stock())
	if err != nil {
		return false, err
	}
	if len(l.OwnCards) == 0 && len(l.Actors) == len(actor.Builtin()) {
		return false, nil
	}
	a.gauntlets.AddTuning(flags)
	a.Notices.Tell("The Gauntlet's next new run has the cards and enemies of %s.", launch.BaseNames(files.Weapons))
	if menu, isShowing := a.screens.top().(*gauntletScreen); isShowing {
		menu.refresh()
	}
	return true, nil
}
