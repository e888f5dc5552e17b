// Film makes the README's animated picture: a few shots of the autopilot playing. It
// needs a display.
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
	"kniferunner/world"
)

// ticksPerFrame gives 20 frames a second, which a GIF's clock can tell exactly.
const ticksPerFrame = 3

// A shot is some seconds of a built-in level.
type shot struct {
	level        string
	from, length float64
	caption      string
	// closeUp is the place to show at twice the size. With none, a shot is the whole
	// picture, with the pool overlay open.
	closeUp physics.Vec
}

var shots = []shot{
	{"orchard", 4.4, 2.6, "Stand on your knives", physics.Vec{X: 43, Y: 16}},
	{"timberline", 47, 2.5, "Call them back", physics.Vec{X: 287, Y: 23.5}},
	{"windmills", 31, 1.8, "Ride what they stick in", physics.Vec{X: 402, Y: 21}},
	{"quarry", 49.9, 1.8, "Bring the wall down", physics.Vec{X: 330, Y: 33}},
	{"tempest", 55, 2.2, "Carve through 5,000 pooled bodies", physics.Vec{}},
}

func main() {
	log.SetFlags(0)
	var one shot
	flag.StringVar(&one.level, "level", "", "film only this built-in level")
	flag.Float64Var(&one.from, "from", 67, "the second at which that begins")
	flag.Float64Var(&one.length, "seconds", 9, "its length")
	out := flag.String("o", "docs/images/play.gif", "the file to write")
	flag.Parse()
	if one.level != "" {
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
	shot   shot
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
	c.scene = scene.New(c.canvas, controls.New(), c.demo.Frame(), c.demo.Level())
	c.overlay = overlay.New(c.canvas)
	c.scene.Calm = true
	c.overlay.Folded = true
	c.shot = s
	c.shots = c.shots[1:]
	c.next = int(s.from * physics.TicksPerSecond)
	c.last = int((s.from + s.length) * physics.TicksPerSecond)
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
		c.demo.Do(world.Command{})
		c.overlay.End()
		c.scene.Observe(c.demo.Frame())
	}
	c.taken = append(c.taken, c.take())
	c.next += ticksPerFrame
	return nil
}

// take draws the shot as it now stands.
func (c *camera) take() *image.RGBA {
	part, zoom := draw.Bounds(), 1
	if pools := c.demo.World().Pools(); c.shot.closeUp == (physics.Vec{}) {
		c.scene.Covered = c.overlay.Covers(pools)
		c.scene.Draw(1)
		c.overlay.DrawPanel(pools, string(c.demo.Engine()))
	} else {
		const width, height = draw.Width / 2, draw.Height / 2
		at := c.scene.Draw(1).Fixed(c.shot.closeUp)
		part = draw.Box(min(max(at.X-width/2, 0), width), min(max(at.Y-height/2, 0), height), width, height)
		zoom = 2
	}
	c.drawCaption(part, 2/zoom)

	picture, zoomed := image.NewRGBA(draw.Bounds()), image.NewRGBA(draw.Bounds())
	c.canvas.Picture().ReadPixels(picture.Pix)
	for y := range draw.Height {
		for x := range draw.Width {
			zoomed.SetRGBA(x, y, picture.RGBAAt(part.Min.X+x/zoom, part.Min.Y+y/zoom))
		}
	}
	return zoomed
}

// drawCaption puts the shot's words in the top left of a part of the picture.
func (c *camera) drawCaption(part image.Rectangle, scale int) {
	if c.shot.caption == "" {
		return
	}
	label, style := c.canvas.Label().Ink(draw.Gold).Text(c.shot.caption), draw.Style{Scale: scale}
	at := part.Min.Add(image.Pt(8, 7).Mul(scale))
	c.canvas.Rect(image.Rectangle{Min: at, Max: at.Add(label.Size(style))}.Inset(-3*scale), draw.Ink)
	label.Draw(at.X, at.Y, style)
}

func (c *camera) Draw(screen *ebiten.Image) { c.canvas.Present(screen) }

func (c *camera) Layout(int, int) (int, int) { return draw.Width, draw.Height }
