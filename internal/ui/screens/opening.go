package screens

import (
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/parcel"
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
		case event.Parcel != nil:
			a.Notices.Succeeded("Not opened", openParcel(a, *event.Parcel))
		case event.Err != nil:
			a.Notices.Fail("That did not work", event.Err)
		default:
			a.Notices.Tell("%s", event.Done)
		}
	}
}

// openParcel plays some files. On an error the game goes on as it was.
func openParcel(a *app, p parcel.Parcel) error {
	if data := saveIn(p); data != nil {
		askToImport(a, data)
		return nil
	}
	a.weapons.Keep()
	open := openLevel
	switch {
	case p.Replay != "":
		open = openReplay
	case len(p.Weapons) > 0 || p.Pattern != "":
		open = openWeapons
	}
	if err := open(a, p); err != nil {
		return err
	}
	names := append([]string{p.Replay, p.Level, p.Pattern}, p.Weapons...)
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	a.Notices.TellFirst("Opened %s.", launch.BaseNames(names))
	if len(p.Unused) > 0 {
		a.Notices.Tell("Not opened with it: %s.", launch.BaseNames(p.Unused))
	}
	return nil
}

func openReplay(a *app, p parcel.Parcel) error {
	file, err := replay.Load(p.From, p.Replay)
	if err != nil {
		return err
	}
	return a.watch(run.NewRecording(p.Replay, file))
}

// openWeapons takes a parcel's weapons or pattern, and starts its level. Weapon files that change
// no weapon count for nothing.
func openWeapons(a *app, p parcel.Parcel) error {
	l, warnings, err := p.Loadout(a.weapons.Loadout())
	if err != nil {
		return err
	}
	outcome := "It changes no weapon."
	if names := launch.TunedNames(l); names != "" {
		outcome = "Tuned: " + names + ". That goes with you until you reset it."
		err = rearm(a, l, func() error { return openLevel(a, p) })
	} else if p.Level != "" {
		err = openLevel(a, p)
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

// openLevel starts a parcel's level, with the player in charge. If the parcel has none, it takes
// the one being played, or else the range.
func openLevel(a *app, p parcel.Parcel) error {
	source, inMemory := level.Range, a.levels.Opened()
	switch {
	case p.Level != "":
		source = p.Level
		inMemory = p.InMemory()
	case a.session != nil:
		source = a.session.Run.Source()
	}
	r, err := a.launcher.StartByHand(source, inMemory)
	if err != nil {
		return err
	}
	if p.Level != "" {
		a.levels.AddOpened(source, inMemory)
	}
	a.enter(r)
	return nil
}
