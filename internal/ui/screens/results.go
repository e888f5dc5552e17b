package screens

import (
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/world"
)

const (
	rowNext   = "Next level"
	rowGoOn   = "Continue"
	rowAgain  = "Play again"
	rowLevels = "Choose a level"
)

// deafTicks is how long results ignore even the keys that have no job in play.
const deafTicks = 20

// figurePitch is the distance between lines of figures, in pixels.
const figurePitch = 15

func (g *Game) resultsMenu() menu {
	const top, width = 226, 250
	r := g.session.run
	switch i := storyIndex(r.Level().Name); {
	case i < 0 || len(r.Level().Files) > 0 || r.Replaying():
		return newMenu(top, width, rowAgain, rowLevels)
	case i == storyLevels-1:
		return newMenu(top, width, rowGoOn, rowAgain, rowLevels)
	}
	return newMenu(top, width, rowNext, rowAgain, rowLevels)
}

func (g *Game) tickResults() {
	r := g.session.run
	if r.World().Outcome() == world.Playing { // its map was saved
		g.show(playScreen)
		return
	}
	if g.shown < deafTicks {
		return
	}
	chosen := g.choice(rowLevels)
	if g.keys.Input().Has(world.Restart) {
		chosen = rowAgain
	}
	switch chosen {
	case rowNext:
		g.beginOrSay(places()[storyIndex(r.Level().Name)+1].name)
	case rowGoOn:
		g.Speaker.SetMusic(sound.Meadow)
		g.show(endingScreen)
	case rowAgain:
		g.startOver(world.Restart)
	case rowLevels:
		g.quitToTitle()
		g.show(levelScreen)
	}
}

func (g *Game) paintResults() {
	const bodyHeight = 146
	c, w, l := g.canvas, g.session.run.World(), g.session.run.Level()
	score, heading := w.Score(), "Level clear!"
	if w.Endless() {
		heading = "Run over"
	}
	g.dim()
	body := g.paintDialog(heading, bodyHeight)
	centred := draw.Style{Align: draw.Centre}
	c.Label().Ink(draw.Steel).Text(l.Title).Clip(body.Dx()/draw.GlyphWidth).Draw(draw.Width/2, body.Min.Y-4, centred)

	sheet := figures{c, body.Inset(panelInset), 0}
	if w.Endless() {
		sheet.add("Distance", c.Label().Int(int(score.Distance)).Text(" m"))
	} else {
		sheet.add("Time", c.Label().Clock(scene.Duration(score.Ticks)))
	}
	sheet.add("Best", g.bestLabel())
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
	r, all := g.session.run, 0
	label := g.canvas.Label().Ink(draw.Gold).Int(r.World().Score().Coins)
	for i := range r.Level().Rules.Things {
		if r.Level().Rules.Things[i].Class.Traits().Treasure {
			all++
		}
	}
	if r.World().Endless() || all == 0 {
		return label
	}
	return label.Ink(draw.Ash).Text(" of ").Int(all)
}

func (g *Game) bestLabel() *draw.Label {
	label, r := g.canvas.Label().Ink(draw.Lime), g.session.run
	best, _ := g.Store.BestTime(r.Level().Name)
	if !g.ranked() {
		return label.Ink(draw.Ash).Text("not kept for this run")
	}
	if g.session.attempt.newBest {
		label.Ink(draw.Gold).Text("New best! ")
	}
	if r.World().Endless() {
		return label.Int(int(g.Store.BestDistance())).Text(" m")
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

const rowEndless = "Try the endless run"

func endingMenu() menu {
	const top, width = 262, 320
	return newMenu(top, width, rowEndless, rowToTitle)
}

func (g *Game) tickEnding() {
	switch g.choice(rowToTitle) {
	case rowEndless:
		g.beginOrSay(endlessLevel)
	case rowToTitle:
		g.quitToTitle()
	}
}

func (g *Game) paintEnding() {
	const bodyHeight, heroY, storyY, timesY, confetti = 186, 66, 76, 126, 40
	const story = "The master's eye is shut, and dawn finds the citadel. Every knife is back in its pool. Thank you for playing!"
	c := g.canvas
	g.dim()
	for i := range confetti { // each falls in a lane and at a pace of its own
		at := image.Pt(i*draw.Width/confetti+i*i%draw.GlyphHeight, (g.shown*(2+i%3)/4+i*i*37)%draw.Height)
		c.Draw(c.Sprite("twinkle").Loop(g.shown+5*i, 8), at, draw.Look{})
	}
	body := g.paintDialog("The End", bodyHeight)
	c.Draw(c.Sprite("player-idle").Loop(g.shown, 10), image.Pt(draw.Width/2, body.Min.Y+heroY), draw.Look{Anchor: draw.Feet, Scale: 2})
	c.Text(story, draw.Width/2, body.Min.Y+storyY, draw.Mist, draw.Style{Align: draw.Centre, Wrap: body.Dx() - 2*panelInset})

	sheet, all := figures{c, image.Rect(body.Min.X+rowIndent, body.Min.Y+timesY, body.Max.X-rowIndent, body.Max.Y), 0}, places()
	for _, p := range all[:storyLevels] {
		if best, won := g.Store.BestTime(p.name); won {
			sheet.add(p.title, c.Label().Ink(draw.Lime).Clock(best))
		} else {
			sheet.add(p.title, c.Label().Ink(draw.Stone).Text("-:--.--"))
		}
	}
}
