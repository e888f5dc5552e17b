package screens

import (
	"fmt"
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/world"
)

const (
	rowNext   = "Next level"
	rowGoOn   = "Continue"
	rowAgain  = "Play again"
	rowLevels = "World map"
)

// deafTicks is how long results ignore even the keys that have no job in play.
const deafTicks = 20

// figurePitch is the distance between lines of figures, in pixels.
const figurePitch = 15

func (g *Game) showResults() {
	g.show(resultsScreen)
	if l := g.session.run.Level(); l.Trouble != "" {
		g.notice.fail(fmt.Errorf("%s: %s", l.Source, l.Trouble))
	}
}

func (g *Game) resultsMenu() menu {
	const width = 264
	top, l := 226, g.session.run.Level()
	if _, offered := g.medals(); offered > 0 {
		top += medalsHeight / 2
	}
	rows := []string{rowAgain, rowLevels, rowSaveRun}
	switch {
	case g.session.run.World().Endless():
	case l.Next != "":
		rows = append([]string{rowNext}, rows...)
	case l.Trouble == "" && (g.ledTo[l.Source] || g.endsTheCampaign()):
		rows = append([]string{rowGoOn}, rows...)
	}
	m := newMenu(top, width, rows...)
	m.area.Max.Y = min(m.area.Max.Y, draw.Height-panelInset-3) // the rows draw closer to fit
	return m
}

func (g *Game) tickResults() {
	r := g.session.run
	if r.World().Outcome() == world.Playing { // its map was saved
		g.show(playScreen)
		return
	}
	if g.ringMedals(); g.shown < deafTicks {
		return
	}
	chosen := g.choice(rowLevels)
	if g.keys.Input().Has(world.Restart) {
		chosen = rowAgain
	}
	switch chosen {
	case rowNext:
		g.beginOrSay(r.Level().Next)
	case rowGoOn:
		g.showEnding()
	case rowAgain:
		g.startOver(world.Restart)
	case rowSaveRun:
		g.saveRun()
	case rowLevels:
		g.chooseLevel()
	}
}

func (g *Game) paintResults() {
	const figuresHeight = 146
	c, w, l := g.canvas, g.session.run.World(), g.session.run.Level()
	score, heading := w.Score(), "Level clear!"
	if w.Endless() {
		heading = "Run over"
	}
	g.dim()
	bodyHeight := figuresHeight
	if _, offered := g.medals(); offered > 0 {
		bodyHeight += medalsHeight
	}
	body := g.paintDialog(heading, bodyHeight)
	centred := draw.Style{Align: draw.Centre}
	subtitle, best := c.Label(), "Best"
	if g.session.attempt.assisted || score.Spared {
		subtitle.Ink(draw.Sky).Text("Assisted: ")
		if g.ranked() { // Otherwise the reason needs the room.
			best = "Assisted best"
		}
	}
	subtitle.Ink(draw.Steel).Text(l.Title).Clip(body.Dx()/draw.GlyphWidth).Draw(draw.Width/2, body.Min.Y-4, centred)

	g.paintMedals(draw.Box(body.Min.X, body.Min.Y+panelInset, body.Dx(), medalsHeight))
	body.Min.Y += bodyHeight - figuresHeight
	sheet := figures{c, body.Inset(panelInset), 0}
	if w.Endless() {
		sheet.add("Distance", c.Label().Int(int(score.Distance)).Text(" m"))
	} else {
		sheet.add("Time", c.Label().Clock(scene.Duration(score.Ticks)))
	}
	sheet.add(best, g.bestLabel())
	sheet.add("Accuracy", c.Label().Int(accuracy(score)).Text("%").Ink(draw.Ash).Text(" of ").Count(score.Shots, "shot", "shots"))
	sheet.add("Coins", g.coinsLabel())
	sheet.add("Foes and targets", c.Label().Int(score.Kills))
	if !w.Endless() {
		sheet.add("Deaths", c.Label().Int(score.Deaths))
	}

	const plateHeight = 32
	plate := draw.Box(body.Min.X+1, body.Max.Y-plateHeight-6, body.Dx()-2, plateHeight)
	used := g.bodiesUsed()
	c.Plate(plate, draw.Ink)
	overlay.Headline(c.Label(), used).Draw(draw.Width/2, plate.Min.Y+5, centred)
	c.Label().Ink(draw.Ash).Text("yours and theirs, of ").Int(used.Built).Text(" built").Draw(draw.Width/2, plate.Min.Y+5+draw.LineHeight, centred)
	g.paintHint(false)
}

// bodiesUsed returns the pools' figures, with the shots and bodies of this attempt alone.
func (g *Game) bodiesUsed() bullet.Counts {
	s := g.session
	return bullet.Counts{Fired: s.attempt.fired, Peak: s.attempt.bodies, Built: overlay.Sum(s.run.World().Pools()).Built}
}

// accuracy is the percentage of shots that hit.
func accuracy(score world.Score) int { return 100 * score.OnTarget / max(score.Shots, 1) }

// coinsLabel counts the coins taken, out of all that there are if the level has an end.
func (g *Game) coinsLabel() *draw.Label {
	w, all := g.session.run.World(), g.session.attempt.feats.Coins.Of
	label := g.canvas.Label().Ink(draw.Gold).Int(w.Score().Coins)
	if all == 0 {
		return label
	}
	return label.Ink(draw.Ash).Text(" of ").Int(all)
}

func (g *Game) bestLabel() *draw.Label {
	label, r := g.canvas.Label().Ink(draw.Lime), g.session.run
	best, _ := g.Store.BestTime(g.session.savedAs())
	if !g.ranked() {
		return label.Ink(draw.Ash).Text(g.unranked())
	}
	switch {
	case g.session.attempt.newBest && g.Store.Failing():
		label.Ink(draw.Flame).Text("Not saved: ")
	case g.session.attempt.newBest:
		label.Ink(draw.Gold).Text("New best! ")
	}
	if r.World().Endless() {
		far := g.Store.BestDistance()
		if g.session.attempt.assisted {
			far = g.Store.BestAssistedDistance()
		}
		return label.Int(int(far)).Text(" m")
	}
	return label.Clock(best)
}

// figures sets names and values in two columns, line after line.
type figures struct {
	canvas *draw.Canvas
	area   image.Rectangle
	lines  int
}

func (f *figures) add(name string, value *draw.Label) {
	y := f.area.Min.Y + f.lines*figurePitch
	value.Draw(f.area.Max.X, y, draw.Style{Align: draw.Right})
	f.canvas.Text(name, f.area.Min.X, y, draw.Steel, draw.Style{})
	f.lines++
}
