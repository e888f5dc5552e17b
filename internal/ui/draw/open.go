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
	// The picture starts at a whole number of the device's pixels to each of its own.
	zoom := max(1, math.Floor(float64(scale)*Density())) / Density()
	ebiten.SetWindowSize(int(math.Ceil(zoom*Width)), int(math.Ceil(zoom*Height)))
	// In a browser Ebitengine reads the display's scale only once, so the page applies it.
	if err := ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{DisableHiDPI: true}); err != nil {
		return fmt.Errorf("the window failed (runner sim needs none): %w", err)
	}
	return nil
}
