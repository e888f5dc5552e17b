package stage

import (
	"image"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/hall"
	"kniferunner/internal/ui/tools/timescale"
	"kniferunner/internal/ui/tools/workbench"
	"kniferunner/world"
)

// stepsBeforeRetry is how long a player who has died in the range lies there.
const stepsBeforeRetry = 45

// isRange reports whether a run is in the built-in range, where a session has tools. One that
// was taken over has none, as its weapons are not the player's.
func isRange(r *run.Run) bool {
	return r.Level().Name == level.Range && len(r.Level().Files) == 0 && !r.TakenOver()
}

// equipRange adds the workbench and the buttons for time.
func (s *Session) equipRange() {
	s.bar = timescale.NewBar(&s.clock, s.view.Context)
	s.Bench = workbench.New(s.Run, s.view.Context, s.bar)
	s.fitSceneToRange()
}

func (s *Session) fitSceneToRange() {
	s.Scene.Guides = s.drawPath
	s.Scene.Steady = true
}

func (s *Session) drawPath(c *draw.Canvas, camera draw.Camera) {
	if !s.Rewinding() {
		s.Bench.DrawPath(c, camera)
	}
}

// tickTools works the tools, and returns the buttons that they press beside the player's.
func (s *Session) tickTools(pressed world.Input) world.Input {
	const switches = world.Next | world.Prev | world.Restart
	pointer := s.view.Keys.SparePointer()
	if s.barShows() {
		s.bar.Tick(pointer)
	} else {
		s.bar.Tick(controls.Pointer{})
	}
	s.Place() // The device may just have changed.
	s.Bench.Tick(pointer)
	s.followWorld() // It may have chosen another target.
	s.Place()
	s.Bench.Avoid(s.HeroInWindow())
	added := s.Bench.Input()
	if s.stepsOver >= stepsBeforeRetry {
		added |= world.Retry
	}
	if ((pressed|added)^s.held)&switches != 0 && !s.Run.Driven() {
		s.clock.Hurry() // Only a step can change the weapon.
	}
	return added
}

// Place shares the window between the workbench and the touch buttons. Those stand in one row,
// where they hide no target, unless they have the room below the picture to themselves.
func (s *Session) Place() {
	ui, b := s.view.Context, s.Bench
	shows := b != nil && s.active
	ui.Keys.OfferRewind(s.OffersRewind())
	ui.Keys.LendPad(shows && b.HasPad())
	if !shows {
		ui.Keys.PlaceTouch(ui.Window, draw.Fit(ui.Window), ui.Density)
		if s.inHall() { // In one row they lie on the ground, below all the choices.
			ui.Keys.LineUpTouch(ui.Window, ui.Density)
		}
		return
	}
	top := ui.Keys.LineUpTouch(ui.Window, ui.Density)
	if ui.Touch() {
		b.Place(top)
		ui.Keys.PlacePause(b.PausePlace())
	} else {
		b.Place(ui.Window.Y)
	}
	if b.Below() && b.Hidden() {
		ui.Keys.PlaceTouch(ui.Window, draw.Fit(ui.Window), ui.Density)
	}
}

// OverTools reports whether a pixel of the window is on the range's panel, the buttons for time or a hall's choice.
func (s *Session) OverTools(at image.Point) bool {
	return s.choiceAt(at) != hall.None || s.active && s.Bench != nil && (s.Bench.Covers(at) || s.barShows() && s.bar.Covers(at))
}

// HeroInWindow returns the part of the window that the hero's figure takes.
func (s *Session) HeroInWindow() image.Rectangle {
	figure := draw.Box(-12, -16, 24, 29) // This is the sprite, round the body's middle.
	return s.view.Picture().ToWindow(figure.Add(s.Scene.Hero()))
}

// UnderBench returns a row of the picture, or if the workbench hides that, the first that is a
// margin below it.
func (s *Session) UnderBench(row, margin int) int {
	if s.Bench == nil || !s.active {
		return row
	}
	return max(row, s.Bench.Bottom()+margin)
}

// barShows reports whether the buttons for time are along the bottom of the picture. For
// fingers, the range has larger ones on its panel.
func (s *Session) barShows() bool { return s.bar != nil && !s.view.Touch() }

// drawTools draws the workbench and the bar, whose bottom is at a row of pixels.
func (s *Session) drawTools(bottom int) {
	const margin = 8 // pixels
	c := s.view.Canvas
	if s.Bench.Hidden() {
		s.Scene.DrawHUD()
	}
	s.view.drawTag(s.Tag(), s.UnderBench(tagTop, margin))
	s.Bench.DrawPanel(c)
	if s.barShows() {
		s.Bench.DrawKeys(c, s.bar.Draw(bottom))
	}
}
