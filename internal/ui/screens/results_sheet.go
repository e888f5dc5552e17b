package screens

import (
	"image"
	"strconv"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/scene"
)

// Measures in pixels.
const (
	sheetWidth   = 264 // It is that of the figures on the results and the ending.
	scoreHeight  = 44  // It includes the level's title.
	titleY       = -3
	scoreY       = 12
	figuresPitch = 15
)

var scoreStyle = draw.Style{Align: draw.Centre, Scale: 3}

// A resultsSheet is what the results say of an attempt at a level.
type resultsSheet struct {
	*app
	verdict verdict
	medals  medalRow
	next    level.Medal // This is the one to chase, if any.
	tiles   []tile
}

func newResultsSheet(a *app) *resultsSheet {
	r, records := a.session.Run, a.session.Records
	s := &resultsSheet{app: a, verdict: newVerdict(a), medals: newMedalRow(a.session)}
	score := r.World().Score()
	s.tiles = []tile{
		countTile(score.Coins, "coin", "coins"),
		countTile(records.Dashes(), "dash", "dashes"),
		countTile(score.Kills, "foe", "foes"),
	}
	if score.Shots > 0 {
		s.tiles = append(s.tiles, tile{value: strconv.Itoa(100*score.OnTarget/score.Shots) + "%", name: "hit"})
	}
	if !r.World().Endless() {
		s.next = medal.Next(&r.Level().Card, max(records.Feats.TimeMedal, records.Standing().TimeMedal))
		s.tiles = append(s.tiles, countTile(score.Deaths, "death", "deaths"))
	}
	return s
}

func countTile(n int, one, many string) tile {
	if n == 1 {
		return tile{value: "1", name: one}
	}
	return tile{value: strconv.Itoa(n), name: many}
}

func (s *resultsSheet) figuresHeight() int {
	if s.next == level.NoMedal {
		return figuresPitch + sheetMargin
	}
	return 2*figuresPitch + sheetMargin
}

func (s *resultsSheet) size() image.Point {
	return image.Pt(sheetWidth, scoreHeight+s.verdict.height()+s.medals.height()+s.figuresHeight()+tileHeight+sheetMargin)
}

// draw takes the ticks since the results came up.
func (s *resultsSheet) draw(room image.Rectangle, ticks int) {
	const inset = 12 // pixels
	s.drawScore(room)
	room.Min.Y += scoreHeight
	s.verdict.draw(s.Canvas, gui.Middle(room).X, room.Min.Y, room.Dx())
	room.Min.Y += s.verdict.height()
	s.medals.draw(s.Canvas, room, ticks)
	room.Min.Y += s.medals.height()

	sheet := figures{s.Canvas, image.Rect(room.Min.X+inset, room.Min.Y, room.Max.X-inset, room.Max.Y)}
	sheet.add(s.best())
	if s.next != level.NoMedal {
		sheet.add("Next medal", s.chase())
	}
	tiles := draw.Box(room.Min.X, room.Min.Y+s.figuresHeight(), room.Dx(), tileHeight)
	for i, t := range s.tiles {
		t.draw(s.Canvas, gui.Cell(tiles, len(s.tiles), 1, i))
	}
}

// drawScore gives the level's title, and under it the time or the distance in large figures.
func (s *resultsSheet) drawScore(room image.Rectangle) {
	c, r, middle := s.Canvas, s.session.Run, gui.Middle(room).X
	title := c.Label()
	if s.assisted() {
		title.Ink(draw.Sky).Text("Assisted: ")
	}
	title.Ink(draw.Steel).Text(r.Level().Title).Clip(room.Dx() / draw.GlyphWidth)
	title.Draw(middle, room.Min.Y+titleY, draw.Style{Align: draw.Centre})

	label, score := c.Label(), r.World().Score()
	if r.World().Endless() {
		label.Int(int(score.Distance)).Text(" m")
	} else {
		label.Clock(scene.Duration(score.Ticks))
	}
	label.Draw(middle, room.Min.Y+scoreY, scoreStyle)
}

func (a *app) assisted() bool {
	return a.session.Records.Assisted || a.session.Run.World().Score().Spared
}

// best returns the line that gives the record, or says why there is none.
func (s *resultsSheet) best() (name string, value *draw.Label) {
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

// chase names the next medal, and gives its time.
func (s *resultsSheet) chase() *draw.Label {
	limit := s.session.Run.Level().Limit(s.next)
	return s.Canvas.Label().Ink(draw.Gold).Text(medal.OfTime(s.next).Name()).Ink(draw.White).Text(" in ").Clock(limit)
}

// figures sets names and values in two columns, line after line.
type figures struct {
	canvas *draw.Canvas
	room   image.Rectangle
}

func (f *figures) add(name string, value *draw.Label) {
	value.Draw(f.room.Max.X, f.room.Min.Y, draw.Style{Align: draw.Right})
	f.canvas.Text(name, f.room.Min.X, f.room.Min.Y, draw.Steel, draw.Style{})
	f.room.Min.Y += figuresPitch
}
