package screens

import (
	"image"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/stage"
)

// A medalRow shows the medals that a level offers, and awards those of an attempt one by one.
type medalRow struct {
	card    *level.Card
	attempt *progress.Attempt
	offered []medal.Medal
}

func newMedalRow(s *stage.Session) medalRow {
	row := medalRow{card: &s.Run.Level().Card, attempt: &s.Records.Attempt}
	if !s.Run.World().Endless() {
		all := medal.Of(row.card, row.attempt.Feats)
		row.offered = slices.DeleteFunc(all[:], func(m medal.Medal) bool { return !m.Offered })
	}
	return row
}

// height is in pixels.
func (r *medalRow) height() int {
	if len(r.offered) == 0 {
		return 0
	}
	return 70
}

// awardTick returns when a medal is put in its place.
func awardTick(m medal.Medal) int {
	const interval = 21 // Each one flashes, so they are more than a third of a second apart.
	return (int(m.Kind) + 1) * interval
}

func (r *medalRow) ring(speaker *sound.Speaker, tick int) {
	for _, m := range r.offered {
		if m.Rank > 0 && tick == awardTick(m) {
			speaker.Play(sound.Medal, 0)
		}
	}
}

// draw sets the medals along the top of a room, each with what it takes.
func (r *medalRow) draw(c *draw.Canvas, room image.Rectangle, tick int) {
	for i, m := range r.offered {
		x := room.Min.X + room.Dx()*(2*i+1)/(2*len(r.offered))
		r.drawMedal(c, m, image.Pt(x, room.Min.Y), tick-awardTick(m))
	}
}

// drawMedal draws one that was awarded some ticks ago, which are below 0 until its turn.
func (r *medalRow) drawMedal(c *draw.Canvas, m medal.Medal, top image.Point, age int) {
	const medalY, nameY, popTicks, flashTicks = 18, 39, 8, 3
	centred := draw.Style{Align: draw.Centre}
	r.caption(c.Label().Ink(draw.Ash), m).Draw(top.X, top.Y+nameY+draw.GlyphHeight+1, centred)
	if age < 0 {
		m.Rank = 0
	}
	look, ink := draw.Look{Scale: 2}, draw.Steel
	if m.Rank > 0 {
		look.Scale += float64(max(popTicks-age, 0)) / popTicks
		look.Flash = age < flashTicks
		ink = draw.Gold
	}
	m.Draw(c, top.Add(image.Pt(0, medalY)), look)
	c.Text(m.Name(), top.X, top.Y+nameY, ink, centred)
	if m.Rank > 0 && r.attempt.NewMedals[m.Kind] {
		c.Text("New!", top.X+draw.GlyphWidth, top.Y+nameY-draw.LineHeight, draw.Lime, draw.Style{Outline: true})
	}
}

// caption says what a medal takes. The next time to chase has a line of its own in the results.
func (r *medalRow) caption(label *draw.Label, m medal.Medal) *draw.Label {
	if m.Kind == medal.Time && m.Rank > 0 {
		return label.Text("max ").Fixed(r.card.Limit(level.Medal(m.Rank)).Seconds(), -1).Text(" s")
	}
	return m.Goal(label, r.card, r.attempt.Feats)
}
