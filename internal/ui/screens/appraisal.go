package screens

import (
	"fmt"
	"image"
	"math"
	"time"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/draw"
)

// An appraisal puts into words what each card of the session's run did, as that comes to be measured.
type appraisal struct {
	*app
	cards []cardGain
	whole cardGain // It is that of all the cards together.

	measuring *gauntlet.Appraisal // It is nil once there is no more to find out.
	known     int                 // This many of the cards have their figures.
}

// A cardGain is a card, and by how much it multiplied the build's damage and bullets.
type cardGain struct {
	title, text     string
	icon            image.Rectangle
	damage, bullets factor
}

// A factor is a figure such as ×1.8, in a colour that says whether it is a gain.
type factor struct {
	text string
	ink  draw.Color
}

func newAppraisal(a *app) *appraisal {
	pending := factor{"?", draw.Stone}
	p := &appraisal{app: a, whole: cardGain{title: "In all", damage: pending, bullets: pending}}
	measuring, err := a.session.Run.Gauntlet().Appraise()
	if !a.Notices.Succeeded("The build cannot be measured", err) {
		return p
	}
	p.measuring = measuring
	for _, card := range measuring.Cards {
		p.cards = append(p.cards, cardGain{card.Title, card.Text, a.Canvas.CardIcon(card.Name), pending, pending})
	}
	return p
}

// measure goes on for a part of a tick, so that the screen never stands still. For a screenshot, which
// must be the same each time, it goes on to the end.
func (p *appraisal) measure() {
	const patience = 8 * time.Millisecond
	for began := time.Now(); p.measuring != nil && (p.Unwatched || time.Since(began) < patience); {
		err := p.measuring.Step()
		p.takeFigures()
		if !p.Notices.Succeeded("The build cannot be measured", err) || p.measuring.Done() {
			p.measuring = nil
		}
	}
}

func (p *appraisal) takeFigures() {
	gain, isKnown := p.measuring.Gain(p.known, p.known+1)
	if !isKnown {
		return
	}
	p.cards[p.known].set(p.Canvas, gain)
	p.known++
	if whole, isKnown := p.measuring.Gain(0, len(p.cards)); isKnown {
		p.whole.set(p.Canvas, whole)
	}
}

func (g *cardGain) set(c *draw.Canvas, gain gauntlet.Gain) {
	g.damage = factorOf(c, gain.Damage)
	g.bullets = factorOf(c, gain.Bullets)
}

func factorOf(c *draw.Canvas, times float64) factor {
	const noticeable, great, whole = 0.05, 2, 9.95
	switch {
	case math.Abs(times-1) < noticeable:
		return factor{"×1", draw.Ash}
	case times < 1:
		return factor{fmt.Sprintf("×%.2f", times), draw.Flame}
	case times < great:
		return factor{fmt.Sprintf("×%.1f", times), draw.Lime}
	case times < whole:
		return factor{fmt.Sprintf("×%.1f", times), draw.Gold}
	}
	return factor{c.Label().Text("×").Int(draw.Round(times)).String(), draw.Gold}
}
