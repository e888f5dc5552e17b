// Film makes the README's animated picture: the autopilot playing, with the pool
// overlay open. It needs a display.
//
//	go run ./cmd/film
package main

import (
	"bytes"
	"flag"
	"image"
	"image/gif"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/physics"
)

// ticksPerFrame gives 20 frames a second, which a GIF's clock can tell exactly.
const ticksPerFrame = 3

func main() {
	log.SetFlags(0)
	level := flag.String("level", "meadow", "the built-in level to play")
	from := flag.Float64("from", 67, "the second at which the film begins")
	length := flag.Float64("seconds", 9, "its length")
	out := flag.String("o", "docs/images/play.gif", "the file to write")
	flag.Parse()
	if err := film(*level, *from, *length, *out); err != nil {
		log.Fatal(err)
	}
}

func film(level string, from, length float64, path string) error {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return err
	}
	demo, err := run.Demo(level, 1)
	if err != nil {
		return err
	}
	c := &camera{
		canvas: canvas, demo: demo, overlay: overlay.New(canvas),
		scene: scene.New(canvas, controls.New(), demo.World(), demo.Level()),
		first: int(from * physics.TicksPerSecond), frames: max(1, int(length*physics.TicksPerSecond/ticksPerFrame)),
	}
	c.scene.Calm = true
	if err := canvas.Open(c); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(c.taken, 100*ticksPerFrame/physics.TicksPerSecond)); err != nil {
		return err
	}
	return fileio.Write(path, file.Bytes())
}

// A camera plays up to the film's first tick, and then takes a frame in each update.
type camera struct {
	canvas  *draw.Canvas
	demo    *run.Run
	scene   *scene.Scene
	overlay *overlay.Overlay

	first, frames int
	taken         []*image.RGBA
}

func (c *camera) Update() error {
	w := c.demo.World()
	for w.Tick() < c.first+len(c.taken)*ticksPerFrame {
		c.overlay.Begin()
		c.demo.Step(0)
		c.overlay.End()
		c.scene.Observe()
	}
	c.scene.Covered = c.overlay.Covers(w.Pools())
	c.scene.Draw(1)
	c.scene.DrawHUD()
	c.overlay.DrawPanel(w.Pools(), string(c.demo.Engine()))

	frame := image.NewRGBA(draw.Bounds())
	c.canvas.Picture().ReadPixels(frame.Pix)
	if c.taken = append(c.taken, frame); len(c.taken) == c.frames {
		return ebiten.Termination
	}
	return nil
}

func (c *camera) Draw(screen *ebiten.Image) { c.canvas.Present(screen) }

func (c *camera) Layout(int, int) (int, int) { return draw.Width, draw.Height }
