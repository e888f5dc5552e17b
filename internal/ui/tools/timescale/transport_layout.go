package timescale

import (
	"image"
	"time"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/physics"
)

// transportButtons is how many there are beside the timeline.
const transportButtons = int(Faster-menu) + 1

// grooveInset leaves room to press beyond each end of the timeline, in pixels.
const grooveInset = 10

// Place lays the controls out. Where they lie on the picture, they stand on the given row of its pixels.
func (t *Transport) Place(bottom int) {
	window, picture, zoom := t.ui.Window, t.ui.Picture(), t.ui.Zoom()
	row := draw.Round(draw.Fingertip * zoom)
	switch {
	case !t.ui.Touch():
		t.placeForMouse(bottom)
	case window.Y-picture.At.Max.Y >= 2*row:
		t.panel.Clear(draw.Pane{At: draw.Box(0, picture.At.Max.Y, window.X, 2*row), Zoom: zoom})
		bounds := t.panel.Pane.Bounds()
		t.placeForFingers(gui.Cell(bounds, 1, 2, 0), gui.Cell(bounds, 1, 2, 1))
		t.covers = 0
	default:
		floor := window.Y
		if bottom < draw.Height {
			floor = picture.ToWindow(draw.Box(0, 0, draw.Width, bottom)).Max.Y
		}
		t.panel.Clear(draw.Pane{At: draw.Box(0, floor-row, window.X, row), Zoom: zoom})
		bounds := t.panel.Pane.Bounds()
		left := bounds.Dx() - transportButtons*(draw.Fingertip+2) - margin
		t.placeForFingers(image.Rect(0, 0, left, bounds.Dy()), image.Rect(left, 0, bounds.Dx()-margin, bounds.Dy()))
		t.covers = max(bottom-draw.FromWindow(t.panel.Pane.At.Min, window).Y, 0)
	}
}

// Covers returns how many of the picture's pixels the controls hide, above the row that they stand on.
func (t *Transport) Covers() int { return t.covers }

// Area returns the part of the window that the controls take.
func (t *Transport) Area() image.Rectangle { return t.panel.Pane.At }

func (t *Transport) placeForMouse(bottom int) {
	const timelineHeight = 12
	picture := t.ui.Picture()
	t.covers = timelineHeight + buttonHeight
	t.panel.Clear(draw.Pane{At: picture.ToWindow(draw.Box(0, bottom-t.covers, draw.Width, t.covers)), Zoom: picture.Zoom})
	line := draw.Box(0, 0, draw.Width, timelineHeight)
	t.panel.Add(timeline, gui.Slider, line)
	t.groove = grooveIn(line)
	left := lineUp(&t.panel, t.ui.Canvas, menu, image.Pt(draw.Width-margin, timelineHeight), t.keyOf)
	t.readout = image.Rect(grooveInset, timelineHeight, left, t.covers)
}

// placeForFingers gives the timeline a whole row to aim at, with the readout in its upper half.
func (t *Transport) placeForFingers(line, buttonRow image.Rectangle) {
	t.panel.Add(timeline, gui.Slider, line)
	t.readout = image.Rect(line.Min.X+grooveInset, line.Min.Y+2, line.Max.X-grooveInset, gui.Middle(line).Y)
	t.groove = grooveIn(gui.Cell(line, 1, 2, 1))
	for i := range transportButtons {
		t.panel.Add(menu+Button(i), gui.Button, gui.Cell(buttonRow, transportButtons, 1, i))
	}
}

// grooveIn returns the line that the timeline's knob runs in.
func grooveIn(room image.Rectangle) image.Rectangle {
	const thickness = 4
	return draw.Box(room.Min.X+grooveInset, room.Min.Y+(room.Dy()-thickness)/2, room.Dx()-2*grooveInset, thickness)
}

// keyOf returns the name of the key or pad button that works a button, or "" for a finger.
func (t *Transport) keyOf(button Button) string {
	keys := t.ui.Keys
	switch keys.Device() {
	case controls.Keyboard:
		return keys.KeyLabel(buttons[button].key)
	case controls.Gamepad:
		if t.MenuLent {
			return ""
		}
		return [...]string{menu: keys.CommandLabel(controls.Back), Pause: keys.CommandLabel(controls.Choose), Slower: "Down", Faster: "Up"}[button]
	case controls.Touch:
	}
	return ""
}

// Draw draws the controls, with a note such as "What if" beside the time.
func (t *Transport) Draw(at Position, note string) {
	c := t.ui.Canvas
	c.Rect(c.BeginPane(t.panel.Pane), draw.Ink)
	t.drawReadout(c, at, note)
	for _, control := range t.panel.Controls {
		if control.ID == timeline {
			t.drawTimeline(c, at)
		} else {
			t.drawButton(c, control, at)
		}
	}
	c.EndPane()
}

func (t *Transport) drawTimeline(c *draw.Canvas, at Position) {
	const knobWidth, knobHeight = 5, 10
	share := float64(at.Tick) / float64(max(at.Length, 1))
	c.Rect(t.groove, draw.Slate)
	c.Fill(t.groove, share, draw.Sky)
	knob := draw.White
	if t.Dragging() || t.panel.Hovers(timeline) {
		knob = draw.Gold
	}
	x := t.groove.Min.X + draw.Round(share*float64(t.groove.Dx()))
	c.Plate(draw.Box(x-knobWidth/2, gui.Middle(t.groove).Y-knobHeight/2, knobWidth, knobHeight), knob)
}

func (t *Transport) drawReadout(c *draw.Canvas, at Position, note string) {
	label := c.Label().Clock(duration(at.Tick)).Ink(draw.Steel).Text(" / ").Clock(duration(at.Length)).Text("  ").Ink(draw.Gold)
	if t.clock.gear != 0 {
		t.clock.describeSpeed(label).Text("  ")
	}
	label.Ink(draw.Amber).Text(note).Clip(max(t.readout.Dx()/draw.GlyphWidth, 1))
	label.Draw(t.readout.Min.X, t.readout.Min.Y+(t.readout.Dy()-draw.GlyphHeight)/2, draw.Style{})
}

func (t *Transport) drawButton(c *draw.Canvas, control gui.Control[Button], at Position) {
	finish, title := gui.Sunken, control.ID.String()
	if t.ui.Touch() {
		finish = gui.Plain
		title = buttons[control.ID].short
	}
	switch {
	case control.ID != Pause:
	case at.Tick == at.Length:
		finish = gui.Lit
		title = "again"
	case t.clock.paused:
		finish = gui.Lit
		title = "play"
	}
	t.panel.DrawButton(c, control, finish, t.keyOf(control.ID), title)
}

func duration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / physics.TicksPerSecond
}
