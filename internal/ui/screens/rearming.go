package screens

import (
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/launch"
	"kniferunner/internal/ui/tools/workbench"
)

// rearm replaces the weapons, and then starts a level unless begin is nil. If that fails, nothing
// changes. In the range, Undo takes it back.
func rearm(a *app, l tuning.Loadout, begin func() error) error {
	before, left := a.weapons.Loadout(), a.session
	if err := a.weapons.Replace(l, begin); err != nil {
		return err
	}
	if left != nil && left.Bench != nil && a.session.Bench != nil {
		a.session.Bench.Continue(left.Bench)
		a.session.Bench.NoteRearming(before)
	}
	return nil
}

// undoRearming starts the range again with the weapons that its Undo or Redo has asked for.
func undoRearming(a *app, bench *workbench.Bench) {
	l := bench.Rearming()
	inHand := l.InHand
	if len(l.Tuned()) == 0 {
		inHand = a.weapons.Loadout().InHand
	}
	// An untuned weapon is in hand only in the range, or it would set records in other levels.
	err := a.weapons.Replace(l.Wielding(), a.playAgain)
	if a.Notices.Succeeded("Not changed", err) {
		a.session.Bench.Continue(bench)
		a.session.Bench.Take(inHand)
	}
}

// changeWeapons starts the level again with other weapons. With no level, it goes back to the
// menu of files, whose rows have changed.
func changeWeapons(a *app, l tuning.Loadout, outcome string) {
	var again func() error
	if a.session != nil && a.runkeeper() == nil { // They have no part in the Gauntlet, which goes on.
		again = a.playAgain
	}
	if !a.Notices.Succeeded("Not changed", rearm(a, l, again)) {
		return
	}
	a.Notices.TellFirst("%s", outcome)
	switch top := a.screens.top().(type) {
	case *listScreen:
		a.screens.pop()
	case *filesScreen:
		top.enter()
	}
}

// resetWeapons needs no question, as the weapons that it replaces are kept.
func resetWeapons(a *app) {
	changeWeapons(a, tuning.Stock(), "The weapons are the built-in ones again.")
}

func listEarlierWeapons(a *app) {
	showList(a, "Earlier weapons", func() (note string, rows []gui.Row) {
		for _, earlier := range a.weapons.Earlier() {
			rows = append(rows, gui.Row{Title: earlier.Label, Choose: func() { bringBack(a, earlier.Stored) }})
		}
		return "The latest is first.", rows
	})
}

func bringBack(a *app, stored string) {
	l, err := link.Decode(stored)
	if a.Notices.Succeeded("Not changed", err) {
		changeWeapons(a, l, "You have your tuned "+launch.TunedNames(l)+" again.")
	}
}
