package screens

import (
	"image"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/world"
)

// command returns what the player asks of the hero in this tick.
func (g *Game) command() world.Command {
	g.cover()
	s := g.session
	mouse, _ := g.keys.Reticle()
	hero := s.run.World().Player()
	return g.keys.Command(controls.Hero{
		ToMouse: draw.FromWindow(mouse, g.window).Sub(s.scene.Hero()), Facing: hero.Facing, Grounded: hero.Grounded,
	})
}

// overTools reports whether a pixel of the window is on the range's panel or on the
// buttons for time.
func (g *Game) overTools(at image.Point) bool {
	if g.session == nil || g.screen != playScreen {
		return false
	}
	s := g.session
	onBar := g.barShows() && s.bar.Covers(draw.FromWindow(at, g.window))
	return onBar || s.bench != nil && s.bench.Covers(at)
}

// reticle returns the pixel of the picture that a click would throw at, if that is to
// be marked in place of the system's cursor.
func (g *Game) reticle() (at image.Point, shown bool) {
	at, shown = g.keys.Reticle()
	at = draw.FromWindow(at, g.window)
	return at, shown && g.screen == playScreen && !g.session.run.Driven() && at.In(draw.Bounds())
}

// thumbRoom returns how many pixels along the bottom of the picture the hero must
// keep clear of, so as not to stand behind the touch buttons.
func (g *Game) thumbRoom() int {
	const ground = 18 // pixels that the scene shows under the feet, and that a button may hide
	row := g.keys.TouchRow()
	if row.Empty() {
		return 0
	}
	return max(draw.Height-draw.FromWindow(row.Min, g.window).Y-ground, 0)
}
