package screens

import (
	"slices"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// Ticks that the world goes on for after the level is decided.
const (
	bowTicks   = 50  // before the results
	mournTicks = 120 // behind the death screen
)

func (g *Game) tickPlay(devices *controls.Snapshot) {
	r, command := g.session.run, g.keys.Menu()
	// A run that plays itself goes on while its window is in the background.
	if command.Has(controls.Pause) && (!r.Driven() || !devices.Unfocused) || r.Ended() {
		g.show(pauseScreen)
		return
	}
	g.offerTakeOver()
	g.advance(g.command())
	switch w := r.World(); {
	case !r.Decided():
	case w.Outcome() == world.Died && !w.Endless():
		g.show(deathScreen)
	case g.session.after >= bowTicks:
		g.showResults()
	}
	g.obeyBench()
}

const (
	rowResume  = "Resume"
	rowRespawn = "Back to the flag"
	rowRestart = "Restart"
)

func (g *Game) pauseMenu() menu {
	const bottom, width = 228, 170 // clear of the overlay's panel
	rows, s := []string{rowResume, rowRestart, rowOptions, rowAssists, rowFiles, rowLevels, rowToTitle}, g.session
	if w := s.run.World(); !w.Endless() && w.Outcome() != world.Won && !s.run.Driven() && s.bench == nil {
		rows = slices.Insert(rows, 1, rowRespawn)
	}
	return newMenu(bottom-len(rows)*rowPitch, width, rows...)
}

func (g *Game) tickPause() {
	chosen := g.choice(rowResume)
	if g.keys.Menu().Has(controls.Resume) {
		chosen = rowResume
	}
	switch chosen {
	case rowResume:
		g.show(playScreen)
	case rowRespawn:
		g.startOver(world.Respawn)
	case rowRestart:
		g.startOver(world.Restart)
	case rowOptions:
		g.show(optionsScreen)
	case rowAssists:
		g.showAssists()
	case rowFiles:
		g.showFiles()
	case rowLevels:
		g.chooseLevel()
	case rowToTitle:
		g.quitToTitle()
	}
}

func (g *Game) paintPause() {
	heading := "Paused"
	if g.session.run.Ended() {
		heading = "End of replay"
	}
	if !g.Overlay { // which is there to be studied
		g.dim()
		g.paintHint(true)
	}
	g.paintDialog(heading, 0)
}

func (g *Game) tickDeath() {
	g.offerTakeOver()
	s, command := g.session, g.keys.Menu()
	switch {
	case s.run.World().Outcome() == world.Playing: // by the autopilot's retry, or a saved map
		g.show(playScreen)
	case command.Has(controls.Resume):
		g.show(pauseScreen)
	case s.run.Driven():
		g.step(world.Command{})
	case g.wantsAssists():
		g.showAssists()
	case g.keys.Input().Has(world.Restart):
		g.startOver(world.Restart)
	case g.keys.Fresh().Has(world.Jump|world.Fire) || command.Has(controls.Choose) || g.pointer().Pressed:
		g.startOver(world.Retry)
	case s.after < mournTicks:
		g.step(world.Command{})
	}
}

func (g *Game) paintDeath() {
	const top, height, fadeTicks = 84, 72, 12.0
	c, opacity := g.canvas, float64(g.shown)/fadeTicks
	c.Rect(draw.Bounds(), draw.Wine.Fade(0.25).Fade(opacity))
	c.Rect(draw.Box(0, top, draw.Width, height), draw.Ink.Fade(0.85).Fade(opacity))
	c.Text("Defeated", draw.Width/2, top+10, draw.Flame.Fade(opacity), draw.Style{Align: draw.Centre, Scale: 3, Outline: true})
	if g.session.run.Driven() {
		return
	}
	label := c.Label().Key(g.keys.CommandLabel(controls.Choose)).Text(" try again")
	if g.keys.WorksInMenus(controls.Restart) {
		label.Text("    hold ").Key(g.keys.Label(controls.Restart)).Text(" to restart the level")
	}
	if g.keys.Device() != controls.Touch {
		label.Text("    ").Key(g.keys.CommandLabel(controls.Resume)).Text(" menu")
	}
	label.Draw(draw.Width/2, top+height-22, draw.Style{Align: draw.Centre})
	g.paintAssistsOffer()
}

// paintRestart shows how far Restart has been held, on the screens where it acts.
func (g *Game) paintRestart() {
	const width, top, padding, thickness = 132, 14, 5, 5 // pixels
	share, c := g.keys.Restarting(), g.canvas
	inLevel := (g.screen == playScreen || g.screen == deathScreen) && !g.session.run.Driven()
	if share == 0 || !inLevel && g.screen != resultsScreen {
		return
	}
	area := draw.Box((draw.Width-width)/2, top, width, draw.LineHeight+thickness)
	c.Plate(area.Inset(-padding), draw.Ink)
	c.Text("Hold to restart", draw.Width/2, top, draw.White, draw.Style{Align: draw.Centre})
	c.Bar(draw.Box(area.Min.X, area.Max.Y-thickness, width, thickness), share, draw.Flame)
}
