package screens

import (
	"image"
	"runtime"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/sound"
)

type titleScreen struct{ dialog }

// showTitle leaves any level.
func showTitle(a *app) {
	a.leaveStage()
	a.demo.Start()
	a.Speaker.SetMusic(sound.ForTheme(run.DefaultLevel))
	a.screens.reset(&titleScreen{dialog{app: a}})
}

func (*titleScreen) name() string { return "title" }

func (s *titleScreen) enter() {
	const width, left, bottom = 140, 78, 356 // pixels
	gauntlet := s.row("The Gauntlet", showGauntlet)
	gauntlet.Icon = s.Canvas.CardIcon("fan")
	rows := []gui.Row{gauntlet, s.row("Play", showWorldMap), s.row("Options", showOptions), s.row("Physics tests", showTopics), s.row(notice.FilesMenu, showFiles)}
	if runtime.GOOS != "js" { // A page has nothing to quit to.
		rows = append(rows, gui.Row{Title: "Quit", Choose: func() { s.quit = true }})
	}
	s.open(gui.Menu{Rows: rows, Width: width, Left: left, Bottom: bottom})
	if s.store.IsNewcomer() { // The campaign teaches the moves, and the Gauntlet takes them as known.
		s.menu.Focus("Play")
	}
}

// draw keeps the words to the top left, as the hero plays under them and to their right.
func (s *titleScreen) draw(share float64) {
	const middle, logoY, mottoY, padding = 160, 52, 105, 4 // pixels
	s.drawBackdrop(share)
	c := s.Canvas
	c.Draw(c.Sprite("logo")[0], image.Pt(middle, logoY), draw.Look{})
	motto := c.Label().Text("Throw a knife, and dash to it.\nTurn the storm on its weaver.\nBuild a wilder knife from cards.")
	size := motto.Size(draw.Style{})
	c.Plate(draw.Box(middle-size.X/2, mottoY, size.X, size.Y).Inset(-padding), draw.Ink.Fade(0.9))
	motto.Draw(middle, mottoY, draw.Style{Align: draw.Centre})
	s.drawMenu()
}
