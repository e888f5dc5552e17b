package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// paneMargin is the space round and between things in a pane, in its pixels.
const paneMargin = 4

// small reports whether the picture's own letters are too small to read with ease.
func (g *Game) small() bool {
	return float64(draw.Fit(g.window).Dx())/draw.Width < draw.PaneZoom(g.window, g.density)
}

// reading returns the room below a small picture, in which its words are set again.
func (g *Game) reading() (draw.Pane, bool) {
	pane, ok := g.below()
	return pane, ok && g.small()
}

// pressBelow returns where that room was pressed in this tick, if it was, and its bounds.
func (g *Game) pressBelow() (at image.Point, room image.Rectangle, ok bool) {
	pane, ok := g.reading()
	p := g.keys.Pointer()
	return pane.FromWindow(p.At), pane.Bounds(), ok && p.Pressed && p.At.In(pane.At)
}

// paintCaption sets signs, hints and the score there, unless the tools have the room.
func (g *Game) paintCaption() {
	pane, ok := g.reading()
	s, c := g.session, g.canvas
	if !ok || s.bar != nil {
		return
	}
	rest := s.scene.DrawCaption(c.BeginPane(pane).Inset(paneMargin), !s.run.Driven())
	name, offer := g.driver()
	label, style := c.Label().Ink(draw.Gold).Text(name).Ink(draw.White).Text(offer), draw.Style{Wrap: rest.Dx() - paneMargin}
	if label.Size(style).Y <= rest.Dy() {
		label.Draw(rest.Min.X+paneMargin, rest.Min.Y, style)
	}
	c.EndPane()
}

// closeUp repeats a menu below the picture on a phone held upright, where the picture's
// own rows are two millimetres tall. If the menu's panel has more to say, it is all shown.
func (g *Game) closeUp() draw.CloseUp {
	const rim = 3 // pixels
	if g.keys.Device() != controls.Touch || len(g.menu.rows) == 0 {
		return draw.CloseUp{}
	}
	return draw.NewCloseUp(g.menu.area.Inset(-rim).Union(g.menu.dialog), g.window)
}
