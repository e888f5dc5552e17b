// Package patternview shows a bullet pattern in the open field, in a window, and
// starts it afresh whenever its file is saved.
package patternview

import (
	"context"
	"image"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"kniferunner/internal/fileio/watch"
	"kniferunner/internal/lab/field"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
)

// The layout, in the picture's pixels: the field fills its height, with a panel beside it.
const (
	side       = draw.Height
	inset      = 12
	panelLeft  = side + inset
	panelWidth = draw.Width - panelLeft - inset
)

// Show plays a pattern until Esc is pressed, the window is closed or the context ends.
func Show(ctx context.Context, config Config) error {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return err
	}
	file := watch.New(config.Name)
	defer file.Close()
	v := &view{show: show{Config: config}, ctx: ctx, canvas: canvas, file: file}
	if err := v.reload(); err != nil {
		return err
	}
	return canvas.Open(v)
}

type view struct {
	draw.Surface
	show
	ctx    context.Context
	canvas *draw.Canvas
	file   *watch.Watcher
	paused bool
}

func (v *view) Update() error {
	switch pressed := inpututil.IsKeyJustPressed; {
	case v.ctx.Err() != nil, pressed(ebiten.KeyEscape):
		return ebiten.Termination
	case v.file.Changed():
		v.paused = false
		return v.reload()
	case pressed(ebiten.KeyR):
		return v.restart()
	case pressed(ebiten.KeyArrowUp):
		return v.changeRank(1)
	case pressed(ebiten.KeyArrowDown):
		return v.changeRank(-1)
	case pressed(ebiten.KeySpace):
		v.paused = !v.paused
	case pressed(ebiten.KeyArrowRight):
		v.paused = true
		return v.step()
	}
	if v.paused {
		return nil
	}
	return v.step()
}

func (v *view) Draw(screen *ebiten.Image) {
	v.drawField()
	v.canvas.Rect(draw.Box(side, 0, draw.Width-side, draw.Height), draw.Ink)
	v.drawFigures()
	v.drawKeys()
	v.canvas.Present(screen)
}

// pixel returns where a place of the pattern's is in the picture.
func pixel(place physics.Vec) image.Point {
	const scale = side / (2.0 * field.Edge)
	return image.Pt(side/2+draw.Round(place.X*scale), side/2+draw.Round(place.Y*scale))
}

func (v *view) drawField() {
	const spacing, arm, dot = 100, 4, 3 // pixels: the first the pattern's, the others the picture's
	c := v.canvas
	c.Rect(draw.Box(0, 0, side, side), draw.Night)
	for mark := -field.Edge / spacing * spacing; mark < field.Edge; mark += spacing {
		at := pixel(physics.Vec{X: float64(mark)}).X
		c.Rect(draw.Box(at, 0, 1, side), draw.Slate)
		c.Rect(draw.Box(0, at, side, 1), draw.Slate)
	}
	target := pixel(field.Target())
	c.Rect(draw.Box(target.X-arm, target.Y, 2*arm+1, 1), draw.Lime)
	c.Rect(draw.Box(target.X, target.Y-arm, 1, 2*arm+1), draw.Lime)
	if v.field == nil {
		return
	}
	for _, place := range v.field.All {
		at := pixel(place)
		c.Rect(draw.Box(at.X-dot/2, at.Y-dot/2, dot, dot), draw.Gold)
	}
}

func (v *view) drawFigures() {
	const mostLetters = 400 // of a mistake, so that it ends above the keys
	label := v.canvas.Label().Ink(draw.Gold).Text(filepath.Base(v.Name)).Clip(panelWidth / draw.GlyphWidth)
	row := func(name string) *draw.Label { return label.Ink(draw.Ash).Text(name).Ink(draw.White) }
	row("\n\nrank    ").Fixed(v.Options.Rank, -1)
	if f := v.field; f != nil {
		counts := f.Pool().Counts()
		row("\ntick    ").Int(f.Ticks())
		row("\nfired   ").Int(counts.Fired)
		row("\nflying  ").Int(counts.Live)
		row("\nbodies  ").Int(counts.Built)
	}
	if err := v.mistake(); err != nil {
		label.Ink(draw.Flame).Text("\n\n").Text(err.Error()).Clip(mostLetters)
	}
	label.Draw(panelLeft, inset, draw.Style{Wrap: panelWidth})
}

func (v *view) drawKeys() {
	label, pause := v.canvas.Label(), " pause  "
	if v.paused {
		pause = " go on  "
	}
	label.Key("Space").Ink(draw.Ash).Text(pause).Key("Right").Ink(draw.Ash).Text(" one tick\n")
	label.Key("Up").Key("Down").Ink(draw.Ash).Text(" rank  ").Key("R").Ink(draw.Ash).Text(" again  ").Key("Esc").Ink(draw.Ash).Text(" quit\n")
	label.Text("Saving the file reloads it.")
	label.Draw(panelLeft, draw.Height-inset-label.Size(draw.Style{}).Y, draw.Style{})
}
