package draw

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// How much larger a close-up is than the picture. At the most, a menu's row on a
// phone is as tall as a fingertip.
const leastZoom, mostZoom = 1.5, 3.5

// A CloseUp shows a part of the picture again, larger, in the room below it.
// The zero value shows nothing.
type CloseUp struct {
	Part image.Rectangle // in the picture's pixels
	At   image.Rectangle // in the window's
}

// NewCloseUp returns a close-up of a part, if a window has the room for one.
func NewCloseUp(part image.Rectangle, window image.Point) CloseUp {
	const marginShare = 40 // of the window's width
	fit := Fit(window)
	room := image.Rect(0, fit.Max.Y, window.X, window.Y).Inset(window.X / marginShare)
	usual := float64(fit.Dx()) / Width
	scale := min(float64(room.Dx())/float64(part.Dx()), float64(room.Dy())/float64(part.Dy()), mostZoom*usual)
	if part.Empty() || scale < leastZoom*usual {
		return CloseUp{}
	}
	size := image.Pt(Round(float64(part.Dx())*scale), Round(float64(part.Dy())*scale))
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	return CloseUp{part, image.Rectangle{Min: corner, Max: corner.Add(size)}}
}

// FromWindow returns the pixel of the picture that the close-up shows at a pixel of
// the window, if it covers that one.
func (u CloseUp) FromWindow(at image.Point) (image.Point, bool) {
	if !at.In(u.At) {
		return image.Point{}, false
	}
	at = at.Sub(u.At.Min)
	return u.Part.Min.Add(image.Pt(at.X*u.Part.Dx()/u.At.Dx(), at.Y*u.Part.Dy()/u.At.Dy())), true
}

// PresentCloseUp draws a close-up on a window, before [Canvas.Present] puts any panes over it.
func (c *Canvas) PresentCloseUp(window *ebiten.Image, u CloseUp) {
	if u.At.Empty() {
		return
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated, DisableMipmaps: true}
	options.GeoM.Scale(float64(u.At.Dx())/float64(u.Part.Dx()), float64(u.At.Dy())/float64(u.Part.Dy()))
	options.GeoM.Translate(float64(u.At.Min.X), float64(u.At.Min.Y))
	window.DrawImage(c.Picture().SubImage(u.Part).(*ebiten.Image), &options)
}
