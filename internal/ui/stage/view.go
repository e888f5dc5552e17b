// Package stage has what moves behind the menus: a [Session] in a level, a [Replay], or the
// title's [Demo]. Each joins a source of frames to a scene and to the speaker. None knows of
// screens or menus.
package stage

import (
	"image"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/hall"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/internal/ui/tools/timescale"
)

// A View is what every stage is shown through.
type View struct {
	*gui.Context
	Notices *notice.Board
	Options *save.Options
	Pacer   draw.Pacer

	OverlayOpen bool
	Unwatched   bool // Nobody sees the ticks pass, so there is no hit-stop.

	overlay    *overlay.Overlay
	ticksLeft  int
	ticksSpent bool // A stage has said what this real tick counts for.
	moved      bool // A stage's clock has run in this real tick.
}

// NewView returns a view that lasts for so many ticks.
func NewView(ui *gui.Context, notices *notice.Board, options *save.Options, ticks int) *View {
	return &View{Context: ui, Notices: notices, Options: options, overlay: overlay.New(ui.Canvas), ticksLeft: ticks}
}

// Expired reports whether the view's ticks have passed. In a level or a replay those are the
// world's, so a hit-stop or a slow clock changes nothing.
func (v *View) Expired() bool { return v.ticksLeft <= 0 }

// BeginTick comes first in every real tick.
func (v *View) BeginTick() {
	v.ticksSpent = false
	v.moved = false
}

// EndTick comes last.
func (v *View) EndTick() {
	if !v.ticksSpent {
		v.spend(1)
	}
}

func (v *View) spend(ticks int) {
	v.ticksLeft -= ticks
	v.ticksSpent = true
}

// move notes that the picture moves on in this real tick.
func (v *View) move() {
	if !v.moved {
		v.moved = true
		v.Pacer.Tick()
	}
}

// shareOf turns a share of the latest real tick into a share of the world's.
func (v *View) shareOf(clock *timescale.Clock, share float64) float64 {
	if !v.moved {
		share = 1
	}
	return clock.Share(share)
}

// present shows a new frame to a scene and its hall, and makes it heard. It returns the ticks of hit-stop that are due.
func (v *View) present(s *scene.Scene, h *hall.Hall, f *frame.Frame, card *level.Card, clock *timescale.Clock) (hitStop int) {
	for effect, pan := range s.Cast().Sounds(f) {
		v.Speaker.Play(effect, pan)
	}
	v.Speaker.SetMusic(scene.Song(f, card))
	s.Calm = !v.Options.Shake || v.Unwatched || !clock.Usual()
	hitStop = s.Observe(f)
	if s.ExitOpened() {
		v.Speaker.Play(sound.ExitOpen, 0)
	}
	if effect, heard := h.Observe(f); heard {
		v.Speaker.Play(effect, 0)
	}
	return hitStop
}

// A Tag is a few words under the score, such as who is playing.
type Tag struct{ Name, Remark string }

func (t Tag) label(c *draw.Canvas) *draw.Label {
	return c.Label().Ink(draw.Gold).Text(t.Name).Ink(draw.White).Text(t.Remark)
}

// tagTop is a tag's usual row of the picture.
const tagTop = 30

func (v *View) drawTag(t Tag, top int) {
	const margin, padding, pauseButton = 8, 4, 52 // pixels
	if t == (Tag{}) {
		return
	}
	label, style := t.label(v.Canvas), draw.Style{Align: draw.Right}
	size := label.Size(style)
	text := draw.Box(draw.Width-margin-padding-size.X, top, size.X, size.Y)
	if v.Touch() {
		text = text.Sub(image.Pt(pauseButton, 0))
	}
	v.Canvas.Plate(text.Inset(-padding), draw.Ink.Fade(0.75))
	label.Draw(text.Max.X, text.Min.Y, style)
}

// fillsThePicture reports whether a fight needs the picture's whole height, and so leaves none
// for the overlay's panel.
func fillsThePicture(f *frame.Frame) bool {
	_, boss := f.Boss()
	return f.Locked || boss
}
