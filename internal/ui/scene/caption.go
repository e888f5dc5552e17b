package scene

import (
	"image"

	"kniferunner/internal/ui/draw"
)

// DrawCaption sets what is too small to read in the picture in a room beside it: the
// words of the sign that the player is at or else, if hinting, the first seconds' hint,
// and then the score if that fits. Call it between [Scene.Draw] and [Scene.DrawHUD], which
// leaves the words out. It returns what is left of the room.
func (s *Scene) DrawCaption(room image.Rectangle, hinting bool) image.Rectangle {
	const padding, gap = 5, 4 // pixels
	c, style := s.canvas, draw.Style{Align: draw.Centre, Wrap: room.Dx() - 2*padding}
	if label := s.setCaption(hinting); label != nil {
		panel := draw.Box(room.Min.X, room.Min.Y, room.Dx(), label.Size(style).Y+2*padding)
		s.captioned = panel.In(room)
		if s.captioned { // a long sign stays in the picture
			c.Panel(panel)
			label.Draw(panel.Min.X+panel.Dx()/2, panel.Min.Y+padding+1, style)
			room.Min.Y = panel.Max.Y + gap
		}
	}
	if room.Dy() >= draw.GlyphHeight {
		const longest = 10 // characters
		c.Label().Ink(draw.Gold).Text(s.frame.InHand).Clip(longest).Draw(room.Min.X+gap, room.Min.Y, draw.Style{})
		s.addProgress(c.Label().Ink(draw.Steel).Count(s.purse(), "coin", "coins").Text("  ")).
			Draw(room.Max.X-gap, room.Min.Y, draw.Style{Align: draw.Right})
		room.Min.Y += draw.LineHeight
	}
	return room
}

// setCaption returns the words to show, or nil.
func (s *Scene) setCaption(hinting bool) *draw.Label {
	for _, a := range s.frame.Actors {
		if text := s.wordsOf(&a); text != "" {
			return s.withKeys(s.canvas.Label(), text)
		}
	}
	if hinting && s.touching() && s.frame.Tick < hintTicks && s.isFirstPlace() {
		return s.withKeys(s.canvas.Label(), touchHint)
	}
	return nil
}

// addProgress adds the clock, the distance of an endless run, or the number of the Gauntlet's room.
func (s *Scene) addProgress(label *draw.Label) *draw.Label {
	score := s.frame.Score
	if stage := s.frame.Stage; stage != nil {
		return label.Text("room ").Int(stage.Rooms + 1).Text("/").Int(stage.Of)
	}
	if s.frame.Endless {
		return label.Int(int(score.Distance)).Text(" m")
	}
	return label.Clock(Duration(score.Ticks))
}
