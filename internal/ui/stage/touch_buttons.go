package stage

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// DrawTouchButtons draws them straight on the window, over the picture and every pane.
func (s *Session) DrawTouchButtons(window *ebiten.Image) {
	if !s.active {
		return
	}
	c := s.view.Canvas
	for _, button := range s.view.Keys.TouchButtons() {
		tint := draw.Untinted
		switch {
		case button.Pressed:
			tint = draw.Gold
		case s.Scene.Names(button):
			tint = draw.Lime
		case button.Rect.Overlaps(draw.Fit(s.view.Window)) && !s.onBench(button.Rect):
			tint = tint.Fade(0.65) // The level shows through.
		}
		c.DrawOn(window, c.Sprite(button.Sprite)[0], button.Rect, tint)
	}
}

// onBench reports whether a part of the window lies on the range's open panel.
func (s *Session) onBench(r image.Rectangle) bool {
	return s.Bench != nil && !s.Bench.Hidden() && r.Overlaps(s.Bench.Area())
}

// Targets lists the touch buttons and the range's controls.
func (s *Session) Targets() []gui.Target {
	var targets []gui.Target
	for _, button := range s.view.Keys.TouchButtons() {
		targets = append(targets, gui.Target{Name: strings.TrimPrefix(button.Sprite, "touch-"), Area: button.Rect})
	}
	if s.Bench != nil {
		targets = append(targets, s.Bench.Targets()...)
	}
	if s.barShows() {
		targets = append(targets, s.bar.Targets()...)
	}
	return targets
}
