package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// mournTicks is how long the world goes on behind the death screen.
const mournTicks = 120

// A deathBand is the layout of the death screen. Its buttons keep away from the thumbs'
// corners, as a tap anywhere else means "try again".
type deathBand struct{ words, menu, assists image.Rectangle }

func deathInPicture() deathBand {
	const top, height, width, inset = 84, 72, 96, 14 // pixels
	words := draw.Box(0, top, draw.Width, height)
	inner := words.Inset(inset)
	return deathBand{words, draw.Box(inner.Min.X, inner.Min.Y, width, inner.Dy()), draw.Box(inner.Max.X-width, inner.Min.Y, width, inner.Dy())}
}

func deathBelow(room image.Rectangle) deathBand {
	const height = 72 // pixels
	room = room.Inset(paneMargin)
	menu := draw.Box(room.Min.X, room.Min.Y, (room.Dx()-paneMargin)/2, draw.Fingertip)
	return deathBand{draw.Box(room.Min.X, menu.Max.Y+paneMargin, room.Dx(), height), menu, menu.Add(image.Pt(room.Dx()-menu.Dx(), 0))}
}

// deathButtons reports which of the buttons was pressed in this tick.
func (g *Game) deathButtons() (menu, assists bool) {
	band, p := deathInPicture(), g.pointer()
	if at, room, ok := g.pressBelow(); ok {
		band, p.At = deathBelow(room), at
	}
	return p.Pressed && p.At.In(band.menu), p.Pressed && p.At.In(band.assists)
}

func (g *Game) tickDeath() {
	g.offerTakeOver()
	s, command := g.session, g.keys.Menu()
	menu, assists := g.deathButtons()
	switch offered := g.shown > deafTicks; {
	case s.run.World().Outcome() == world.Playing: // by the autopilot's retry, or a saved map
		g.show(playScreen)
	case command.Has(controls.Resume) || offered && menu:
		g.show(pauseScreen)
	case s.run.Driven():
		g.step(world.Command{})
	case offered && (assists || command.Has(controls.Down)):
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
	const fadeTicks = 12.0
	c, opacity := g.canvas, float64(g.shown)/fadeTicks
	c.Rect(draw.Bounds(), draw.Wine.Fade(0.25).Fade(opacity))
	g.paintDeathBand(deathInPicture(), opacity)
	if pane, ok := g.reading(); ok {
		g.paintDeathBand(deathBelow(c.BeginPane(pane)), opacity)
		c.EndPane()
	}
}

func (g *Game) paintDeathBand(band deathBand, opacity float64) {
	const headingY, hintY = 10, 50 // pixels
	c, middle := g.canvas, band.words.Min.X+band.words.Dx()/2
	c.Rect(band.words, draw.Ink.Fade(0.85).Fade(opacity))
	c.Text("Defeated", middle, band.words.Min.Y+headingY, draw.Flame.Fade(opacity), draw.Style{Align: draw.Centre, Scale: 3, Outline: true})
	if g.shown > deafTicks {
		g.paintDeathButton(band.menu, g.keys.CommandLabel(controls.Resume), "Menu")
	}
	if g.session.run.Driven() {
		return
	}
	if g.shown > deafTicks {
		g.paintDeathButton(band.assists, "Down", rowAssists)
	}
	label := c.Label()
	if g.keys.Device() == controls.Touch {
		label.Text("Tap to try again")
	} else {
		label.Key(g.keys.CommandLabel(controls.Choose)).Text(" try again")
	}
	if g.keys.WorksInMenus(controls.Restart) {
		label.Text("    hold ").Key(g.keys.Label(controls.Restart)).Text(" to restart the level")
	}
	label.Draw(middle, band.words.Min.Y+hintY, draw.Style{Align: draw.Centre, Wrap: band.words.Dx()})
}

func (g *Game) paintDeathButton(button image.Rectangle, key, name string) {
	label := g.canvas.Label()
	if g.keys.Device() != controls.Touch {
		label.Key(key).Text(" ")
	}
	g.canvas.Plate(button, draw.Slate)
	label.Ink(draw.Ice).Text(name).Draw(button.Min.X+button.Dx()/2, button.Min.Y+(button.Dy()-draw.GlyphHeight)/2, draw.Style{Align: draw.Centre})
}
