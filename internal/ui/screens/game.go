// Package screens is the game as a player meets it: the title, the world map,
// play, pause, results and options, with their sound and their saves.
//
// Make a [Game] with [New] and hand it to [Show], which opens the window. A Game
// itself needs no display: [Game.Tick] takes a plain snapshot of the devices.
package screens

import (
	"errors"
	"image"
	"io"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
	"kniferunner/internal/ui/tools/overlay"
	"kniferunner/internal/ui/worldmap"
)

// A screen is what the player is looking at.
type screen uint8

const (
	titleScreen screen = iota
	levelScreen
	playScreen
	pauseScreen
	deathScreen
	resultsScreen
	endingScreen
	optionsScreen
	keysScreen
	confirmScreen
	assistsScreen
	filesScreen
	listScreen
	replayScreen
)

// A Config is what a game is made of.
type Config struct {
	Flags   *run.Flags
	Store   *save.Store
	Speaker *sound.Speaker
	Warn    func(...string)         // also gets each warning that the game shows, for a terminal or a console
	Inbox   *Inbox                  // brings warnings from outside the game to show; may be nil
	Output  io.Writer               // takes the command line when the range is left; may be nil
	Watched func(*run.Viewer) error // is given a replay that is being left; may be nil
	Overlay bool                    // it is open at the start
}

// A Game is everything in the window.
type Game struct {
	Config
	canvas  *draw.Canvas
	keys    *controls.Controls
	overlay *overlay.Overlay
	pacer   draw.Pacer
	window  image.Point // in device pixels
	density float64     // of those to a device-independent one

	screen        screen
	shown         int // ticks since the screen changed
	menu          menu
	question      question
	beforeAssists screen
	ending        ending
	ticks         int // in all, apart from hit-stops
	lastTick      int // that -ticks allows
	done          bool

	session *session // the level being played, if one is
	viewing *viewing // or else the replay being watched
	demo    *stage   // behind the title
	fault   error    // of sessions that are over

	port        *exchange.Port
	kit         kit
	files       filesState
	list        list
	news        []string // for the notice, at the end of this tick
	warnings    warnings
	openedLevel string // the latest that was dropped or picked
	pickedIn    string // the folder that was last listed

	worldMap         *worldmap.Map
	campaign, extras []level.Card
	ledTo            map[string]bool // the sources that some map's next is known to name
	mapRevision      int             // of the save, when the world map was laid out

	options   save.Options
	saved     save.Options // the options before the change that is being made
	unfocused bool
	notice    notice
	unwatched bool // nobody sees the ticks pass, so there is no hit-stop
}

// New returns a game at its title, or in play if the flags name a level or a driver.
func New(config Config) (*Game, error) {
	canvas, err := draw.NewCanvas()
	if err != nil {
		return nil, err
	}
	g := &Game{
		Config: config, canvas: canvas, keys: controls.New(), overlay: overlay.New(canvas),
		window: image.Pt(draw.Width, draw.Height), density: 1, worldMap: worldmap.New(canvas), ledTo: map[string]bool{},
	}
	if err := g.listLevels(); err != nil {
		return nil, err
	}
	g.lastTick = math.MaxInt
	if g.Flags.Given("ticks") {
		g.lastTick = g.Flags.Ticks
	}
	g.keys.OverTools = g.overTools
	if err := g.loadOptions(); err != nil {
		g.warn(err.Error())
	}
	g.port, g.Flags.Taped = exchange.Open(g.Output), true
	g.openKit()
	if g.Flags.Replay != "" {
		return g, g.watchAsAsked()
	}
	if g.Flags.Level != "" || g.Flags.Driven() {
		return g, g.beginAsAsked()
	}
	g.quitToTitle()
	return g, nil
}

// Close finishes the trace and the recording. It returns
// whatever went wrong in any run.
func (g *Game) Close() error {
	g.endSession()
	return g.fault
}

// Done reports whether the player has quit, or the ticks or the script have run out.
func (g *Game) Done() bool {
	if g.done || g.ticks >= g.lastTick {
		return true
	}
	if g.viewing != nil { // The end of a replay is left on the screen to look at.
		return g.unwatched && g.viewing.ended()
	}
	return g.session != nil && g.session.run.Ended()
}

