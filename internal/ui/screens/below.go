package screens

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// resize lays the game out in a window, with density of its pixels to a
// device-independent one.
func (g *Game) resize(window image.Point, density float64) {
	g.window, g.density = window, density
	g.keys.PlaceTouch(window, draw.Fit(window), density)
	g.placeBench()
}

// below returns the free room under the picture, as on a phone held upright, if there
// is enough for a few lines. In play it is clear of the touch buttons. The range keeps
// it for its workbench.
func (g *Game) below() (pane draw.Pane, ok bool) {
	const leastLines = 4
	room := image.Rect(0, draw.Fit(g.window).Max.Y, g.window.X, g.window.Y)
	if g.screen == playScreen {
		room = g.keys.ClearOfButtons(room)
	}
	pane = draw.Pane{At: room, Zoom: draw.PaneZoom(g.window, g.density)}
	return pane, g.bench() == nil && g.window.Y > g.window.X && pane.Bounds().Dy() >= leastLines*draw.LineHeight
}
