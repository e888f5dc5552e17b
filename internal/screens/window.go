package screens

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/controls"
	"kniferunner/internal/draw"
)

// windowScale is the size of a new window and of a photograph, in pictures.
const windowScale = 2

// ErrNoDisplay is the error of trying to open a window where there can be none.
var ErrNoDisplay = errors.New("there is no display to open a window on; runner sim plays the same game without one")

// HasDisplay reports whether a window could be opened.
func HasDisplay() bool { return ebiten.Monitor() != nil }

// Show plays a game in a window until it is done, the window is closed or the
// context ends. Like [Photograph], it can be called once, on the main goroutine.
func Show(ctx context.Context, g *Game) error {
	return open(g, &window{ctx: ctx, game: g})
}

// Photograph plays a game as fast as it can, with no buttons held, until it is done
// or the context ends. It returns the last picture, at 1280 × 720.
func Photograph(ctx context.Context, g *Game) (image.Image, error) {
	g.unwatched = true
	p := &photographer{ctx: ctx, game: g}
	if err := open(g, p); err != nil {
		return nil, err
	}
	if p.photo == nil {
		return nil, errors.New("the window was closed before the screenshot was taken")
	}
	return p.photo, nil
}

func open(g *Game, loop ebiten.Game) error {
	if !HasDisplay() {
		return ErrNoDisplay
	}
	ebiten.SetWindowTitle("Knife Runner")
	ebiten.SetWindowIcon([]image.Image{g.canvas.Cut(g.canvas.Sprite("icon")[0])})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	scale := windowScale
	if width, height := ebiten.Monitor().Size(); width < scale*draw.Width || height < scale*draw.Height {
		scale = 1
	}
	ebiten.SetWindowSize(scale*draw.Width, scale*draw.Height)
	if err := ebiten.RunGame(loop); err != nil {
		return fmt.Errorf("the window failed (runner sim needs none): %w", err)
	}
	return nil
}

// A window joins a game to the real devices and the real clock.
type window struct {
	ctx     context.Context
	game    *Game
	devices controls.Devices
	drawn   time.Time
	density float64 // device pixels to a device-independent one

	askedFull, wasFull bool
}

func (w *window) Update() error {
	if w.ctx.Err() != nil || w.game.Done() {
		return ebiten.Termination
	}
	w.game.keys.PlaceTouch(w.game.window, draw.Fit(w.game.window), w.density)
	w.game.Tick(w.devices.Read())
	w.followFullScreen()
	return nil
}

// followFullScreen keeps the option and the window alike, whichever has changed:
// a browser or a window manager may leave full screen by itself.
func (w *window) followFullScreen() {
	option := &w.game.options.FullScreen
	if full := ebiten.IsFullscreen(); full != w.wasFull {
		if w.wasFull = full; full != w.askedFull {
			*option, w.askedFull = full, full
			w.game.optionsChanged()
		}
	}
	if *option != w.askedFull {
		w.askedFull = *option
		ebiten.SetFullscreen(*option)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	g, now := w.game, time.Now()
	g.paint(g.pacer.Frame(now.Sub(w.drawn)))
	w.drawn = now
	g.canvas.Present(screen)
	if g.screen != playScreen {
		return
	}
	for _, button := range g.keys.TouchButtons() {
		tint := draw.Untinted
		if button.Pressed {
			tint = draw.Gold
		} else if button.Rect.Overlaps(draw.Fit(g.window)) {
			tint = tint.Fade(0.65) // the game shows through
		}
		g.canvas.DrawOn(screen, g.canvas.Sprite(button.Sprite)[0], button.Rect, tint)
	}
}

// Layout asks for the device's own pixels, so that only [draw.Canvas.Present] scales.
func (w *window) Layout(width, height int) (int, int) {
	w.density = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		w.density = monitor.DeviceScaleFactor()
	}
	inPixels := func(n int) int { return max(1, int(math.Ceil(float64(n)*w.density))) }
	w.game.window = image.Pt(inPixels(width), inPixels(height))
	return w.game.window.X, w.game.window.Y
}

// A photographer needs a window only because that is what brings a graphics card.
type photographer struct {
	ctx   context.Context
	game  *Game
	photo *image.RGBA
}

func (p *photographer) Update() error {
	var idle controls.Snapshot
	for !p.game.Done() && p.ctx.Err() == nil {
		p.game.Tick(&idle)
	}
	p.game.paint(1)
	large := ebiten.NewImage(windowScale*draw.Width, windowScale*draw.Height)
	p.game.canvas.Present(large)
	p.photo = image.NewRGBA(large.Bounds())
	large.ReadPixels(p.photo.Pix)
	return ebiten.Termination
}

func (p *photographer) Draw(*ebiten.Image) {}

func (p *photographer) Layout(int, int) (int, int) { return draw.Width, draw.Height }
