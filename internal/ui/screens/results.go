package screens

import (
	"fmt"
	"image"

	"kniferunner/bullet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/world"
)

// sheetWidth is that of the figures on the results and the ending, in pixels.
const sheetWidth = 264

// A resultsScreen follows a win, or the end of an endless run.
type resultsScreen struct {
	dialog
	ticks  int
	medals medalRow
}

func showResults(a *app) {
	a.screens.push(&resultsScreen{dialog: dialog{app: a}})
	if l := a.session.Run.Level(); l.Trouble != "" {
		a.Notices.Fail("What comes next is amiss", fmt.Errorf("%s: %s", l.Source, l.Trouble))
	}
}

func (*resultsScreen) name() string { return "results" }

func (s *resultsScreen) enter() {
	const figuresHeight = 146 // pixels
	s.suspend()
	s.Keys.Interrupt()
	s.medals = newMedalRow(s.session)
	heading := "Level clear!"
	if s.session.Run.World().Outcome() != world.Won {
		heading = "Run over"
	}
	body := gui.Body{Size: image.Pt(sheetWidth, figuresHeight+s.medals.height()), Draw: s.drawBody}
	s.show(gui.Menu{Heading: heading, Body: body, Rows: s.rows(), Back: func() { showWorldMapAtNext(s.app) }})
}

func (s *resultsScreen) rows() []gui.Row {
	var rows []gui.Row
	switch l := s.session.Run.Level(); {
	case s.session.Run.World().Endless():
	case l.Next != "":
		rows = append(rows, gui.Row{Title: "Next level", Choose: func() { s.playOrSay(l.Next) }})
	case l.Trouble == "" && s.levels.EndsACampaign(&l.Card):
		rows = append(rows, s.row("Continue", showEnding))
	}
	return append(rows, s.row("Play again", restart), s.row("World map", showWorldMapAtNext), s.row("Save this run", saveRun))
}

func (s *resultsScreen) tick() {
	s.ticks++
	s.medals.ring(s.Speaker, s.ticks)
	if s.session.Run.World().Outcome() == world.Playing { // Its map has been saved.
		showPlay(s.app)
		return
	}
	s.tickAfterPlay(s.ticks, restart)
}

// tickAfterPlay works a menu that play has led to some ticks ago. It ignores the buttons at first, as
// those of play may still be held. After that Restart plays again.
func (d *dialog) tickAfterPlay(ticks int, again func(*app)) {
	switch {
	case ticks < deafTicks:
		d.menu.Animate()
	case d.Keys.Input().Has(world.Restart):
		again(d.app)
	default:
		d.tick()
	}
}

func (s *resultsScreen) draw(share float64) {
	s.dialog.draw(share)
	s.session.DrawRestart()
}

func (s *resultsScreen) drawBody(room image.Rectangle) {
	const inset = 12 // pixels
	subtitle := s.Canvas.Label()
	if s.assisted() {
		subtitle.Ink(draw.Sky).Text("Assisted: ")
	}
	subtitle.Ink(draw.Steel).Text(s.session.Run.Level().Title).Clip(room.Dx() / draw.GlyphWidth)
	subtitle.Draw(gui.Middle(room).X, room.Min.Y-3, draw.Style{Align: draw.Centre})
	s.medals.draw(s.Canvas, room.Add(image.Pt(0, inset)), s.ticks)
	room.Min.Y += s.medals.height()
	s.drawFigures(figures{canvas: s.Canvas, room: room.Inset(inset)})
	s.drawBodiesUsed(room)
}

func (s *resultsScreen) assisted() bool {
	return s.session.Records.Assisted || s.session.Run.World().Score().Spared
}

func (s *resultsScreen) drawFigures(sheet figures) {
	c, w := s.Canvas, s.session.Run.World()
	score := w.Score()
	if w.Endless() {
		sheet.add("Distance", c.Label().Int(int(score.Distance)).Text(" m"))
	} else {
		sheet.add("Time", c.Label().Clock(scene.Duration(score.Ticks)))
	}
	sheet.add(s.best())
	sheet.add("Accuracy", accuracy(c.Label(), score))
	coins := c.Label().Ink(draw.Gold).Int(score.Coins)
	if all := s.session.Records.Feats.Coins.Of; all > 0 {
		coins.Ink(draw.Ash).Text(" of ").Int(all)
	}
	sheet.add("Coins", coins)
	sheet.add("Foes and targets", c.Label().Int(score.Kills))
	if !w.Endless() {
		sheet.add("Deaths", c.Label().Int(score.Deaths))
	}
}

func accuracy(label *draw.Label, score world.Score) *draw.Label {
	if score.Shots == 0 {
		return label.Ink(draw.Ash).Text("no shots")
	}
	return label.Int(100*score.OnTarget/score.Shots).Text("%").Ink(draw.Ash).Text(" of ").Count(score.Shots, "shot", "shots")
}

// best returns the line that gives the record, or says why there is none.
func (s *resultsScreen) best() (name string, value *draw.Label) {
	records := s.session.Records
	value = s.Canvas.Label().Ink(draw.Lime)
	if reason := records.Unranked(); reason != "" {
		return "Best", value.Ink(draw.Ash).Text(reason)
	}
	switch {
	case records.NewBest && s.store.Failing():
		value.Ink(draw.Flame).Text("Not saved: ")
	case records.NewBest:
		value.Ink(draw.Gold).Text("New best! ")
	}
	if s.session.Run.World().Endless() {
		value.Int(int(records.BestDistance())).Text(" m")
	} else {
		value.Clock(records.BestTime())
	}
	if s.assisted() {
		return "Assisted best", value
	}
	return "Best", value
}

// drawBodiesUsed gives the shots and the bodies of this attempt alone, at the bottom of the room.
func (s *resultsScreen) drawBodiesUsed(room image.Rectangle) {
	const height, margin, padding = 32, 6, 5 // pixels
	c, records := s.Canvas, s.session.Records
	used := bullet.Counts{Fired: records.Fired, Peak: records.Bodies, Built: overlay.Sum(s.session.Run.World().Pools()).Built}
	plate := draw.Box(room.Min.X+1, room.Max.Y-height-margin, room.Dx()-2, height)
	x, y, centred := gui.Middle(plate).X, plate.Min.Y+padding, draw.Style{Align: draw.Centre}
	c.Plate(plate, draw.Ink)
	overlay.Headline(c.Label(), used).Draw(x, y, centred)
	c.Label().Ink(draw.Ash).Text("yours and theirs, of ").Int(used.Built).Text(" built").Draw(x, y+draw.LineHeight, centred)
}

// figures sets names and values in two columns, line after line.
type figures struct {
	canvas *draw.Canvas
	room   image.Rectangle
}

func (f *figures) add(name string, value *draw.Label) {
	const pitch = 15 // pixels
	value.Draw(f.room.Max.X, f.room.Min.Y, draw.Style{Align: draw.Right})
	f.canvas.Text(name, f.room.Min.X, f.room.Min.Y, draw.Steel, draw.Style{})
	f.room.Min.Y += pitch
}
