package scene

import (
	"image"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// Rewinding is how far a rewind has come, in ticks.
type Rewinding struct {
	Undone, Left int
	Age          int    // These are real ticks.
	Limit        string // It says why there is no more, once there is none.
}

// Rewind goes back to an earlier frame. Unlike [Scene.Cut] it keeps the picture's lift, which would jump about.
func (s *Scene) Rewind(f *frame.Frame) {
	floor := s.floor
	s.Cut(f)
	s.floor = floor
	s.stride = 0
	if p := f.Player; p.Grounded && running(&p) {
		s.stride = s.level.Rules.Size.X + p.Position.X*p.Facing // The legs run backwards too.
	}
}

// DrawRewind makes the picture look like a tape that is being wound back. Its counter is at a row of pixels.
func (s *Scene) DrawRewind(r Rewinding, top int) {
	const fadeTicks = 6.0
	c, strength := s.canvas, float64(r.Age)/fadeTicks
	c.Rect(draw.Bounds(), draw.Sea.Fade(0.3).Fade(strength))
	for y := 0; y < draw.Height; y += 3 {
		c.Rect(draw.Box(0, y, draw.Width, 1), draw.Navy.Fade(0.22).Fade(strength))
	}
	if r.Left > 0 {
		s.drawStreaks(r.Undone, strength)
	}
	s.drawCounter(r, top)
}

// drawStreaks draws two bands of dashes that climb the picture, faster as the rewind goes faster.
func (s *Scene) drawStreaks(undone int, strength float64) {
	const bands, rows, dashes, climb = 2, 7, 9, 3 // The last is pixels to a tick.
	for band := range bands {
		top := draw.Height - (undone*climb+band*draw.Height/bands)%draw.Height
		s.canvas.Rect(draw.Box(0, top, draw.Width, rows), draw.Ice.Fade(0.1).Fade(strength))
		for i := range dashes {
			scatter := (i + 1) * (undone + 7*band + 13) * 37
			dash := draw.Box(scatter%draw.Width, top+scatter%rows, 12+scatter%41, 1)
			s.canvas.Rect(dash, draw.White.Fade(0.45).Fade(strength))
		}
	}
}

func (s *Scene) drawCounter(r Rewinding, top int) {
	const width, padding, thickness, arrow, scale = 132, 6, 4, 7, 2 // pixels, but for the letters' scale
	c, ink := s.canvas, draw.Ice
	area := draw.Box((draw.Width-width)/2, top, width, scale*draw.LineHeight+thickness)
	if r.Left == 0 {
		ink = draw.Gold
		c.Text(r.Limit, draw.Width/2, area.Max.Y+2*padding, ink, draw.Style{Align: draw.Centre, Outline: true})
	}
	c.Plate(area.Inset(-padding), draw.Ink.Fade(0.85))
	for i := range 2 * arrow {
		half := i % arrow
		middle := image.Pt(area.Min.X+scale*i, top+arrow+1)
		c.Rect(draw.Box(middle.X, middle.Y-half-1, scale, 2*half+2), ink)
	}
	tenths := r.Undone * 10 / physics.TicksPerSecond
	label := c.Label().Ink(ink).Int(tenths / 10).Text(".").Int(tenths % 10).Text(" s")
	label.Draw(area.Max.X, top, draw.Style{Align: draw.Right, Scale: scale})
	c.Bar(draw.Box(area.Min.X, area.Max.Y-thickness, width, thickness), float64(r.Left)/float64(r.Left+r.Undone), ink)
}
