package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// offerTakeOver gives the level, and those after it, to a player who presses
// something while the autopilot plays.
func (g *Game) offerTakeOver() {
	s, wanted := g.session, g.keys.AnyButton()
	if s.bench != nil { // the other keys and the pointer tune the weapon that it throws
		wanted = g.keys.Fresh() != 0 || g.keys.Menu().Has(controls.Choose)
	}
	if wanted && s.run.Piloted() && !g.keys.Menu().Has(controls.Pause) {
		s.run.TakeOver()
		s.attempt.helped, g.Flags.Autopilot = s.run.World().Score().Ticks > 0, false
	}
}

// driver says who is playing, if it is not the player alone.
func (g *Game) driver() (name, offer string) {
	switch r := g.session.run; {
	case r.Piloted() && g.keys.Device() == controls.Touch:
		return "Autopilot", ": a tap takes over"
	case r.Piloted():
		return "Autopilot", ": any button takes over"
	case r.Driven():
		return "A script is playing", ""
	case g.session.tuned != "" && g.session.name != "":
		return g.session.tuned, ": no records"
	case g.session.tuned != "":
		return g.session.tuned, ""
	case g.session.attempt.assisted || r.World().Score().Spared:
		return "", "Assisted"
	case g.session.ghostIsEarlier && g.options.Ghost:
		return "", "Ghost of an earlier layout"
	}
	return "", ""
}

// paintTag hangs a few words under the score.
func (g *Game) paintTag(name, offer string) {
	const margin, padding, underScore = 8, 4, 30 // pixels
	if name+offer == "" {
		return
	}
	c, style := g.canvas, draw.Style{Align: draw.Right}
	label := c.Label().Ink(draw.Gold).Text(name).Ink(draw.White).Text(offer)
	size, top := label.Size(style), g.underBench(underScore, margin)
	text := draw.Box(draw.Width-margin-padding-size.X, top, size.X, size.Y)
	if g.keys.Device() == controls.Touch {
		const pauseButton = 52 // pixels of the corner that it may cover
		text = text.Sub(image.Pt(pauseButton, 0))
	}
	c.Plate(text.Inset(-padding), draw.Ink.Fade(0.75))
	label.Draw(text.Max.X, text.Min.Y, style)
}
