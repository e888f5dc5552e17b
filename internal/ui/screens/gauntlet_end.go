package screens

import (
	"fmt"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// A runOverScreen follows a death in the Gauntlet, or its last boss.
type runOverScreen struct {
	dialog
	ticks int
}

func showRunOver(a *app) { a.screens.push(&runOverScreen{dialog: dialog{app: a}}) }

func startNewRun(a *app) {
	r, err := a.launcher.StartGauntlet(gauntlet.Begin(gauntlet.Setup{Seed: a.launcher.NewSeed(), Locked: gauntlet.LockedAfter(0)}))
	if a.Notices.Succeeded("Not started", err) {
		a.enter(r)
	}
}

func (*runOverScreen) name() string { return "run over" }

func (s *runOverScreen) enter() {
	const width = 260 // pixels
	s.suspend()
	s.Keys.Interrupt()
	totals := s.session.Run.GauntletTotals()
	heading := "Run over"
	if totals.Outcome == world.Won {
		heading = "You won!"
	}
	text := fmt.Sprintf("Rooms cleared: %d of %d. Foes: %d. Most bullets at once: %d.", totals.Rooms, gauntlet.Length, totals.Kills, totals.Bullets.PlayerPeak)
	s.show(gui.Menu{Heading: heading, Text: text, Width: width, Rows: []gui.Row{s.row("Again", startNewRun), s.row("Quit to title", showTitle)}})
}

func (s *runOverScreen) tick() {
	s.ticks++
	if s.ticks < deafTicks {
		s.menu.Animate()
		return
	}
	s.dialog.tick()
}
