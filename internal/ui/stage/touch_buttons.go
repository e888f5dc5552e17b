package stage

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
)

// DrawTouchButtons draws them straight on the window, over the picture and every pane.
func (s *Session) DrawTouchButtons(window *ebiten.Image) {
	c := s.view.Canvas
	for button := range s.touchButtons {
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

// touchButtons yields those that are to be seen. Over a death, only Rewind is.
func (s *Session) touchButtons(yield func(controls.TouchButton) bool) {
	for _, button := range s.view.Keys.TouchButtons() {
		shown := s.active || s.ShowsRewind && button.Does(controls.Rewind)
		if shown && !yield(button) {
			return
		}
	}
}

// onBench reports whether a part of the window lies on the range's open panel.
func (s *Session) onBench(r image.Rectangle) bool {
	return s.Bench != nil && !s.Bench.Hidden() && r.Overlaps(s.Bench.Area())
}

// Targets lists the touch buttons, a hall's choices and the range's controls.
func (s *Session) Targets() []gui.Target {
	targets := s.choiceTargets()
	for button := range s.touchButtons {
		targets = append(targets, gui.Target{Name: strings.TrimPrefix(button.Sprite, "touch-"), Area: button.Rect})
	}
	if s.Bench != nil && s.active {
		targets = append(targets, s.Bench.Targets()...)
	}
	if s.barShows() && s.active {
		targets = append(targets, s.bar.Targets()...)
	}
	return targets
}
