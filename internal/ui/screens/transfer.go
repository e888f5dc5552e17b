package screens

import (
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/save"
)

// listSaveActions offers what can be done with the whole save. Nothing leaves it but by these.
func listSaveActions(a *app) {
	showList(a, "Your save", func() (note string, rows []gui.Row) {
		rows = []gui.Row{a.row("Export the save", exportSave), a.row("Import a save", pickFile)}
		offerToForget := func(title, outcome string, forget func()) {
			rows = append(rows, a.rowThatAsks(title, question{outcome: outcome, agreement: "Yes, forget them", do: forget}))
		}
		if a.weapons.HasEarlier() {
			offerToForget("Forget the earlier weapons", "Every earlier weapon is gone for good.", a.weapons.ForgetEarlier)
		}
		if a.store.HasGhosts() {
			offerToForget("Forget the ghosts", "Every ghost is gone for good. Times and medals stay.", func() { forgetGhosts(a) })
		}
		if a.store.Failing() {
			return "It cannot be written. Export it to keep it.", rows
		}
		return "Records, ghosts, weapons and options.", rows
	})
}

func forgetGhosts(a *app) {
	a.store.ForgetGhosts()
	if a.session != nil {
		a.session.Records.LoadGhost()
	}
}

func exportSave(a *app) {
	a.port.Save(exchange.File{Name: "kniferunner-save.json", Data: a.store.Export()})
}

// saveIn returns the save that was opened, or nil if the file set is something else. A file set
// takes any JSON for a level.
func saveIn(files fileset.Set) []byte {
	if files.Level == "" {
		return nil
	}
	data, err := fileio.ReadOrdinary(files.From, files.Level)
	if err != nil || !save.Is(data) {
		return nil
	}
	return data
}

func askToImport(a *app, data []byte) {
	ask(a, question{
		outcome:   "This save's records join yours, and its options replace yours.",
		agreement: "Yes, import it",
		do:        func() { a.Notices.Succeeded("Not imported", importSave(a, data)) },
	})
}

// importSave ends at the title, as if the game had been started with the joined save.
func importSave(a *app, data []byte) error {
	stored, err := a.store.Import(data)
	if err != nil {
		return err
	}
	showTitle(a)
	a.Notices.Tell("The save is imported.")
	if err := a.preferences.load(); err != nil {
		a.Notices.Warn(err.Error())
	}
	if stored == "" {
		return nil
	}
	l, err := link.Decode(stored)
	if err != nil {
		a.Notices.Warn("its tuned weapons cannot be played: " + err.Error())
		return nil //nolint:nilerr // The rest of the save is imported.
	}
	a.Notices.Tell("You have its tuned %s.", launch.TunedNames(l))
	return a.weapons.Replace(l, nil)
}
