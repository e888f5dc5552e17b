package stage

import (
	"image"

	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/timescale"
)

// DrawBackdrop draws the level as it is seen behind a menu, at a share of the way through the latest tick.
func (s *Session) DrawBackdrop(share float64) {
	bottom := s.drawLevel(share)
	if s.barShows() { // The level has been lifted clear of the bar.
		s.view.Canvas.Rect(draw.Box(0, bottom-timescale.Height, draw.Width, timescale.Height), draw.Ink)
	}
	s.drawOverlayPanel()
}

// Draw draws the level as it is played.
func (s *Session) Draw(share float64) {
	bottom := s.drawLevel(share)
	s.Scene.DrawAim()
	s.drawRewind()
	if s.Bench != nil {
		s.drawTools(bottom)
	} else {
		s.drawCaption()
		s.DrawScore()
	}
	s.drawOverlayPanel()
	if !s.view.OverlayOpen && !s.Run.Driven() && s.Bench == nil {
		s.Scene.DrawKeys()
	}
	if at, shown := s.Reticle(); shown {
		s.Scene.DrawReticle(at)
	}
}

// DrawScore draws the health, the score and the tag.
func (s *Session) DrawScore() {
	s.Scene.DrawHUD()
	s.view.drawTag(s.Tag(), tagTop)
}

// drawLevel returns the row of pixels at which the overlay's panel begins.
func (s *Session) drawLevel(share float64) (bottom int) {
	bottom = s.cover()
	s.Scene.Coaching = s.active && !s.Run.Driven()
	s.hall.Coaching = s.Scene.Coaching
	s.Scene.Ghost = s.ghost()
	camera := s.Scene.Draw(s.view.shareOf(&s.clock, share))
	if !s.Rewinding() {
		s.view.drawWipe(s.Run.Frame(), camera.Share)
	}
	if s.view.OverlayOpen && !s.Rewinding() { // Only the picture has gone back so far.
		s.view.overlay.DrawShapes(s.Run.World().Physics(), camera)
		s.Scene.DrawWiring()
	}
	return bottom
}

func (s *Session) drawOverlayPanel() {
	if s.view.OverlayOpen {
		s.view.overlay.DrawPanel(s.Run.World().Pools(), string(s.Run.Engine()))
	}
}

// cover tells the scene how much of it lies under panels and touch buttons. It returns the row
// of pixels at which the overlay's panel begins.
func (s *Session) cover() (bottom int) {
	covered := 0
	if s.view.OverlayOpen {
		s.view.overlay.Folded = s.active && fillsThePicture(s.Run.Frame())
		covered = s.view.overlay.Covers(s.Run.World().Pools())
	}
	bottom = draw.Height - covered
	if s.barShows() {
		covered += timescale.Height
	}
	s.Scene.Covered = max(covered, s.thumbRoom()-s.thumbsLost)
	return bottom
}

// thumbRoom returns how many pixels along the bottom of the picture the hero must keep clear
// of, so as not to stand behind the touch buttons.
func (s *Session) thumbRoom() int {
	const ground = 18 // The scene shows this many pixels under the feet, which a button may hide.
	row := s.view.Keys.TouchRow()
	if row.Empty() || s.inHall() { // A hall needs its whole height.
		return 0
	}
	return max(draw.Height-draw.FromWindow(row.Min, s.view.Window).Y-ground, 0)
}

// makeRoomForFight moves by a pixel a step, so that the picture does not jump.
func (s *Session) makeRoomForFight() {
	if fillsThePicture(s.Run.Frame()) {
		s.thumbsLost = min(s.thumbsLost+1, s.thumbRoom())
	} else {
		s.thumbsLost = max(s.thumbsLost-1, 0)
	}
}

// CaptionPane returns the room between a small picture and the touch buttons below it, if that
// holds a few lines.
func (s *Session) CaptionPane() (pane draw.Pane, ok bool) {
	const leastLines = 4
	pane, ok = s.view.Below()
	pane.At = s.view.Keys.ClearOfButtons(pane.At)
	return pane, ok && pane.Bounds().Dy() >= leastLines*draw.LineHeight
}

// drawCaption sets signs, hints and the score there, or a hall's choices, in letters that can be read.
func (s *Session) drawCaption() {
	const margin = 4 // pixels
	pane, ok := s.CaptionPane()
	if !ok {
		return
	}
	c := s.view.Canvas
	bounds := c.BeginPane(pane)
	defer c.EndPane()
	if s.inHall() {
		s.hall.DrawList(bounds.Inset(margin))
		return
	}
	rest := s.Scene.DrawCaption(bounds.Inset(margin), !s.Run.Driven())
	label, style := s.Tag().label(c), draw.Style{Wrap: rest.Dx() - margin}
	if label.Size(style).Y <= rest.Dy() {
		label.Draw(rest.Min.X+margin, rest.Min.Y, style)
	}
}

// Reticle returns the pixel of the picture that a click would throw at, if that is to be marked
// in place of the system's cursor.
func (s *Session) Reticle() (at image.Point, shown bool) {
	at, shown = s.view.Keys.Reticle()
	at = draw.FromWindow(at, s.view.Window)
	return at, shown && s.active && !s.Run.Driven() && at.In(draw.Bounds())
}

// DrawRestart shows how far Restart has been held.
func (s *Session) DrawRestart() {
	const width, usualTop, padding, thickness = 132, 14, 5, 5 // pixels
	share, c := s.view.Keys.Restarting(), s.view.Canvas
	if share == 0 || s.Run.Stage() != nil {
		return
	}
	c.BeginPane(s.view.Picture())
	defer c.EndPane()
	top := s.UnderBench(usualTop, 2*padding)
	area := draw.Box((draw.Width-width)/2, top, width, draw.LineHeight+thickness)
	c.Plate(area.Inset(-padding), draw.Ink)
	c.Text("Hold to restart", draw.Width/2, top, draw.White, draw.Style{Align: draw.Centre})
	c.Bar(draw.Box(area.Min.X, area.Max.Y-thickness, width, thickness), share, draw.Flame)
}
