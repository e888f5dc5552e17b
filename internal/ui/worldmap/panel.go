package worldmap

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
)

func (m *Map) drawPanel() {
	c := m.canvas
	c.BeginPane(m.panel.Pane)
	c.Panel(m.layout.card)
	for _, button := range m.panel.Controls {
		m.drawButton(button)
	}
	m.drawCard(&m.layout)
	c.EndPane()
}

func (m *Map) drawButton(button gui.Control[control]) {
	finish, title, arrow := gui.Plain, m.nameOf(button.ID), 0
	switch button.ID {
	case previousLevel:
		title = ""
		arrow = -1
	case nextLevel:
		title = ""
		arrow = 1
	case play, control(m.islands[m.selected].region):
		finish = gui.Lit
	}
	if isTab := button.ID == backTab || button.ID >= 0; isTab || !m.layout.buttonsOnIt {
		m.canvas.Plate(button.Area, draw.Ink)
		m.panel.DrawButton(m.canvas, button, finish, "", title)
	}
	if arrow != 0 {
		m.drawArrow(button.Area, arrow)
	}
}

// drawArrow draws the way to one level back for −1, or on for 1.
func (m *Map) drawArrow(r image.Rectangle, way int) {
	const nudgeTicks = 24
	look := draw.Look{Mirror: way < 0}
	if next := m.selected + way; next < 0 || next == len(m.islands) {
		look.Tint = draw.Stone
	}
	m.canvas.Draw(m.canvas.Sprite("map-arrow")[0], gui.Middle(r).Add(image.Pt(way*(m.ticks/nudgeTicks%2), 0)), look)
}

func (m *Map) drawCard(l *layout) {
	const medalRoom, medalHeight = 19, 2*draw.GlyphHeight + 4 // pixels
	c, stop, text := m.canvas, m.Selected(), l.text
	columns, best := text.Dx()/draw.GlyphWidth, c.Label().Ink(draw.Steel)
	word := "Best "
	if stop.Assisted {
		best = best.Ink(draw.Sky)
		word = "Assisted "
	}
	switch {
	case stop.Won:
		best.Text(word).Ink(draw.Lime).Clock(stop.Time)
	case stop.Distance > 0:
		best.Text(word).Ink(draw.Lime).Int(int(stop.Distance)).Text(" m")
	}
	if l.buttonsOnIt {
		best.Text("  ").Key("Play")
	}
	taken := best.Size(draw.Style{}).X/draw.GlyphWidth + 1
	best.Draw(text.Max.X, text.Min.Y, draw.Style{Align: draw.Right})
	c.Label().Ink(draw.Gold).Text(stop.Title).Clip(columns-taken).Draw(text.Min.X, text.Min.Y, draw.Style{})

	about, wrapped := c.Label().Ink(draw.Mist).Text(stop.Blurb), draw.Style{Wrap: text.Dx()}
	if stop.Trouble != "" {
		about = c.Label().Ink(draw.Flame).Text(stop.Trouble)
	}
	medalsTop := text.Max.Y - l.medalRows*medalHeight
	blurbLines := max((medalsTop-text.Min.Y)/draw.LineHeight-1, 1)
	about.Fit(image.Pt(text.Dx(), blurbLines*draw.LineHeight))
	about.Draw(text.Min.X, text.Min.Y+draw.LineHeight+1, wrapped)

	left := max(text.Min.X-margin, l.card.Min.X+margin)
	at := image.Pt(left, medalsTop)
	for _, each := range medal.Of(&stop.Card, stop.Feats) {
		if !each.Offered {
			continue
		}
		each.Draw(c, at.Add(image.Pt(medalRoom/2, draw.GlyphHeight)), draw.Look{})
		ink := draw.Steel
		if each.Rank > 0 {
			ink = draw.White
		}
		c.Text(each.Name(), at.X+medalRoom, at.Y, ink, draw.Style{})
		each.Goal(c.Label().Ink(draw.Ash), &stop.Card, stop.Feats).Draw(at.X+medalRoom, at.Y+draw.GlyphHeight+1, draw.Style{})
		at.X += l.medalWidths[each.Kind]
		if l.medalRows > 1 && at.X > left+text.Dx()/2 {
			at = image.Pt(left, at.Y+medalHeight)
		}
	}
}

// drawHeading names the region, and gives its totals if it has any.
func (m *Map) drawHeading() {
	const height, longest, barWidth = 26, 24, 60 // pixels; characters; pixels
	c, region := m.canvas, m.islands[m.selected].region
	name, large := c.Label().Text(m.regions[region].Name).Clip(longest), draw.Style{Scale: 2}
	c.Plate(draw.Box(margin, margin, name.Size(large).X+2*margin, height), draw.Ink.Fade(0.8))
	name.Draw(2*margin, margin+4, large)
	haul := m.hauls[region]
	if haul == nil {
		return
	}

	width := barWidth + haul.Width() + 3*margin
	plate := draw.Box(draw.Width-margin-width, margin, width, height)
	c.Plate(plate, draw.Ink.Fade(0.8))
	c.Label().Int(haul.Won).Ink(draw.Steel).Text(" of ").Int(haul.Levels).Draw(plate.Min.X+margin+barWidth/2, plate.Min.Y+4, draw.Style{Align: draw.Centre})
	c.Bar(draw.Box(plate.Min.X+margin, plate.Max.Y-margin-3, barWidth, 4), float64(haul.Won)/float64(haul.Levels), draw.Lime)
	haul.Draw(c, image.Pt(plate.Max.X-haul.Width(), plate.Min.Y+height/2))
}
