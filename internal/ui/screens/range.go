package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/workbench"
)

// bench returns the range's workbench, or nil unless the range is being played.
func (g *Game) bench() *workbench.Bench {
	if g.screen != playScreen || g.session == nil {
		return nil
	}
	return g.session.bench
}

// tuning reports whether the workbench's panel is open.
func (g *Game) tuning() bool { return g.bench() != nil && !g.bench().Hidden() }

// placeBench shares the window between the workbench and the touch buttons. Those stand
// in one row, where they hide no target, unless they have the room below the picture
// to themselves.
func (g *Game) placeBench() {
	b := g.bench()
	if g.keys.LendPad(b != nil && b.HasPad()); b == nil {
		return
	}
	screen := workbench.Screen{Window: g.window, Density: g.density, Touch: g.keys.Device() == controls.Touch, Floor: g.window.Y}
	if top := g.keys.LineUpTouch(g.window, g.density); screen.Touch {
		screen.Floor = top
	}
	if b.Place(screen); screen.Touch {
		g.keys.PlacePause(b.PausePlace())
	}
	if b.Below() && b.Hidden() {
		g.keys.PlaceTouch(g.window, draw.Fit(g.window), g.density)
	}
}

// onBench reports whether a part of the window lies on the open panel.
func (g *Game) onBench(r image.Rectangle) bool { return g.tuning() && r.Overlaps(g.bench().Area()) }

// heroInWindow returns the part of the window that the hero's figure takes.
func (g *Game) heroInWindow() image.Rectangle {
	figure := draw.Box(-12, -16, 24, 29) // the sprite, round the body's middle
	return draw.PicturePane(g.window).ToWindow(figure.Add(g.session.scene.Hero()))
}

// underBench returns a row of the picture, or if the workbench hides that, the first
// that is a margin below it.
func (g *Game) underBench(row, margin int) int {
	if b := g.bench(); b != nil {
		return max(row, b.Bottom()+margin)
	}
	return row
}

// barShows reports whether the buttons for time are along the bottom of the picture.
// For fingers, the range has larger ones on its panel.
func (g *Game) barShows() bool {
	return g.session.bar != nil && g.keys.Device() != controls.Touch
}
