package screens

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/sound"
)

const (
	medalsHeight = 70 // pixels
	awardTicks   = 14 // from one medal to the next on the results screen
)

// medals returns the attempt's medals, and how many of them the level offers.
func (g *Game) medals() (medals [medal.Kinds]medal.Medal, offered int) {
	s := g.session
	if s.run.World().Endless() {
		return medals, 0
	}
	medals = medal.Of(&s.run.Level().Card, s.attempt.feats)
	for _, m := range medals {
		if m.Offered {
			offered++
		}
	}
	return medals, offered
}

// awardedFor returns the ticks since a medal was put on the results screen, which are
// below 0 until its turn.
func (g *Game) awardedFor(m medal.Medal) int { return g.shown - (int(m.Kind)+1)*awardTicks }

func (g *Game) ringMedals() {
	medals, _ := g.medals()
	for _, m := range medals {
		if m.Rank > 0 && g.awardedFor(m) == 0 {
			g.Speaker.Play(sound.Medal, 0)
		}
	}
}

// paintMedals sets the level's medals in a row, each with what it takes.
func (g *Game) paintMedals(row image.Rectangle) {
	const medalY, nameY, popTicks, flashTicks = 18, 39, 8, 3
	c, s, centred := g.canvas, g.session, draw.Style{Align: draw.Centre}
	medals, offered := g.medals()
	pitch := row.Dx() / max(offered, 1)
	at := image.Pt(row.Min.X+pitch/2, row.Min.Y+medalY)
	for _, m := range medals {
		if !m.Offered {
			continue
		}
		m.Goal(c.Label().Ink(draw.Ash), &s.run.Level().Card, s.attempt.feats).Draw(at.X, row.Min.Y+nameY+draw.GlyphHeight+1, centred)
		age, look, ink := g.awardedFor(m), draw.Look{Scale: 2}, draw.Steel
		if age < 0 {
			m.Rank = 0
		}
		if m.Rank > 0 {
			look.Scale, look.Flash, ink = 2+float64(max(popTicks-age, 0))/popTicks, age < flashTicks, draw.Gold
		}
		m.Draw(c, at, look)
		c.Text(m.Name(), at.X, row.Min.Y+nameY, ink, centred)
		if m.Rank > 0 && s.attempt.newMedals[m.Kind] {
			c.Text("New!", at.X+draw.GlyphWidth, row.Min.Y+nameY-draw.LineHeight, draw.Lime, draw.Style{Outline: true})
		}
		at.X += pitch
	}
}
