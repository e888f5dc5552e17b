package screens

import (
	"kniferunner/internal/play/address"
	"kniferunner/internal/play/parcel"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/save"
)

const (
	rowExport        = "Export the save"
	rowImport        = "Import a save"
	rowForgetWeapons = "Forget the earlier weapons"
	rowForgetGhosts  = "Forget the ghosts"
	rowImportIt      = "Yes, import it"
)

// listSaveActions offers what can be done with the whole save. Nothing leaves it but by these.
func (g *Game) listSaveActions() {
	items := []item{{rowExport, g.exportSave}, {rowImport, g.pickFile}}
	offerToForget := func(row, outcome string, forget func()) {
		items = append(items, item{row, func() {
			g.askTo(rowForget, outcome, func() {
				forget()
				g.listSaveActions()
			})
		}})
	}
	if earlier := g.earlierWeapons(); len(earlier) > 0 {
		offerToForget(rowForgetWeapons, "Every earlier weapon is gone for good.", func() { g.Store.ForgetTunings(earlier) })
	}
	if g.Store.HasGhosts() {
		offerToForget(rowForgetGhosts, "Every ghost is gone for good. Times and medals stay.", g.forgetGhosts)
	}
	note := "Records, ghosts, weapons and options."
	if g.Store.Failing() {
		note = "It cannot be written. Export it to keep it."
	}
	g.showList(rowYourSave, note, items)
}

func (g *Game) forgetGhosts() {
	g.Store.ForgetGhosts()
	if g.session != nil {
		g.summonGhost()
	}
}

func (g *Game) exportSave() {
	g.port.Save(exchange.File{Name: "kniferunner-save.json", Data: g.Store.Export()})
}

// saveIn returns the save that was opened, or nil if the parcel is something else. A parcel
// takes any JSON for a level.
func saveIn(p parcel.Parcel) []byte {
	if p.Level == "" {
		return nil
	}
	data, err := p.From.ReadOrdinary(p.Level)
	if err != nil || !save.Is(data) {
		return nil
	}
	return data
}

func (g *Game) askToImport(data []byte) {
	if g.screen == confirmScreen { // One question does not lead back to another.
		g.show(g.question.from)
	}
	g.askTo(rowImportIt, "This save's records join yours, and its options replace yours.", func() {
		g.succeeded("Not imported", g.importSave(data))
	})
}

// importSave ends at the title, as if the game had been started with the joined save.
func (g *Game) importSave(data []byte) error {
	stored, err := g.Store.Import(data)
	if err != nil {
		return err
	}
	g.quitToTitle()
	g.tell("The save is imported.")
	if err := g.loadOptions(); err != nil {
		g.warn(err.Error())
	}
	if stored == "" {
		return nil
	}
	l, err := address.Decode(stored)
	if err != nil {
		g.warn("its tuned weapons cannot be played: " + err.Error())
		return nil //nolint:nilerr // The rest of the save is imported.
	}
	g.tell("You have its tuned %s.", tunedNames(l))
	return g.replaceKit(l, nil)
}
