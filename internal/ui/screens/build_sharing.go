package screens

import (
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/gui"
)

// buildRow returns a row that does something with the build of the session's run.
func (a *app) buildRow(title string, action func(*app, tuning.Loadout) error) gui.Row {
	return gui.Row{Title: title, Choose: func() {
		build, err := a.session.Run.Gauntlet().Build()
		if err == nil {
			err = action(a, build.Holding([]string{build.InHand}))
		}
		a.Notices.Succeeded("That did not work", err)
	}}
}

// openInRange lends the player a build for one visit. The range's Undo brings their own weapons back.
func openInRange(a *app, build tuning.Loadout) error {
	own := a.weapons.Loadout()
	begin := func() error {
		r, err := a.launcher.StartByHand(level.Range, a.levels.Opened())
		if err == nil {
			a.enter(r)
		}
		return err
	}
	if err := a.weapons.Borrow(build, begin); err != nil {
		return err
	}
	a.session.Bench.NoteRearming(own)
	a.Notices.Tell("This is your build. It stays in the range, and is saved only if you change it here.")
	return nil
}

func shareBuild(a *app, build tuning.Loadout) error {
	name, data, err := fileset.PackWeapons(build)
	if err == nil {
		query := link.Query(level.Range, a.session.Run.Engine(), build)
		a.port.Share(exchange.Offer{What: "your build", Link: "?" + query, File: exchange.File{Name: name, Data: data}})
	}
	return err
}

func saveBuild(a *app, build tuning.Loadout) error {
	name, data, err := fileset.PackWeapons(build)
	if err == nil {
		a.port.Save(exchange.File{Name: name, Data: data})
	}
	return err
}

func giveBuildAsFlags(a *app, build tuning.Loadout) error {
	a.port.Copy("runner -level " + level.Range + " " + new(tuning.Flags).CommandLineOf(build))
	return nil
}

// listWaysToKeep offers what can be taken away from a run that is over.
func listWaysToKeep(a *app) {
	showList(a, "Flags and files", func() (note string, rows []gui.Row) {
		return "Keep the build, or a replay of the run.", []gui.Row{
			a.buildRow("Give the build as flags", giveBuildAsFlags), a.buildRow("Save the weapon file", saveBuild), a.row("Save this run", saveRun),
		}
	})
}
