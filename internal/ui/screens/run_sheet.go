package screens

import (
	"fmt"
	"image"
	"strings"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/progress"
)

// Measures of a run's sheet, in pixels.
const (
	tileHeight  = 37
	tableWidth  = 200
	tableGap    = 14
	tableHead   = 16
	tablePitch  = 16
	sheetMargin = 4
)

// A runSheet is the figures of a run of the Gauntlet that is over, and a table of its cards.
type runSheet struct {
	*app
	appraisal *appraisal
	subtitle  string
	verdict   verdict
	tiles     [4]tile
	news      string
	newsInk   draw.Color

	// These depend on the window.
	width, newsHeight int
	tileColumns       int
	tables, lines     int // Each table has this many lines.
}

// A tile is one large figure.
type tile struct {
	value, name string
	isBest      bool
}

func newRunSheet(a *app) *runSheet {
	k := a.runkeeper()
	totals := &k.Final
	s := &runSheet{app: a, appraisal: newAppraisal(a), subtitle: describeEntry(k.Entry), verdict: newVerdict(a)}
	number := func(n int) string { return a.Canvas.Label().Int(n).String() }
	best := k.Earlier.Best(k.Result)
	s.tiles = [...]tile{
		{fmt.Sprintf("%d/%d", totals.Rooms, gauntlet.Length), "rooms", best.Rooms != k.Earlier.Rooms},
		{minutes(totals.Ticks), "time", best.Seconds != k.Earlier.Seconds},
		{number(totals.Kills), "foes", false},
		{number(totals.Bullets.PlayerPeak), "bullets at once", best.Bullets != k.Earlier.Bullets && totals.Rooms > 0},
	}
	s.news, s.newsInk = s.newsOf(k)
	return s
}

// newsOf says what the run has added to the save, or else what it had to beat or why it could not.
func (s *runSheet) newsOf(k *progress.Runkeeper) (string, draw.Color) {
	var bests []string
	for _, t := range s.tiles {
		if t.isBest {
			bests = append(bests, t.name)
		}
	}
	news := describeReward("You have opened", k.Reward)
	if len(bests) > 0 {
		news = strings.TrimSpace("New best: " + allOf(bests) + "!\n" + news)
	}
	switch {
	case k.Unranked() != "":
		return k.Unranked(), draw.Ash
	case news != "" && s.store.Failing():
		return news + "\nThat could not be saved.", draw.Flame
	case news != "":
		return news, draw.Gold
	case k.Earlier.Rooms > 0:
		return "Your best: " + describeFarthest(k.Earlier) + ".", draw.Ash
	}
	return "", draw.Ash
}

// tallest returns the height that the menu can give the sheet, with letters that are easy to read.
func (s *runSheet) tallest() int {
	const inPicture, forHeading, forRowsBelow = 302, 42, 114 // pixels
	if !s.Touch() {
		return inPicture
	}
	height := int(float64(s.Window.Y)/s.Density/gui.Readable) - forHeading
	if s.Upright() {
		height -= forRowsBelow
	}
	return height
}

// layOut fits the sheet to the window, and returns its size.
func (s *runSheet) layOut() image.Point {
	const uprightWidth = 276 // pixels
	s.tables = 2
	s.tileColumns = len(s.tiles)
	s.width = 2*tableWidth + tableGap
	if s.Touch() && s.Upright() {
		s.tables = 1
		s.tileColumns = 2
		s.width = uprightWidth
	}
	s.newsHeight = 0
	if s.news != "" {
		s.newsHeight = s.Canvas.Label().Text(s.news).Size(draw.Style{Wrap: s.width}).Y + 2*sheetMargin
	}
	top := s.tilesTop() + s.tilesHeight() + s.newsHeight
	cards := len(s.appraisal.cards)
	if cards == 0 {
		return image.Pt(s.width, top)
	}
	const fewLines = 5 // So few are easier to read in one table.
	if cards <= fewLines {
		s.tables = 1
	}
	s.lines = min((cards+s.tables)/s.tables, max((s.tallest()-top-tableHead)/tablePitch, fewLines)) // One is for all the cards together.
	return image.Pt(s.width, top+tableHead+s.lines*tablePitch)
}

