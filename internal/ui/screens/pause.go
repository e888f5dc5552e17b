package screens

import (
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/notice"
	"kniferunner/world"
)

// A pauseScreen is the menu of a level or a replay. It has only the rows that would do something.
type pauseScreen struct{ dialog }

func showPause(a *app) { a.screens.push(&pauseScreen{dialog{app: a}}) }

func (*pauseScreen) name() string { return "pause" }

func (s *pauseScreen) enter() {
	const width, bottom = 170, 240 // The menu stays clear of the overlay's panel.
	menu := gui.Menu{Heading: "Paused", Back: s.screens.pop, Width: width, Bottom: bottom}
	files := s.row(notice.FilesMenu, showFiles)
	ways := []gui.Row{files, s.row("World map", showWorldMap), s.row("Quit to title", showTitle)}
	switch {
	case s.replay != nil:
		menu.Rows = append(s.replayRows(), ways...)
	case s.runkeeper() != nil:
		menu.Rows = s.gauntletRows(files)
	default:
		menu.Rows = append(s.sessionRows(), ways...)
	}
	if s.replay != nil && s.replay.Ended() {
		menu.Heading = "End of replay"
	}
	s.open(menu)
}

func (s *pauseScreen) resumeRow() gui.Row { return gui.Row{Title: "Resume", Choose: s.screens.pop} }

func (s *pauseScreen) sessionRows() []gui.Row {
	r, w := s.session.Run, s.session.Run.World()
	var rows []gui.Row
	switch lost := r.Decided() && w.Outcome() == world.Died && !w.Endless(); {
	case lost && r.Driven():
	case lost:
		rows = []gui.Row{s.row("Try again", retry)}
	case w.Endless() || w.Outcome() == world.Won || r.Driven() || s.session.Bench != nil:
		rows = []gui.Row{s.resumeRow()}
	default:
		rows = []gui.Row{s.resumeRow(), s.row("Back to checkpoint", respawn)}
	}
	rows = append(rows, s.row("Restart", restart))
	rows = append(rows, s.ghostRows()...)
	return append(rows, s.row("Options", showOptions), s.row("Assists", showAssists))
}

// gauntletRows have no way back to a checkpoint or to the start of a room, as a run has one life.
func (s *pauseScreen) gauntletRows(files gui.Row) []gui.Row {
	s.suspend() // Only saving the run shows whether it can be saved.
	keeper, rows := s.runkeeper(), []gui.Row{s.resumeRow()}
	if len(s.session.Run.Gauntlet().State().Cards) > 0 {
		rows = append(rows, gui.Row{Title: "Your build", Choose: func() { showBuild(s.app, newAppraisal(s.app)) }})
	}
	rows = append(rows, s.row("Options", showOptions), s.row("Assists", showAssists), files)
	if !keeper.IsOver() {
		rows = append(rows, s.row("Give up", askToGiveUp))
	}
	if keeper.IsSaved() && !s.store.Failing() {
		return append(rows, s.row("Save and quit", showTitle))
	}
	return append(rows, s.row("Quit to title", showTitle))
}

func (s *pauseScreen) replayRows() []gui.Row {
	first := s.resumeRow()
	if s.replay.Ended() {
		first = s.backRow()
	}
	rows := []gui.Row{first, s.row("Watch from the start", rewatch)}
	if v := s.replay.Viewer; v.CanHandOver() && v.Frame().Outcome != world.Won {
		rows = append(rows, s.row("Take over from here", takeOverReplay))
	}
	return append(rows, s.row("Options", showOptions))
}

func (s *pauseScreen) tick() {
	if s.Keys.Menu().Has(controls.Resume) {
		s.screens.pop()
		return
	}
	s.dialog.tick()
}

func (s *pauseScreen) draw(share float64) {
	if !s.OverlayOpen {
		s.dialog.draw(share)
		return
	}
	s.drawBackdrop(share) // The overlay is there to be studied, so nothing dims it.
	s.menu.Draw(s.Context)
}
