// Package gui is the one kit that every screen and tool is built on. It serves the mouse,
// keys, a pad and fingers.
//
// A [Menu] is a whole dialog: give it rows, and it lays itself out for the window, takes the
// input and draws itself. Anything with a layout of its own adds its controls to a [Panel],
// which says what the pointer does to them and which lies next to which. Both can list their
// controls by name, so a test or a page never needs to know a pixel.
package gui

import (
	"image"
	"math"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
)

// A Context is the window and the devices, which all controls share.
type Context struct {
	Canvas  *draw.Canvas
	Keys    *controls.Controls
	Speaker *sound.Speaker // It may be nil where no menu is used.

	Window  image.Point // It is in device pixels.
	Density float64     // This many device pixels make a device-independent one.
}

// NewContext returns the context of a window that is the size of the picture.
func NewContext(canvas *draw.Canvas, keys *controls.Controls) *Context {
	return &Context{Canvas: canvas, Keys: keys, Window: image.Pt(draw.Width, draw.Height), Density: 1}
}

// Touch reports whether the player is using fingers.
func (ui *Context) Touch() bool { return ui.Keys.Device() == controls.Touch }

// Upright reports whether the window is taller than it is wide, so that it has room below the picture.
func (ui *Context) Upright() bool { return ui.Window.Y > ui.Window.X }

// Picture returns the pane that lies on the picture.
func (ui *Context) Picture() draw.Pane { return draw.PicturePane(ui.Window) }

// Zoom returns the zoom at which a pane's text is easy to read.
func (ui *Context) Zoom() float64 { return draw.PaneZoom(ui.Window, ui.Density) }

// Small reports whether the picture's own letters are too small to read with ease.
func (ui *Context) Small() bool { return ui.Picture().Zoom < ui.Zoom() }

// Below returns the room under a small picture in an upright window, if it holds a few lines.
func (ui *Context) Below() (pane draw.Pane, ok bool) {
	const leastLines = 4
	pane = draw.Pane{At: image.Rect(0, draw.Fit(ui.Window).Max.Y, ui.Window.X, ui.Window.Y), Zoom: ui.Zoom()}
	return pane, ui.Upright() && ui.Small() && pane.Bounds().Dy() >= leastLines*draw.LineHeight
}

// Fingertip returns the least side of a control for fingers, in the pixels of a pane with some zoom.
func (ui *Context) Fingertip(zoom float64) int {
	return int(math.Ceil(controls.Fingertip * ui.Density / zoom))
}

// A Target is a control as it is seen from outside.
type Target struct {
	Name string
	Area image.Rectangle // It is in the window's pixels.
}
