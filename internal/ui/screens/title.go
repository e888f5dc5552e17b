package screens

import (
	"image"
	"runtime"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// Rows that several menus have.
const (
	rowPlay    = "Play"
	rowOptions = "Options"
	rowQuit    = "Quit"
	rowBack    = "Back"
	rowToTitle = "Quit to title"
)

func titleMenu() menu {
	const top, width = 256, 140
	if runtime.GOOS == "js" { // a page has nothing to quit to
		return newMenu(top, width, rowPlay, rowOptions, rowFiles)
	}
	return newMenu(top, width, rowPlay, rowOptions, rowFiles, rowQuit)
}

func (g *Game) quitToTitle() {
	g.endSession()
	g.showDemo()
	g.show(titleScreen)
}

func (g *Game) tickTitle() {
	switch g.choice("") {
	case rowPlay:
		g.chooseLevel()
	case rowOptions:
		g.show(optionsScreen)
	case rowFiles:
		g.showFiles()
	case rowQuit:
		g.done = true
	}
}

func (g *Game) paintTitle() {
	const logoY, mottoY, inset = 66, 122, 8
	c := g.canvas
	c.Draw(c.Sprite("logo")[0], image.Pt(draw.Width/2, logoY), draw.Look{})
	motto := c.Label().Text("Every knife is a real body, thrown again and again.")
	size := motto.Size(draw.Style{})
	c.Plate(draw.Box((draw.Width-size.X)/2, mottoY, size.X, size.Y).Inset(-inset/2), draw.Ink.Fade(0.75))
	motto.Draw(draw.Width/2, mottoY, draw.Style{Align: draw.Centre})
	c.Panel(g.menu.area.Inset(-inset))
	g.paintRows()
	g.paintHint(false)
}

// showDemo puts the autopilot's run of a level behind the menus.
func (g *Game) showDemo() {
	if g.demo == nil {
		r, err := run.Demo(run.DefaultLevel, uint64(g.ticks))
		if err != nil {
			g.notice.fail(err)
			return
		}
		g.demo = new(g.newStage(r))
	}
	g.Speaker.SetMusic(sound.ForTheme(run.DefaultLevel))
}

func (g *Game) stepDemo() {
	if g.demo == nil || g.screen == levelScreen {
		return
	}
	g.demo.run.Do(world.Command{})
	g.demo.scene.Calm = true
	g.demo.scene.Observe(g.demo.run.Frame())
	g.pacer.Tick()
	if g.demo.run.World().Outcome() == world.Won {
		g.demo.scene.Close()
		g.demo = nil
		g.showDemo()
	}
}
