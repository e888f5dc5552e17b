// Film makes the README's animated picture: a few shots of the autopilot playing, with
// the pool overlay open. It needs a display.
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

// A shot is some seconds of a built-in level.
type shot struct {
	level        string
	from, length float64
}

var shots = []shot{{"orchard", 11, 5}}

func main() {
	log.SetFlags(0)
	var one shot
	flag.StringVar(&one.level, "level", "", "film only this built-in level")
	flag.Float64Var(&one.from, "from", 67, "the second at which that begins")
	flag.Float64Var(&one.length, "seconds", 9, "its length")
	out := flag.String("o", "docs/images/play.gif", "the file to write")
	if flag.Parse(); one.level != "" {
		shots = []shot{one}
	}
	if err := film(shots, *out); err != nil {
		log.Fatal(err)
	}
}

func film(shots []shot, path string) error {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return err
	}
	c := &camera{canvas: canvas, shots: shots}
	if err := canvas.Open(c); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, animate(c.taken, 100*ticksPerFrame/physics.TicksPerSecond)); err != nil {
		return err
	}
	return fileio.Write(path, file.Bytes())
}

// A camera plays up to each shot's first tick, and then takes a frame in each update.
type camera struct {
	canvas *draw.Canvas
	shots  []shot // still to take
	taken  []*image.RGBA

	demo    *run.Run
	scene   *scene.Scene
	overlay *overlay.Overlay

	next, last int // ticks of this shot's frames
}

func (c *camera) cut() (err error) {
	s := c.shots[0]
	if c.demo, err = run.Demo(s.level, 1); err != nil {
		return err
	}
	c.scene, c.overlay = scene.New(c.canvas, controls.New(), c.demo.World(), c.demo.Level()), overlay.New(c.canvas)
	c.scene.Calm, c.shots = true, c.shots[1:]
	c.next, c.last = int(s.from*physics.TicksPerSecond), int((s.from+s.length)*physics.TicksPerSecond)
	return nil
}

func (c *camera) Update() error {
	if c.next >= c.last {
		if len(c.shots) == 0 {
			return ebiten.Termination
		}
		if err := c.cut(); err != nil {
			return err
		}
	}
	w := c.demo.World()
	for w.Tick() < c.next {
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
	c.taken, c.next = append(c.taken, frame), c.next+ticksPerFrame
	return nil
}

func (c *camera) Draw(screen *ebiten.Image) { c.canvas.Present(screen) }

func (c *camera) Layout(int, int) (int, int) { return draw.Width, draw.Height }
