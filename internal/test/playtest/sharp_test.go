package playtest

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/draw"
)

// At a display scale of 125%, none of these windows is a whole number of
// device-independent pixels.
func TestAWindowIsSharpAtAFractionalDisplayScale(t *testing.T) {
	xdotool, d := testenv.Program(t, "xdotool"), newDesk(t, testenv.Display(t))
	d.run(testenv.Program(t, "xprop"), "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 120")
	d.write("hall.tmx", hall)
	game := d.command(d.build(), "-mute", "-level", "hall.tmx")
	check(t, game.Start())
	defer func() {
		check(t, game.Process.Signal(os.Interrupt))
		check(t, game.Wait())
	}()
	window := d.run(xdotool, "search", "--sync", "--onlyvisible", "--name", "Knife Runner")

	for _, size := range []image.Point{{643, 361}, {701, 394}, {1279, 362}} {
		// A game that is starting sizes its own window, and then takes a frame or two to follow it.
		for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
			d.run(xdotool, "windowmove", window, "0", "0", "windowsize", window, strconv.Itoa(size.X), strconv.Itoa(size.Y))
			flaw := blur(d.photograph(window), draw.Fit(size))
			if flaw == nil {
				break
			}
			if time.Since(began) > patience/4 {
				t.Fatalf("in a window of %v, %v", size, flaw)
			}
		}
	}
}

func (d desk) photograph(window string) image.Image {
	d.t.Helper()
	d.run(testenv.Program(d.t, "import"), "-silent", "-window", window, "window.png")
	file, err := os.Open(d.path("window.png"))
	check(d.t, err)
	defer file.Close()
	photo, err := png.Decode(file)
	check(d.t, err)
	return photo
}

// blur returns an error unless the hall's sky ends exactly at the picture's sides, and
// the photo has as few colours as pixel art does. Blending makes hundreds.
func blur(photo image.Image, picture image.Rectangle) error {
	const mostColours = 64
	sky, black := color.RGBA{R: 0x10, G: 0x20, B: 0x80, A: 0xFF}, color.RGBA{A: 0xFF}
	left, right, middle := picture.Min.X, picture.Max.X, picture.Min.Y+picture.Dy()/2
	for x, want := range map[int]color.RGBA{left - 1: black, left: sky, right - 1: sky, right: black} {
		if got := color.RGBAModel.Convert(photo.At(x, middle)); got != want {
			return fmt.Errorf("column %d is %v, want %v", x, got, want)
		}
	}
	colours := map[color.Color]bool{}
	for y := range photo.Bounds().Dy() {
		for x := range photo.Bounds().Dx() {
			colours[photo.At(x, y)] = true
		}
	}
	if len(colours) > mostColours {
		return fmt.Errorf("there are %d colours", len(colours))
	}
	return nil
}