// Tick is a sixtieth of a second, in which the devices were as a snapshot says.
func (g *Game) Tick(devices *controls.Snapshot) {
	g.followFocus(devices)
	g.keys.Update(devices)
	g.ticks++
	g.shown++
	g.notice.tick()
	g.obeyFixedKeys(devices)

	switch {
	case g.session != nil:
		g.session.moved = false
		g.reload()
	case g.viewing != nil:
		g.viewing.moved = false
	default:
		g.stepDemo()
	}
	switch g.screen {
	case titleScreen:
		g.tickTitle()
	case levelScreen:
		g.tickLevels()
	case playScreen:
		g.tickPlay(devices)
	case pauseScreen:
		g.tickPause()
	case deathScreen:
		g.tickDeath()
	case resultsScreen:
		g.tickResults()
	case endingScreen:
		g.tickEnding()
	case optionsScreen:
		g.tickOptions()
	case keysScreen:
		g.tickKeys()
	case confirmScreen:
		g.tickConfirm()
	case assistsScreen:
		g.tickAssists()
	case filesScreen:
		g.tickFiles()
	case listScreen:
		g.tickList()
	case replayScreen:
		g.tickReplay()
	}
	g.followTuning()
	g.followSave()
	g.showNews()
}

// obeyFixedKeys handles the keys that do the same on every screen.
func (g *Game) obeyFixedKeys(devices *controls.Snapshot) {
	if g.keys.Pressed(ebiten.KeyF1) {
		g.Overlay = !g.Overlay
	}
	alt := slices.Contains(devices.Held, ebiten.KeyAltLeft) || slices.Contains(devices.Held, ebiten.KeyAltRight)
	altEnter := alt && g.keys.Pressed(ebiten.KeyEnter)
	if altEnter || g.keys.Pressed(ebiten.KeyF11) {
		g.options.FullScreen = !g.options.FullScreen
		g.optionsChanged()
	}
	if altEnter {
		g.keys.Ignore(ebiten.KeyEnter)
	}
}

// show changes the screen.
func (g *Game) show(s screen) {
	if len(g.menu.rows) > 0 || g.screen == levelScreen {
		g.keys.SpendChoice()
	}
	switch s {
	case playScreen:
		g.keys.EnterPlay(g.session.held)
	case deathScreen, resultsScreen:
		g.keys.Interrupt()
	default:
		g.record() // a paused game may never be resumed
		g.keepWeapons()
		g.keys.EnterMenu()
	}
	g.screen, g.shown, g.menu = s, 0, g.menuOf(s)
	g.placeBench()
}

func (g *Game) menuOf(s screen) menu {
	switch s {
	case titleScreen:
		return titleMenu()
	case pauseScreen:
		return g.pauseMenu()
	case resultsScreen:
		return g.resultsMenu()
	case endingScreen:
		return endingMenu()
	case optionsScreen:
		return optionsMenu()
	case keysScreen:
		return keysMenu()
	case confirmScreen:
		return g.confirmMenu()
	case assistsScreen:
		return assistsMenu()
	case filesScreen:
		return g.filesMenu()
	case listScreen:
		return g.list.menu()
	}
	return menu{}
}

// paint draws the picture, at a share of the way through the latest tick.
func (g *Game) paint(share float64) {
	g.canvas.ClearPanes()
	switch {
	case g.screen == levelScreen: // it fills the picture
	case g.session != nil:
		g.paintSession(share)
	case g.viewing != nil:
		g.paintReplay(share)
	case g.demo != nil:
		g.demo.scene.Draw(share)
	default:
		g.canvas.Rect(draw.Bounds(), draw.Night)
	}
	switch g.screen {
	case titleScreen:
		g.paintTitle()
	case levelScreen:
		g.paintLevels()
	case pauseScreen:
		g.paintPause()
	case deathScreen:
		g.paintDeath()
	case resultsScreen:
		g.paintResults()
	case endingScreen:
		g.paintEnding()
	case optionsScreen:
		g.paintOptions()
	case keysScreen:
		g.paintKeys()
	case confirmScreen:
		g.paintConfirm()
	case assistsScreen:
		g.paintAssists()
	case filesScreen:
		g.paintFiles()
	case listScreen:
		g.paintList()
	}
	g.paintRestart()
	g.paintNotice()
}

// endSession leaves the level or the replay, if there is one.
func (g *Game) endSession() {
	g.endViewing()
	if s := g.session; s != nil {
		g.record()
		g.keepWeapons()
		g.fault, g.session = errors.Join(g.fault, g.report(s), s.close()), nil
	}
}
