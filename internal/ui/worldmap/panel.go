package worldmap

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
)

// Measures in pixels. The panel is narrow enough for a close-up, in which an arrow is as
// wide as a fingertip.
const (
	panelWidth, panelHeight = 380, 118
	tabHeight, arrowWidth   = 22, 46
	margin                  = 6
)

// Panel returns the part of the picture that holds the tabs and the selected level's card.
// All that the map does can be done there.
func Panel() image.Rectangle {
	return draw.Box((draw.Width-panelWidth)/2, draw.Height-panelHeight-2, panelWidth, panelHeight)
}

func card() image.Rectangle {
	r := Panel()
	r.Min.Y += tabHeight
	return r
}

// arrow returns the card's end that leads one level back for −1, or on for 1.
func arrow(way int) image.Rectangle {
	r := card()
	if way < 0 {
		r.Max.X = r.Min.X + arrowWidth
	} else {
		r.Min.X = r.Max.X - arrowWidth
	}
	return r
}

// tab returns a region's tab. That of −1 leads back.
func (m *Map) tab(region int) image.Rectangle {
	r, count := Panel(), len(m.regions)+1
	return image.Rect(r.Min.X+(region+1)*r.Dx()/count, r.Min.Y, r.Min.X+(region+2)*r.Dx()/count, r.Min.Y+tabHeight)
}

func (m *Map) press(at image.Point) Action {
	switch {
	case at.In(m.tab(-1)):
		return Left
	case at.In(arrow(-1)):
		m.step(-1)
	case at.In(arrow(1)):
		m.step(1)
	case at.In(card()):
		return Chose
	}
	for region := range m.regions {
		if at.In(m.tab(region)) {
			m.visit(region)
		}
	}
	return None
}

func (m *Map) drawTabs() {
	c, centred := m.canvas, draw.Style{Align: draw.Centre}
	for region := -1; region < len(m.regions); region++ {
		tab, name, ink, plate := m.tab(region).Inset(1), "Back", draw.Steel, draw.Night
		if region >= 0 {
			name = m.regions[region].Name
		}
		if region == m.islands[m.selected].region {
			ink, plate = draw.Ink, draw.Gold
		}
		c.Plate(tab, draw.Ink)
		c.Plate(tab.Inset(1), plate)
		c.Label().Ink(ink).Text(name).Clip(tab.Dx()/draw.GlyphWidth).Draw(tab.Min.X+tab.Dx()/2, tab.Min.Y+margin, centred)
	}
}

func (m *Map) drawCard() {
	const blurbLines, medalRoom, nudgeTicks = 3, 19, 24
	c, stop := m.canvas, m.Selected()
	c.Panel(card())
	for _, way := range [...]int{-1, 1} {
		look, r := draw.Look{Mirror: way < 0}, arrow(way)
		if next := m.selected + way; next < 0 || next == len(m.islands) {
			look.Tint = draw.Slate
		}
		c.Draw(c.Sprite("map-arrow")[0], r.Min.Add(r.Size().Div(2)).Add(image.Pt(way*(m.ticks/nudgeTicks%2), 0)), look)
	}

	text := image.Rect(arrow(-1).Max.X-margin, card().Min.Y+margin+3, arrow(1).Min.X+margin, card().Max.Y-margin)
	columns, best := text.Dx()/draw.GlyphWidth, c.Label().Ink(draw.Steel)
	word := "Best "
	if stop.Assisted {
		best, word = best.Ink(draw.Sky), "Assisted "
	}
	switch {
	case stop.Won:
		best.Text(word).Ink(draw.Lime).Clock(stop.Time)
	case stop.Distance > 0:
		best.Text(word).Ink(draw.Lime).Int(int(stop.Distance)).Text(" m")
	}
	taken := best.Text("  ").Key("Play").Size(draw.Style{}).X/draw.GlyphWidth + 1
	best.Draw(text.Max.X, text.Min.Y, draw.Style{Align: draw.Right})
	c.Label().Ink(draw.Gold).Text(stop.Title).Clip(columns-taken).Draw(text.Min.X, text.Min.Y, draw.Style{})

	about, wrapped := c.Label().Ink(draw.Mist).Text(stop.Blurb), draw.Style{Wrap: text.Dx()}
	if stop.Trouble != "" {
		about = c.Label().Ink(draw.Flame).Text(stop.Trouble)
	}
	for most := blurbLines * columns; about.Clip(most).Size(wrapped).Y > blurbLines*draw.LineHeight; {
		most--
	}
	about.Draw(text.Min.X, text.Min.Y+draw.LineHeight+1, wrapped)

	at := image.Pt(text.Min.X-margin, text.Max.Y-2*draw.GlyphHeight-4)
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
		at.X += [...]int{medal.Time: 86, medal.Coins: 82, medal.Throws: 84, medal.Secret: 0}[each.Kind]
	}
}

// drawHeading names the region, and sums up the whole campaign.
func (m *Map) drawHeading() {
	const height, longest, barWidth = 26, 24, 60 // pixels; characters; pixels
	c, region := m.canvas, m.islands[m.selected].region
	name, large := c.Label().Text(m.regions[region].Name).Clip(longest), draw.Style{Scale: 2}
	c.Plate(draw.Box(margin, margin, name.Size(large).X+2*margin, height), draw.Ink.Fade(0.8))
	name.Draw(2*margin, margin+4, large)

	width := barWidth + medal.HaulWidth + 3*margin
	plate := draw.Box(draw.Width-margin-width, margin, width, height)
	c.Plate(plate, draw.Ink.Fade(0.8))
	c.Label().Int(m.haul.Won).Ink(draw.Steel).Text(" of ").Int(m.haul.Levels).Draw(plate.Min.X+margin+barWidth/2, plate.Min.Y+4, draw.Style{Align: draw.Centre})
	c.Bar(draw.Box(plate.Min.X+margin, plate.Max.Y-margin-3, barWidth, 4), float64(m.haul.Won)/float64(m.haul.Levels), draw.Lime)
	m.haul.Draw(c, image.Pt(plate.Max.X-medal.HaulWidth, plate.Min.Y+height/2))
}
