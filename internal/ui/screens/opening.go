package screens

import (
	"cmp"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/launch"
)

// receive takes in files that were dropped or picked, and word of those that were sent out.
func receive(a *app) {
	for {
		event, ok := a.port.Next()
		switch {
		case !ok:
			return
		case event.Files != nil:
			a.Notices.Succeeded("Not opened", openFiles(a, *event.Files))
		case event.Err != nil:
			a.Notices.Fail("That did not work", event.Err)
		default:
			a.Notices.Tell("%s", event.Done)
		}
	}
}

// openFiles plays some files. On an error the game goes on as it was.
func openFiles(a *app, files fileset.Set) error {
	if data := saveIn(files); data != nil {
		askToImport(a, data)
		return nil
	}
	a.weapons.Keep()
	if files.Level != "" && isRoom(files, files.Level) {
		return openRooms(a, files)
	}
	if files.Level == "" && len(files.Weapons) > 0 {
		if isTaken, err := offerToGauntlet(a, files); err != nil || isTaken && a.isAtGauntlet() {
			return err
		}
	}
	open := openWeapons
	switch {
	case files.Replay != "":
		open = openReplay
	case files.Level != "":
		open = openLevel
	}
	if err := open(a, files); err != nil {
		return err
	}
	tellOfOpened(a, files)
	return nil
}

func tellOfOpened(a *app, files fileset.Set) {
	names, unused := []string{cmp.Or(files.Replay, files.Level, files.Pattern)}, files.Unused
	for _, file := range files.Weapons {
		if files.Level == "" || a.session.Run.Level().HasConfig(file) {
			names = append(names, file)
		} else {
			unused = append(unused, file)
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	a.Notices.TellFirst("Opened %s.", launch.BaseNames(names))
	if len(unused) > 0 {
		a.Notices.Tell("Not opened with it: %s.", launch.BaseNames(unused))
	}
}

func openReplay(a *app, files fileset.Set) error {
	file, err := replay.Load(files.From, files.Replay)
	if err != nil {
		return err
	}
	return a.watch(run.NewRecording(files.Replay, file))
}

// openWeapons takes a file set's weapons or pattern as the player's own. Weapon files that change
// no weapon count for nothing.
func openWeapons(a *app, files fileset.Set) error {
	l, warnings, err := files.Loadout(a.weapons.Loadout())
	if err != nil {
		return err
	}
	outcome := "It changes no weapon."
	if names := launch.TunedNames(l); names != "" {
		outcome = "Tuned: " + names + ". That goes with you until you reset it."
		err = rearm(a, l, func() error { return openLevel(a, files) })
	}
	if err != nil {
		return err
	}
	a.Notices.TellFirst("%s", outcome)
	for _, warning := range warnings {
		a.Notices.Warn(warning.Error())
	}
	return nil
}

// openLevel starts a file set's level, with the player in charge. If the file set has none, it takes
// the one being played, or else the range. A run of the Gauntlet is left in the save.
func openLevel(a *app, files fileset.Set) error {
	source, bundle := level.Range, a.levels.Opened()
	switch {
	case files.Level != "":
		source = files.Level
		bundle = files.Bundle
		a.weapons.GiveBack()
	case a.session != nil && a.runkeeper() == nil:
		source = a.session.Run.Source()
	}
	r, err := a.launcher.StartByHand(source, bundle)
	if err != nil {
		return err
	}
	if files.Level != "" {
		a.levels.AddOpened(source, bundle)
	}
	a.enter(r)
	return nil
}
