package draw

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Pane is a part of the window with pixels of its own, for what must be read or
// touched however small the picture is. It may lie beside the picture or over it.
type Pane struct {
	At   image.Rectangle // in the window's pixels
	Zoom float64         // of the window's pixels to one of its own
	Veil float64         // how much of what is behind shows through, from 0 to 1
}

// Fingertip is the least size of a button in a pane, in the pane's pixels. At any
// [PaneZoom] it is 44 device-independent pixels or more.
const Fingertip = 34

// PaneZoom returns the zoom at which text is easy to read in a window, with density of
// its pixels to a device-independent one. It is never less than the picture's.
func PaneZoom(window image.Point, density float64) float64 {
	const least, usual = 1.3, 1.5 // device-independent pixels: letters 13 or 15 tall
	zoom := math.Floor(usual * density)
	if zoom < least*density {
		zoom = usual * density
	}
	return max(zoom, PicturePane(window).Zoom)
}

// PicturePane returns a pane that lies on the picture, with the same pixels.
func PicturePane(window image.Point) Pane {
	fit := Fit(window)
	return Pane{At: fit, Zoom: float64(fit.Dx()) / Width}
}

// Bounds returns the pane in its own pixels, from an origin at its top left.
func (p Pane) Bounds() image.Rectangle {
	if p.At.Empty() {
		return image.Rectangle{}
	}
	return Box(0, 0, Round(float64(p.At.Dx())/p.Zoom), Round(float64(p.At.Dy())/p.Zoom))
}

// FromWindow returns the pixel of the pane that lies under a pixel of the window.
func (p Pane) FromWindow(at image.Point) image.Point {
	at = at.Sub(p.At.Min)
	return image.Pt(int(math.Floor(float64(at.X)/p.Zoom)), int(math.Floor(float64(at.Y)/p.Zoom)))
}

// ToWindow returns the part of the window that a part of the pane covers.
func (p Pane) ToWindow(r image.Rectangle) image.Rectangle {
	scale := func(n int) int { return Round(float64(n) * p.Zoom) }
	return image.Rect(scale(r.Min.X), scale(r.Min.Y), scale(r.Max.X), scale(r.Max.Y)).Add(p.At.Min)
}

// A layer is the image that a pane is painted on. It serves again in later frames.
type layer struct {
	pane  Pane
	image *ebiten.Image
}

// BeginPane sends sprites, shapes and text to a pane, in its own pixels, until
// [Canvas.EndPane]. The pane starts clear. It returns the pane's bounds.
func (c *Canvas) BeginPane(p Pane) image.Rectangle {
	c.flush()
	if c.panes == len(c.layers) {
		c.layers = append(c.layers, layer{image: ebiten.NewImage(1, 1)})
	}
	l, bounds := &c.layers[c.panes], p.Bounds()
	if had := l.image.Bounds(); !bounds.In(had) {
		l.image.Deallocate()
		l.image = ebiten.NewImage(max(bounds.Dx(), had.Dx()), max(bounds.Dy(), had.Dy()))
	}
	l.image.Clear()
	l.pane = p
	c.panes++
	c.target = l.image
	c.room = bounds
	c.layer = c.panes
	return bounds
}

// EndPane goes back to painting the picture.
func (c *Canvas) EndPane() {
	c.flush()
	c.target = c.picture
	c.room = Bounds()
	c.layer = 0
}

// ClearPanes begins a frame with none of the panes of the last.
func (c *Canvas) ClearPanes() { c.panes = 0 }

// presentPanes draws the panes on a window, in the order that they were begun.
func (c *Canvas) presentPanes(window *ebiten.Image) {
	for _, l := range c.layers[:c.panes] {
		bounds := l.pane.Bounds()
		c.drawOn(window, l.image, bounds, l.pane.ToWindow(bounds), Untinted.Fade(1-l.pane.Veil))
	}
}
