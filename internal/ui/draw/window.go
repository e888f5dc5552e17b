package draw

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// wholeEnough is the least share of the largest scale that is worth giving up for
// a whole one, at which every pixel of the picture is the same size.
const wholeEnough = 0.9

// Surface gives a loop that embeds it a screen of exactly the window's own pixels,
// which leaves all scaling to [Canvas.Present]. With one pixel more or fewer,
// Ebitengine would resample the whole frame.
type Surface struct{}

// LayoutF implements [ebiten.LayoutFer]. At a display scale such as 125%, a whole
// number of the device's pixels is a fractional size.
func (Surface) LayoutF(width, height float64) (float64, float64) {
	scale := monitorScale()
	return max(1, math.Round(width*scale)), max(1, math.Round(height*scale))
}

// Layout completes [ebiten.Game]. Ebitengine calls LayoutF in its place.
func (Surface) Layout(width, height int) (int, int) { return width, height }

func monitorScale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// Fit returns where the picture goes in a window: in the middle, or at the top of
// one that is taller than it is wide, which leaves the rest for thumbs.
func Fit(window image.Point) image.Rectangle {
	scale := min(float64(window.X)/Width, float64(window.Y)/Height)
	if whole := math.Floor(scale); whole >= wholeEnough*scale {
		scale = whole
	}
	size := image.Pt(max(1, Round(Width*scale)), max(1, Round(Height*scale)))
	corner := window.Sub(size).Div(2)
	if window.Y > window.X {
		corner.Y = 0
	}
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// FromWindow returns the pixel of the picture that lies under a pixel of a window.
func FromWindow(at, window image.Point) image.Point {
	fit := Fit(window)
	at = at.Sub(fit.Min)
	scale := Width / float64(fit.Dx())
	return image.Pt(int(math.Floor(float64(at.X)*scale)), int(math.Floor(float64(at.Y)*scale)))
}

// Present scales the picture and the panes to a window, whose pixels should be the device's.
func (c *Canvas) Present(window *ebiten.Image) {
	fit := Fit(window.Bounds().Size())
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(fit.Dx())/Width, float64(fit.Dy())/Height)
	options.GeoM.Translate(float64(fit.Min.X), float64(fit.Min.Y))
	options.Blend = ebiten.BlendCopy
	options.DisableMipmaps = true
	switch {
	case fit.Dx() < Width:
		options.Filter = ebiten.FilterLinear
	case fit.Dx()%Width != 0:
		options.Filter = ebiten.FilterPixelated // blends only where two pixels meet
	}
	window.DrawImage(c.Picture(), &options)
	c.presentPanes(window)
}

// DrawOn draws a frame straight on a window, where it may lie outside the picture.
func (c *Canvas) DrawOn(window *ebiten.Image, frame, to image.Rectangle, tint Color) {
	c.drawOn(window, c.sheet, frame, to, tint)
}

func (c *Canvas) drawOn(window, from *ebiten.Image, part, to image.Rectangle, tint Color) {
	c.flush()
	c.target = window
	c.options.Filter = ebiten.FilterPixelated
	c.stretch(from, part, to, tint.shade())
	c.flush()
	c.target = c.picture
	c.options.Filter = ebiten.FilterNearest
}
