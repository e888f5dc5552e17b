package screens

import (
	"slices"

	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/notice"
)

// A filesScreen offers whatever can be done with weapons and files just now.
type filesScreen struct{ dialog }

func showFiles(a *app) { a.screens.push(&filesScreen{dialog{app: a}}) }

func (*filesScreen) name() string { return "files" }

func (s *filesScreen) enter() {
	const width = 220 // pixels
	tuned := launch.TunedNames(s.weapons.Loadout())
	text := "The weapons are as they come. What you tune in the range goes with you into every level."
	if tuned != "" {
		text = "Tuned: " + tuned + ". That goes with you into every level, so no records are kept."
	}
	if s.runkeeper() != nil {
		text = "What you tune in the range has no part in the Gauntlet."
	}
	var rows []gui.Row
	offer := func(works bool, title string, action func(*app)) {
		if works {
			rows = append(rows, s.row(title, action))
		}
	}
	offer(true, "Open a file", pickFile)
	offer(s.session != nil, "Save this run", saveRun)
	offer(canShareLevel(s.app), "Share this level", shareLevel)
	offer(tuned != "", "Share the weapons", shareWeapons)
	offer(tuned != "", "Save the weapon file", saveWeapons)
	offer(s.weapons.HasEarlier(), "Earlier weapons", listEarlierWeapons)
	offer(s.weapons.CanReset(), "Reset the weapons", resetWeapons)
	offer(true, "Your save", listSaveActions)
	offer(len(s.Notices.Warnings()) > 0, notice.WarningsMenu, listWarnings)
	s.open(gui.Menu{Heading: "Your weapons", Text: text, Rows: append(rows, s.backRow()), Back: s.screens.pop, Width: width})
}

// listWarnings offers every warning so far, the latest first.
func listWarnings(a *app) {
	showList(a, notice.WarningsMenu, func() (note string, rows []gui.Row) {
		for _, warning := range slices.Backward(a.Notices.Warnings()) {
			rows = append(rows, gui.Row{Title: notice.Brief(warning), Choose: func() { a.Notices.Repeat(warning) }})
		}
		return "Choose one to read all of it.", rows
	})
}
