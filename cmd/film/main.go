// Film makes the README's animated picture: a few shots of the autopilot playing.
// It needs a display.
//
//	go run ./cmd/film
package main

import (
	"bytes"
	"flag"
	"image"
	"image/gif"
	"log"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/scene"
	"kniferunner/physics"
	"kniferunner/world"
)

// ticksPerFrame gives 20 frames a second, which a GIF's clock can tell exactly.
const ticksPerFrame = 3

// A shot is some seconds of a run.
type shot struct {
	run          string // These are the flags that runner sim would take.
	from, length float64
	caption      string
}

var shots = []shot{
	{"-level windmills -autopilot", 53.6, 2.2, "Throw a knife, and dash to it"},
	{"-level quarry -autopilot", 50, 1.8, "Bring the wall down"},
	{"-level shaft -autopilot", 55.5, 1.8, "Gather the storm"},
	{"-level tempest -autopilot", 58.5, 2, "Turn it on its weavers"},
	{"-level gauntlet/caverns-geode -autopilot -card legion -card fan -card starburst -card ricochet -card wildfire", 6, 1.6, "Build a wilder knife from cards"},
}

func main() {
	log.SetFlags(0)
	var one shot
	flag.StringVar(&one.run, "run", "", "film only the run that these `flags` of runner sim give")
	flag.Float64Var(&one.from, "from", 0, "the second at which that begins")
	flag.Float64Var(&one.length, "seconds", 9, "its length")
	out := flag.String("o", "docs/images/play.gif", "the file to write")
	flag.Parse()
	if one.run != "" {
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

	run   *run.Run
	scene *scene.Scene

	next, last int // ticks of this shot's frames
}

func (c *camera) cut() (err error) {
	s, set := c.shots[0], flag.NewFlagSet("film", flag.ContinueOnError)
	flags := run.NewFlags(set)
	if err := set.Parse(strings.Fields(s.run)); err != nil {
		return err
	}
	if c.run, err = flags.Start(""); err != nil {
		return err
	}
	c.scene = scene.New(c.canvas, controls.New(), c.run.Frame(), c.run.Level())
	c.scene.Calm = true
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
	for c.run.Ticks() < c.next {
		c.run.Do(world.Command{})
		c.scene.Observe(c.run.Frame())
	}
	c.taken = append(c.taken, c.take())
	c.next += ticksPerFrame
	return nil
}

// take draws the shot as it now stands.
func (c *camera) take() *image.RGBA {
	c.scene.Draw(1)
	c.drawCaption()
	picture := image.NewRGBA(draw.Bounds())
	c.canvas.Picture().ReadPixels(picture.Pix)
	return picture
}

// drawCaption puts the shot's words in the middle of the picture's bottom edge.
func (c *camera) drawCaption() {
	const scale, margin, padding = 2, 12, 6
	if c.shot.caption == "" {
		return
	}
	label, style := c.canvas.Label().Ink(draw.Gold).Text(c.shot.caption), draw.Style{Scale: scale}
	size := label.Size(style)
	area := draw.Box((draw.Width-size.X)/2, draw.Height-size.Y-margin, size.X, size.Y)
	c.canvas.Rect(area.Inset(-padding), draw.Ink)
	label.Draw(area.Min.X, area.Min.Y, style)
}

func (c *camera) Draw(screen *ebiten.Image) { c.canvas.Present(screen) }

func (c *camera) Layout(int, int) (int, int) { return draw.Width, draw.Height }
