package screens

import (
	"slices"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// bowTicks is how long the world goes on before the results.
const bowTicks = 50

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
	rowRewatch = "Watch from the start"
)

func (g *Game) pauseMenu() menu {
	const bottom, width = 228, 170 // clear of the overlay's panel
	if g.viewing != nil {
		rows := []string{rowResume, rowRewatch, rowOptions, rowFiles, rowLevels, rowToTitle}
		if g.viewing.ended() {
			rows[0] = rowBack
		}
		return newMenu(bottom-len(rows)*rowPitch, width, rows...)
	}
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
	case rowResume, rowBack:
		g.resume()
	case rowRewatch:
		g.viewing.seek(0)
		g.resume()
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

func (g *Game) resume() {
	if g.viewing != nil {
		g.show(replayScreen)
	} else {
		g.show(playScreen)
	}
}

func (g *Game) paintPause() {
	heading := "Paused"
	if g.viewing != nil && g.viewing.ended() {
		heading = "End of replay"
	}
	if !g.Overlay { // which is there to be studied
		g.dim()
		g.paintHint(true)
	}
	g.paintDialog(heading, 0)
}

// paintRestart shows how far Restart has been held, on the screens where it acts.
func (g *Game) paintRestart() {
	const width, usualTop, padding, thickness = 132, 14, 5, 5 // pixels
	share, c, top := g.keys.Restarting(), g.canvas, g.underBench(usualTop, 2*padding)
	inLevel := (g.screen == playScreen || g.screen == deathScreen) && !g.session.run.Driven()
	if share == 0 || !inLevel && g.screen != resultsScreen {
		return
	}
	area := draw.Box((draw.Width-width)/2, top, width, draw.LineHeight+thickness)
	c.Plate(area.Inset(-padding), draw.Ink)
	c.Text("Hold to restart", draw.Width/2, top, draw.White, draw.Style{Align: draw.Centre})
	c.Bar(draw.Box(area.Min.X, area.Max.Y-thickness, width, thickness), share, draw.Flame)
}
