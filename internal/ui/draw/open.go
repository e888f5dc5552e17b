package draw

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// WindowScale is the size of a new window and of a photograph, in pictures.
const WindowScale = 2

// HasDisplay reports whether a window could be opened.
func HasDisplay() bool { return ebiten.Monitor() != nil }

// Open runs a loop in a window until the loop ends or the window is closed. It can
// be called once, on the main goroutine.
func (c *Canvas) Open(loop ebiten.Game) error {
	if !HasDisplay() {
		return errors.New("there is no display to open a window on; runner sim plays the same game without one")
	}
	ebiten.SetWindowTitle("Knife Runner")
	ebiten.SetWindowIcon([]image.Image{c.Cut(c.Sprite("icon")[0])})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	scale := WindowScale
	if width, height := ebiten.Monitor().Size(); width < scale*Width || height < scale*Height {
		scale = 1
	}
	ebiten.SetWindowSize(scale*Width, scale*Height)
	if err := ebiten.RunGame(loop); err != nil {
		return fmt.Errorf("the window failed (runner sim needs none): %w", err)
	}
	return nil
}

// DevicePixels returns a window's size in the device's own pixels, and how many of
// those make one of the window's. A Layout that asks for them leaves all scaling
// to [Canvas.Present].
func DevicePixels(width, height int) (size image.Point, density float64) {
	density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	inPixels := func(n int) int { return max(1, int(math.Ceil(float64(n)*density))) }
	return image.Pt(inPixels(width), inPixels(height)), density
}
