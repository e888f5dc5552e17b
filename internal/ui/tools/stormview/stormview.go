// Package stormview shows the storm in a window, with graphs of each tick's time
// and garbage, so that the difference between the engines can be seen.
package stormview

import (
	"context"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"kniferunner/bullet"
	"kniferunner/internal/lab/storm"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/physics"
)

const (
	mostKnives = 100_000
	// mostPlainKnives keeps a tick of box2d's own step under about half a second, so
	// that the window still hears its keys.
	mostPlainKnives = 10_000
)

// Show runs the storm until Esc is pressed, the window is closed or the context ends.
func Show(ctx context.Context, engine storm.Engine, knives int, seed uint32) error {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return err
	}
	v := &view{ctx: ctx, canvas: canvas, overlay: overlay.New(canvas), seed: seed, panel: true}
	if err := v.begin(engine, knives); err != nil {
		return err
	}
	return canvas.Open(v)
}

type view struct {
	draw.Surface
	ctx     context.Context
	canvas  *draw.Canvas
	overlay *overlay.Overlay

	storm  *storm.Storm
	pools  []*bullet.Pool
	engine storm.Engine
	knives int
	seed   uint32

	panel bool
	shown bool // the latest tick has been drawn
}

func (v *view) begin(engine storm.Engine, knives int) (err error) {
	if engine == storm.Naive || engine == storm.Pooled {
		knives = min(knives, mostPlainKnives)
	}
	v.engine, v.knives, v.pools = engine, knives, nil // the graphs go on, to show the change
	if v.storm, err = storm.New(engine, knives, v.seed); err == nil && v.storm.Pool() != nil {
		v.pools = []*bullet.Pool{v.storm.Pool()}
	}
	return err
}

func (v *view) Update() error {
	switch pressed := inpututil.IsKeyJustPressed; {
	case v.ctx.Err() != nil, pressed(ebiten.KeyEscape):
		return ebiten.Termination
	case pressed(ebiten.KeyDigit1):
		return v.begin(storm.Naive, v.knives)
	case pressed(ebiten.KeyDigit2):
		return v.begin(storm.Pooled, v.knives)
	case pressed(ebiten.KeyDigit3):
		return v.begin(storm.Swept, v.knives)
	case pressed(ebiten.KeyDigit4):
		return v.begin(storm.Flat, v.knives)
	case pressed(ebiten.KeyArrowUp):
		return v.begin(v.engine, min(max(1, v.knives)*10, mostKnives))
	case pressed(ebiten.KeyArrowDown):
		return v.begin(v.engine, max(1, v.knives/10))
	case pressed(ebiten.KeyF1):
		v.panel = !v.panel
	}
	if !v.shown {
		return nil // an engine that cannot keep up slows the storm, rather than never being drawn
	}
	v.shown = false
	v.overlay.Begin()
	defer v.overlay.End()
	return v.storm.Step()
}

func (v *view) Draw(screen *ebiten.Image) {
	c := v.canvas
	area := physics.Rect{Max: physics.Vec{X: draw.Width, Y: draw.Height}.Scale(1.0 / draw.PixelsPerMetre)}
	cam := draw.NewCamera(area, area, 1)
	c.Rect(draw.Bounds(), draw.Navy)

	for _, pool := range v.pools {
		c.Bullets(pool, "knife", 0, cam)
	}
	knife := c.BulletSprite("knife")[0]
	for at := range v.storm.Unpooled {
		c.Draw(knife, cam.Fixed(at), draw.Look{})
	}
	block, mover := c.Sprite("breakable")[0], c.Sprite("crate")[0]
	for i, t := range v.storm.Targets {
		frame := block
		if t.Moves {
			frame = mover
		}
		c.Stretch(frame, cam.Fixed(v.storm.Position(i)), draw.Pixels(t.Size), draw.Look{})
	}

	v.drawKeys()
	if v.panel {
		v.overlay.DrawPanelOf(v.totals(), v.pools, string(v.engine))
	}
	c.Present(screen)
	v.shown = true
}

// totals counts a body for every knife where there is no pool.
func (v *view) totals() bullet.Counts {
	if s := v.storm; s.Pool() == nil {
		return bullet.Counts{Fired: s.Fired, Peak: s.Fired, Collision: s.Hits, Offscreen: s.Offscreen}
	}
	return overlay.Sum(v.pools)
}

func (v *view) drawKeys() {
	const height, inset = 18, 4 // pixels
	v.canvas.Rect(draw.Box(0, 0, draw.Width, height), draw.Ink.Fade(0.85))
	label := v.canvas.Label()
	for i, engine := range [...]storm.Engine{storm.Naive, storm.Pooled, storm.Swept, storm.Flat} {
		ink := draw.Ash
		if engine == v.engine {
			ink = draw.Gold
		}
		label.Key("1234"[i : i+1]).Ink(ink).Text(" ").Text(string(engine)).Text("  ")
	}
	label.Text("  ").Key("Up").Key("Down").Ink(draw.Gold).Text(" ").Count(v.knives, "knife", "knives").Text("    ")
	label.Key("F1").Ink(draw.Ash).Text(" panel  ").Key("Esc").Ink(draw.Ash).Text(" quit")
	label.Draw(draw.Width/2, inset, draw.Style{Align: draw.Centre})
}
