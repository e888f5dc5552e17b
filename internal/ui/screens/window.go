package screens

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
)

// Show plays a game in a window until it is done, the window is closed or the
// context ends. Like [Photograph], it can be called once, on the main goroutine.
func Show(ctx context.Context, g *Game) error {
	return g.app.Canvas.Open(&window{ctx: ctx, game: g})
}

// Photograph plays an unwatched game as fast as it can, with no buttons held, until it is done
// or the context ends. It returns the last picture, at 1280 × 720.
func Photograph(ctx context.Context, g *Game) (image.Image, error) {
	p := &photographer{ctx: ctx, game: g}
	if err := g.app.Canvas.Open(p); err != nil {
		return nil, err
	}
	if p.photo == nil {
		return nil, errors.New("the window was closed before the screenshot was taken")
	}
	return p.photo, nil
}

// A window joins a game to the real devices and the real clock.
type window struct {
	draw.Surface
	ctx     context.Context
	game    *Game
	devices controls.Devices
	drawn   time.Time

	askedFull, wasFull bool
	cursor             ebiten.CursorModeType
}

func (w *window) Update() error {
	if w.ctx.Err() != nil || w.game.Done() {
		return ebiten.Termination
	}
	w.game.resize(image.Pt(ebiten.ScreenSize()), draw.Density())
	w.game.app.port.Listen()
	w.game.Tick(w.devices.Read())
	w.followFullScreen()
	w.followReticle()
	return nil
}

// followReticle hides the system's cursor while the game draws its own.
func (w *window) followReticle() {
	cursor := ebiten.CursorModeVisible
	if session := w.game.app.session; session != nil {
		if _, shown := session.Reticle(); shown {
			cursor = ebiten.CursorModeHidden
		}
	}
	if cursor != w.cursor {
		w.cursor = cursor
		ebiten.SetCursorMode(cursor)
	}
}

// followFullScreen keeps the option and the window alike, whichever has changed. A browser or a
// window manager may leave full screen by itself, and a browser keeps the Esc that did it.
func (w *window) followFullScreen() {
	a, full := w.game.app, ebiten.IsFullscreen()
	if full != w.wasFull && full != w.askedFull {
		w.askedFull = full
		a.Options.FullScreen = full
		a.preferences.save()
		if !full {
			w.game.pause()
		}
	}
	w.wasFull = full
	if a.Options.FullScreen != w.askedFull {
		w.askedFull = a.Options.FullScreen
		ebiten.SetFullscreen(w.askedFull)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	a, now := w.game.app, time.Now()
	w.game.draw(a.Pacer.Frame(now.Sub(w.drawn)))
	w.drawn = now
	a.Canvas.Present(screen)
	if a.session != nil {
		a.session.DrawTouchButtons(screen)
	}
}

// A photographer needs a window only because that is what brings a graphics card.
type photographer struct {
	ctx   context.Context
	game  *Game
	photo *image.RGBA
}

func (p *photographer) Update() error {
	var idle controls.Snapshot
	p.game.resize(draw.Bounds().Size().Mul(draw.WindowScale), 1)
	for !p.game.Done() && p.ctx.Err() == nil {
		p.game.Tick(&idle)
	}
	p.game.draw(1)
	large := ebiten.NewImage(draw.WindowScale*draw.Width, draw.WindowScale*draw.Height)
	p.game.app.Canvas.Present(large)
	p.photo = image.NewRGBA(large.Bounds())
	large.ReadPixels(p.photo.Pix)
	return ebiten.Termination
}

func (p *photographer) Draw(*ebiten.Image) {}

func (p *photographer) Layout(int, int) (int, int) { return draw.Width, draw.Height }
