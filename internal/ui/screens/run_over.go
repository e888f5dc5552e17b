package screens

import (
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// A runOverScreen ends a run of the Gauntlet. It shows the build, and starts another at one press.
type runOverScreen struct {
	dialog
	sheet *runSheet
	ticks int
}

func showRunOver(a *app) {
	a.screens.reset(&runOverScreen{dialog: dialog{app: a}, sheet: newRunSheet(a)})
}

func (*runOverScreen) name() string { return "run over" }

func (s *runOverScreen) enter() {
	s.suspend()
	if s.ticks == 0 { // It has come unasked, while buttons were being pressed for the fight.
		s.Keys.Interrupt()
	} else {
		s.Keys.EnterMenu()
	}
	s.sheet.appraisal.measure()
	heading := "Run over"
	if s.runkeeper().Final.Outcome == world.Won {
		heading = "You ran the Gauntlet!"
	}
	body := gui.Body{Measure: s.sheet.layOut, Draw: s.sheet.draw}
	s.show(gui.Menu{Heading: heading, Body: body, Beside: true, OnePage: true, Rows: s.rows(), Back: func() { showTitle(s.app) }})
}

func (s *runOverScreen) rows() []gui.Row {
	first, quit := append([]gui.Row{s.row("Again", runAgain)}, s.sendRows()...), s.row("Quit to title", showTitle)
	if len(s.sheet.appraisal.cards) == 0 {
		return append(first, s.row("Save this run", saveRun), quit)
	}
	return append(first,
		s.buildRow("Open in the range", openInRange), s.buildRow("Share the build", shareBuild),
		gui.Row{Title: "Your build", Choose: func() { showBuild(s.app, s.sheet.appraisal) }},
		s.row("Flags and files", listWaysToKeep), quit,
	)
}

func (s *runOverScreen) tick() {
	s.ticks++
	s.sheet.appraisal.measure()
	s.tickAfterPlay(s.ticks, runAgain)
}

// draw leaves out the hints in the corner, as the menu may reach that far.
func (s *runOverScreen) draw(share float64) {
	s.drawDimmed(share)
	s.menu.Draw(s.Context)
	s.session.DrawRestart()
}