func (s *runSheet) tilesTop() int { return draw.LineHeight + sheetMargin + s.verdict.height() }

func (s *runSheet) tilesHeight() int { return len(s.tiles) / s.tileColumns * tileHeight }

func (s *runSheet) draw(room image.Rectangle) {
	c, middle := s.Canvas, gui.Middle(room).X
	left := middle - s.width/2
	c.Text(s.subtitle, middle, room.Min.Y, draw.Steel, draw.Style{Align: draw.Centre})
	s.verdict.draw(c, middle, room.Min.Y+draw.LineHeight+sheetMargin, s.width)
	tiles := draw.Box(left, room.Min.Y+s.tilesTop(), s.width, s.tilesHeight())
	for i, t := range s.tiles {
		t.draw(c, gui.Cell(tiles, s.tileColumns, len(s.tiles)/s.tileColumns, i))
	}
	c.Text(s.news, middle, tiles.Max.Y+sheetMargin, s.newsInk, draw.Style{Align: draw.Centre, Wrap: s.width})
	if len(s.appraisal.cards) > 0 {
		s.drawTables(middle, tiles.Max.Y+s.newsHeight)
	}
}

func (t tile) draw(c *draw.Canvas, area image.Rectangle) {
	const valueY, nameY = 3, 24 // pixels
	ink, middle := draw.White, gui.Middle(area).X
	if t.isBest {
		ink = draw.Gold
	}
	c.Plate(area.Inset(1), draw.Ink)
	c.Text(t.value, middle, area.Min.Y+valueY, ink, draw.Style{Align: draw.Centre, Scale: 2})
	c.Text(t.name, middle, area.Min.Y+nameY, draw.Ash, draw.Style{Align: draw.Centre})
}

// drawTables gives the last line to all the cards together. Those that do not fit are counted above it.
func (s *runSheet) drawTables(middle, top int) {
	c, cards := s.Canvas, s.appraisal.cards
	left := middle - (s.tables*(tableWidth+tableGap)-tableGap)/2
	lineAt := func(i int) image.Point {
		return image.Pt(left+i/s.lines*(tableWidth+tableGap), top+tableHead+i%s.lines*tablePitch)
	}
	for table := range s.tables {
		drawFactors(c, lineAt(table*s.lines).Sub(image.Pt(0, tablePitch-2)), factor{"damage", draw.Ash}, factor{"bullets", draw.Ash})
	}
	last, shown := s.tables*s.lines-1, len(cards)
	if shown > last {
		shown = last - 1
		at := lineAt(shown).Add(image.Pt(titleX, textY))
		c.Label().Ink(draw.Ash).Text("and ").Int(len(cards)-shown).Text(" more in Your build").Draw(at.X, at.Y, draw.Style{})
	}
	for i := range shown {
		c.Draw(cards[i].icon, lineAt(i), draw.Look{Anchor: draw.Corner})
		cards[i].drawLine(c, lineAt(i), draw.Mist)
	}
	c.Plate(draw.Box(lineAt(last).X, lineAt(last).Y+1, tableWidth+2, tablePitch-1), draw.Ink)
	s.appraisal.whole.drawLine(c, lineAt(last), draw.White)
}

// These are places in a line of a table, in pixels.
const titleX, damageRight, textY = 20, 152, 3

func (g *cardGain) drawLine(c *draw.Canvas, at image.Point, ink draw.Color) {
	const longestTitle = 16 // characters
	c.Label().Ink(ink).Text(g.title).Clip(longestTitle).Draw(at.X+titleX, at.Y+textY, draw.Style{})
	drawFactors(c, at, g.damage, g.bullets)
}

func drawFactors(c *draw.Canvas, at image.Point, damage, bullets factor) {
	c.Text(damage.text, at.X+damageRight, at.Y+textY, damage.ink, draw.Style{Align: draw.Right})
	c.Text(bullets.text, at.X+tableWidth, at.Y+textY, bullets.ink, draw.Style{Align: draw.Right})
}
