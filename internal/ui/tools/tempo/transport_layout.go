package tempo

import (
	"image"
	"time"
	"unicode/utf8"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/toolbar"
	"kniferunner/physics"
)

// Place lays the controls out in a window, with density of its pixels to a device-independent
// one. Where they lie on the picture, they stand on the given row of its pixels.
func (t *Transport) Place(window image.Point, density float64, bottom int) {
	picture := draw.PicturePane(window)
	if t.keys.Device() != controls.Touch {
		t.placeForPointer(picture, bottom)
		return
	}
	zoom := draw.PaneZoom(window, density)
	row := draw.Round(draw.Fingertip * zoom)
	if window.Y-picture.At.Max.Y >= 2*row {
		t.pane = draw.Pane{At: draw.Box(0, picture.At.Max.Y, window.X, 2*row), Zoom: zoom}
		t.placeInTwoRows()
		t.covers = 0
		return
	}
	floor := window.Y
	if bottom < draw.Height {
		floor = picture.ToWindow(draw.Box(0, 0, draw.Width, bottom)).Max.Y
	}
	t.pane = draw.Pane{At: draw.Box(0, floor-row, window.X, row), Zoom: zoom}
	t.placeInOneRow()
	t.covers = max(bottom-draw.FromWindow(t.pane.At.Min, window).Y, 0)
}

// Covers returns how many of the picture's pixels the controls hide, above the row that they stand on.
func (t *Transport) Covers() int { return t.covers }

// Timeline returns the part of the window along which the replay runs from start to end.
func (t *Transport) Timeline() image.Rectangle { return t.pane.ToWindow(t.groove()) }

func (t *Transport) placeForPointer(picture draw.Pane, bottom int) {
	const timelineHeight, gap = 12, 2
	t.covers = timelineHeight + toolbar.Height + gap
	t.pane = draw.Pane{At: picture.ToWindow(draw.Box(0, bottom-t.covers, draw.Width, t.covers)), Zoom: picture.Zoom}
	t.timeline = draw.Box(0, 0, draw.Width, timelineHeight)
	right := draw.Width - margin
	for button := transportButtons - 1; button >= 0; button-- {
		const capRoom, padding = 10, 3
		letters := len(transportLabels[button].word) + utf8.RuneCountInString(t.capOf(button))
		width := letters*draw.GlyphWidth + capRoom + 2*padding
		t.buttons[button] = draw.Box(right-width, timelineHeight, width, toolbar.Height)
		right -= width + gap
	}
	t.readout = image.Rect(grooveInset, timelineHeight, right, timelineHeight+toolbar.Height)
}

// placeInTwoRows is for the room below the picture, on a phone held upright.
func (t *Transport) placeInTwoRows() {
	bounds := t.pane.Bounds()
	t.placeTimeline(draw.Box(0, 0, bounds.Dx(), bounds.Dy()/2))
	for i := range t.buttons {
		t.buttons[i] = image.Rect(bounds.Dx()*i/len(t.buttons), bounds.Dy()/2, bounds.Dx()*(i+1)/len(t.buttons), bounds.Dy())
	}
}

func (t *Transport) placeInOneRow() {
	const width = draw.Fingertip + 2
	bounds := t.pane.Bounds()
	left := bounds.Dx() - len(t.buttons)*width - margin
	t.placeTimeline(draw.Box(0, 0, left, bounds.Dy()))
	for i := range t.buttons {
		t.buttons[i] = draw.Box(left+i*width, 0, width, bounds.Dy())
	}
}

// placeTimeline gives a finger a whole row to aim at, with the readout in its upper half.
func (t *Transport) placeTimeline(row image.Rectangle) {
	t.timeline = row
	t.readout = image.Rect(row.Min.X+grooveInset, row.Min.Y+2, row.Max.X-grooveInset, row.Min.Y+row.Dy()/2)
}

// grooveInset leaves room to press beyond each end of the timeline, in pixels.
const grooveInset = 10

// groove returns the line that the timeline's knob runs in.
func (t *Transport) groove() image.Rectangle {
	const thickness = 4
	room := t.timeline
	if t.readout.Overlaps(room) {
		room.Min.Y = t.readout.Max.Y
	}
	return draw.Box(room.Min.X+grooveInset, room.Min.Y+(room.Dy()-thickness)/2, room.Dx()-2*grooveInset, thickness)
}

// capOf returns the name of the key or pad button that works a button, or "" for a finger.
func (t *Transport) capOf(button transportButton) string {
	switch t.keys.Device() {
	case controls.Keyboard:
		return t.keys.KeyLabel(transportLabels[button].key)
	case controls.Gamepad:
		return [transportButtons]string{
			menuButton: t.keys.CommandLabel(controls.Back), pauseButton: t.keys.CommandLabel(controls.Choose), slowerButton: "Down", fasterButton: "Up",
		}[button]
	case controls.Touch:
	}
	return ""
}

// Draw draws the controls, with a note such as "What if" beside the time.
func (t *Transport) Draw(c *draw.Canvas, at Position, note string) {
	c.Rect(c.BeginPane(t.pane), draw.Ink)
	t.drawTimeline(c, at)
	t.drawReadout(c, at, note)
	for button := range transportButtons {
		t.drawButton(c, button, at)
	}
	c.EndPane()
}

func (t *Transport) drawTimeline(c *draw.Canvas, at Position) {
	const knobWidth, knobHeight = 5, 10
	groove, share := t.groove(), float64(at.Tick)/float64(max(at.Length, 1))
	c.Rect(groove, draw.Slate)
	c.Fill(groove, share, draw.Sky)
	knob := draw.White
	if t.dragging || t.hovers(t.timeline) {
		knob = draw.Gold
	}
	x := groove.Min.X + draw.Round(share*float64(groove.Dx()))
	c.Plate(draw.Box(x-knobWidth/2, groove.Min.Y+(groove.Dy()-knobHeight)/2, knobWidth, knobHeight), knob)
}

func (t *Transport) drawReadout(c *draw.Canvas, at Position, note string) {
	label := c.Label().Clock(duration(at.Tick)).Ink(draw.Steel).Text(" / ").Clock(duration(at.Length)).Text("  ").Ink(draw.Gold)
	if t.clock.gear != 0 {
		t.clock.describeSpeed(label).Text("  ")
	}
	label.Ink(draw.Amber).Text(note).Clip(t.readout.Dx() / draw.GlyphWidth)
	label.Draw(t.readout.Min.X, t.readout.Min.Y+(t.readout.Dy()-draw.GlyphHeight)/2, draw.Style{})
}

func (t *Transport) drawButton(c *draw.Canvas, button transportButton, at Position) {
	area, plate, word := t.buttons[button], draw.Night, transportLabels[button].word
	if t.keys.Device() == controls.Touch {
		area, word = area.Inset(1), transportLabels[button].short
	}
	if t.pressed == button || t.hovers(area) {
		plate = draw.Slate
	}
	switch {
	case button != pauseButton:
	case at.Tick == at.Length:
		plate, word = draw.Sea, "again"
	case t.clock.paused:
		plate, word = draw.Sea, "play"
	}
	c.Plate(area, plate)
	label := c.Label()
	if name := t.capOf(button); name != "" {
		label.Key(name)
	}
	label.Ink(draw.Mist).Text(word).Draw(area.Min.X+area.Dx()/2, area.Min.Y+(area.Dy()-draw.GlyphHeight)/2, draw.Style{Align: draw.Centre})
}

func (t *Transport) hovers(area image.Rectangle) bool {
	return t.keys.Device() == controls.Keyboard && t.hover.In(area)
}

func duration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / physics.TicksPerSecond
}
