// Package screens is the game as a player meets it: the title, the world map, the Gauntlet's menu,
// play, pause, results and options.
//
// Make a [Game] with [New] and hand it to [Show], which opens the window. A Game itself needs no
// display: [Game.Tick] takes a plain snapshot of the devices.
//
// Each screen is a small type in a file of its own. They stand on a stack, and only the top one
// gets input and is drawn. Most embed a dialog, and so only have to say what their menu holds.
package screens

import (
	"image"
	"io"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/link"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
)

// A Config is what a game is made of.
type Config struct {
	Flags   *run.Flags
	Store   *save.Store
	Speaker *sound.Speaker

	Warn    func(...string)         // It also gets each warning that the game shows, for a terminal or a console.
	Inbox   *notice.Inbox           // It brings warnings from outside the game, and may be nil.
	Output  io.Writer               // It takes the command line when the range is left, and may be nil.
	Watched func(*run.Viewer) error // It is given a replay that is being left, and may be nil.

	Desktop exchange.Desktop // A browser has no use for it.

	// Challenge, if it is set, opens the game at an invitation to beat it, in the level that the flags name.
	Challenge *challenge.Challenge
	// Physics, if it is set, opens the game at the physics tests.
	Physics *scenes.Choice

	Overlay   bool // It is open at the start.
	Unwatched bool // The game is only to be given to [Photograph].
}

// ConfigOf returns the part of a configuration that a link gives.
func ConfigOf(request *link.Request) Config {
	config := Config{Flags: request.Flags, Overlay: request.Overlay, Challenge: request.Challenge}
	if request.Physics {
		config.Physics = &scenes.Choice{Name: request.Scene, Settings: scenes.Settings{Gravity: scenes.UsualGravity, Engine: request.Flags.Engine()}}
	}
	return config
}

// A Game is everything in the window.
type Game struct {
	app       *app
	unfocused bool
}

// New returns a game at its title, or in play if the flags name a level or a driver.
func New(config Config) (*Game, error) {
	a, err := newApp(config)
	if err != nil {
		return nil, err
	}
	switch request := a.launcher.Request(); {
	case config.Physics != nil:
		showTitle(a)
		showChoice(a, *config.Physics)
	case config.Challenge != nil && request.Level == level.Gauntlet:
		return &Game{app: a}, showInvitation(a)
	case config.Challenge != nil:
		err = showInvitation(a)
	case request.Replay:
		err = a.watchAsAsked()
	case request.Level == level.Gauntlet: // The player's weapons have no part in it, so nothing is said of them.
		return &Game{app: a}, playGauntletAsAsked(a)
	case request.Plays:
		err = a.playAsAsked()
	default:
		showTitle(a)
	}
	a.weapons.Greet()
	return &Game{app: a}, err
}

// Close finishes the trace and the recording. It returns whatever went wrong in any run.
func (g *Game) Close() error {
	g.app.leaveStage()
	return g.app.faults
}

// Done reports whether the player has quit, or the ticks or the script have run out.
func (g *Game) Done() bool {
	switch a := g.app; {
	case a.quit || a.Expired():
		return true
	case a.replay != nil: // The end of a replay is left on the screen to look at.
		return a.Unwatched && a.replay.Ended()
	case a.Unwatched && g.showsOutcome(): // The rest of a script would never be played.
		return a.launcher.Request().Ticks == math.MaxInt
	default:
		return a.session != nil && a.session.Run.Ended()
	}
}

// showsOutcome reports whether a screen has come up that only a player can leave.
func (g *Game) showsOutcome() bool {
	switch g.app.screens.top().(type) {
	case *resultsScreen, *runOverScreen:
		return true
	}
	return false
}

// Tick is a sixtieth of a second, in which the devices were as a snapshot says.
func (g *Game) Tick(devices *controls.Snapshot) {
	a := g.app
	g.followFocus(devices.Unfocused)
	a.Keys.Update(devices)
	a.unfocused = devices.Unfocused
	a.BeginTick()
	g.obeyFixedKeys(devices)
	if a.session != nil {
		a.session.Reload()
	}
	if g.noticePressed() {
		a.Notices.Dismiss()
	} else {
		a.screens.top().tick()
	}
	a.weapons.Tick()
	receive(a)
	a.Notices.Tick()
	a.EndTick()
}

// noticePressed reports whether the pointer has gone down on a notice that lies over a menu.
func (g *Game) noticePressed() bool {
	pointer := g.app.Keys.Pointer()
	return pointer.Pressed && g.app.Notices.Covers(pointer.At) && !g.app.playing()
}

// obeyFixedKeys handles the keys that do the same on every screen.
func (g *Game) obeyFixedKeys(devices *controls.Snapshot) {
	a := g.app
	if a.Keys.Pressed(ebiten.KeyF1) {
		a.OverlayOpen = !a.OverlayOpen
	}
	alt := slices.Contains(devices.Held, ebiten.KeyAltLeft) || slices.Contains(devices.Held, ebiten.KeyAltRight)
	altEnter := alt && a.Keys.Pressed(ebiten.KeyEnter)
	if altEnter || a.Keys.Pressed(ebiten.KeyF11) {
		a.Options.FullScreen = !a.Options.FullScreen
		a.preferences.save()
	}
	if altEnter {
		a.Keys.Ignore(ebiten.KeyEnter)
	}
}

// followFocus takes up what the player saved in another window or tab while they were away.
func (g *Game) followFocus(unfocused bool) {
	if g.unfocused && !unfocused {
		g.app.store.Refresh()
		_ = g.app.preferences.load() // Bad keys were warned of at the start.
	}
	g.unfocused = unfocused
}

// SetHidden tells the game that it has gone out of sight, where it gets no ticks, or has come
// back. Hidden, it is silent and play is paused. A run that plays itself goes on when the ticks do.
func (g *Game) SetHidden(hidden bool) {
	g.app.Speaker.SetPaused(hidden)
	if !hidden {
		return
	}
	g.unfocused = true
	g.app.weapons.Keep()
	g.app.Keys.Release() // What is let go meanwhile goes unheard.
	g.pause()
}

// pause stops play, unless the run plays itself.
func (g *Game) pause() {
	if a := g.app; a.playing() && !a.session.Run.Driven() {
		showPause(a)
	}
}

// resize lays the game out in a window, with density of its pixels to a device-independent one.
func (g *Game) resize(window image.Point, density float64) {
	a := g.app
	a.Window = window
	a.Density = density
	a.Keys.PlaceTouch(window, draw.Fit(window), density)
	if a.session != nil {
		a.session.Place()
	}
}

// draw draws the picture and its panes, at a share of the way through the latest tick.
func (g *Game) draw(share float64) {
	const usualTop, margin = 32, 10 // These place a notice, in pixels.
	a := g.app
	a.Canvas.ClearPanes()
	a.screens.top().draw(share)
	top := usualTop
	if a.session != nil {
		top = a.session.UnderBench(top, margin)
	}
	a.Notices.Draw(a.Context, top)
}
