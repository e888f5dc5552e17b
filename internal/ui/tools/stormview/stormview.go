// Package stormview shows a benchmark's scene in a window, with graphs of each tick's
// time and garbage, so that the difference between the engines can be seen.
package stormview

import (
	"context"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"kniferunner/bullet"
	"kniferunner/internal/lab/bench"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/overlay"
)

const (
	mostBullets = 100_000
	// mostPlainBullets keeps a tick of box2d's own step under about half a second, so
	// that the window still hears its keys.
	mostPlainBullets = 10_000
)

// engineKeys are the same in every scene, whichever engines it has.
var engineKeys = [...]struct {
	key    ebiten.Key
	name   string
	engine storm.Engine
}{
	{ebiten.KeyDigit1, "1", storm.Naive}, {ebiten.KeyDigit2, "2", storm.Pooled},
	{ebiten.KeyDigit3, "3", storm.Swept}, {ebiten.KeyDigit4, "4", storm.Flat},
}

// A show is a scene in motion that can be drawn.
type show interface {
	Step() error
	draw(c *draw.Canvas)
	pools() []*bullet.Pool
	totals() bullet.Counts
}

// Show runs a job's scene until Esc is pressed, the window is closed or the context ends.
func Show(ctx context.Context, job bench.Job) error {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return err
	}
	v := &view{ctx: ctx, canvas: canvas, overlay: overlay.New(canvas), job: job, engines: job.Scene.Engines(), panel: job.Scene == bench.Storm}
	if err := v.begin(job.Engine, job.Bullets); err != nil {
		return err
	}
	return canvas.Open(v)
}

type view struct {
	draw.Surface
	ctx     context.Context
	canvas  *draw.Canvas
	overlay *overlay.Overlay

	job     bench.Job
	engines []storm.Engine
	show    show

	panel bool
	shown bool // the latest tick has been drawn
}

// begin starts the scene again. The graphs go on, to show the change.
func (v *view) begin(engine storm.Engine, bullets int) (err error) {
	if engine == storm.Naive || engine == storm.Pooled {
		bullets = min(bullets, mostPlainBullets)
	}
	v.job.Engine = engine
	v.job.Bullets = bullets
	switch v.job.Scene {
	case bench.Siege:
		v.show, err = newSiegeShow(v.job)
	case bench.Horde:
		v.show, err = newHordeShow(v.job)
	default:
		v.show, err = newStormShow(v.job)
	}
	return err
}

func (v *view) Update() error {
	pressed := inpututil.IsKeyJustPressed
	for _, k := range engineKeys {
		if pressed(k.key) && slices.Contains(v.engines, k.engine) {
			return v.begin(k.engine, v.job.Bullets)
		}
	}
	switch {
	case v.ctx.Err() != nil, pressed(ebiten.KeyEscape):
		return ebiten.Termination
	case pressed(ebiten.KeyArrowUp):
		return v.begin(v.job.Engine, min(max(1, v.job.Bullets)*10, mostBullets, v.job.Scene.MostBullets()))
	case pressed(ebiten.KeyArrowDown):
		return v.begin(v.job.Engine, max(1, v.job.Bullets/10))
	case pressed(ebiten.KeyF1):
		v.panel = !v.panel
	}
	if !v.shown {
		return nil // an engine that cannot keep up slows the scene, rather than never being drawn
	}
	v.shown = false
	v.overlay.Begin()
	defer v.overlay.End()
	return v.show.Step()
}

func (v *view) Draw(screen *ebiten.Image) {
	v.canvas.Rect(draw.Bounds(), draw.Navy)
	v.show.draw(v.canvas)
	v.drawKeys()
	// The whole panel would hide the other scenes' ground, so there it starts as a strip.
	v.overlay.Folded = !v.panel
	if v.panel || v.job.Scene != bench.Storm {
		v.overlay.DrawPanelOf(v.show.totals(), v.show.pools(), string(v.job.Engine))
	}
	v.canvas.Present(screen)
	v.shown = true
}

func (v *view) drawKeys() {
	const height, inset = 18, 4 // pixels
	v.canvas.Rect(draw.Box(0, 0, draw.Width, height), draw.Ink.Fade(0.85))
	label := v.canvas.Label()
	for _, k := range engineKeys {
		ink := draw.Ash
		if k.engine == v.job.Engine {
			ink = draw.Gold
		}
		if slices.Contains(v.engines, k.engine) {
			label.Key(k.name).Ink(ink).Text(" ").Text(string(k.engine)).Text("  ")
		}
	}
	one, many := v.job.Scene.Missiles()
	label.Text("  ").Key("Up").Key("Down").Ink(draw.Gold).Text(" ").Count(v.job.Bullets, one, many).Text("    ")
	label.Key("F1").Ink(draw.Ash).Text(" panel  ").Key("Esc").Ink(draw.Ash).Text(" quit")
	label.Draw(draw.Width/2, inset, draw.Style{Align: draw.Centre})
}
