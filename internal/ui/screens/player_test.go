package screens

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// A player sits at a game that has no window.
type player struct {
	*Game
	*app
	t *testing.T
}

func newPlayer(t *testing.T, args ...string) player {
	t.Helper()
	return returningPlayer(t, save.InMemory(), args...)
}

func returningPlayer(t *testing.T, store *save.Store, args ...string) player {
	t.Helper()
	return playerWith(t, Config{Store: store}, args...)
}

// playerWith fills in the rest of a configuration.
func playerWith(t *testing.T, config Config, args ...string) player {
	t.Helper()
	set := flag.NewFlagSet("play", flag.ContinueOnError)
	config.Flags = run.NewFlags(set)
	if err := set.Parse(args); err != nil {
		t.Fatal(err)
	}
	return playerOf(t, config)
}

// playerOf is [playerWith] for a configuration that has its flags.
func playerOf(t *testing.T, config Config) player {
	t.Helper()
	config.Speaker = sound.Open(true, func(error) {})
	config.Warn = func(...string) {}
	g, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := g.Close(); err != nil {
			t.Error(err)
		}
	})
	g.app.Canvas.Discards = true
	return player{g, g.app, t}
}

func (p player) world() *world.World { return p.session.Run.World() }

// tap presses each key for a tick, and lets it go for another.
func (p player) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		p.hold(1, key)
		p.hold(1)
	}
}

func (p player) hold(ticks int, keys ...ebiten.Key) {
	p.Tick(&controls.Snapshot{Held: keys, Struck: keys})
	for range ticks - 1 {
		p.Tick(&controls.Snapshot{Held: keys})
	}
}

// holdUntil holds keys until a screen shows, for at most a minute.
func (p player) holdUntil(s string, keys ...ebiten.Key) {
	p.t.Helper()
	p.hold(1, keys...)
	for i := 0; i < 3600 && p.showing() != s; i++ {
		p.Tick(&controls.Snapshot{Held: keys})
	}
	p.sees(s)
}

func (p player) showing() string { return p.screens.top().name() }

// show goes straight to a screen.
func (p player) show(name string) {
	map[string]func(*app){
		"title": showTitle, "levels": showWorldMap, "play": showPlay, "pause": showPause, "death": showDeath,
		"results": showResults, "ending": showEnding, "options": showOptions, "keys": showKeys, "assists": showAssists, "files": showFiles,
		"confirm": func(a *app) { askToImport(a, nil) },
	}[name](p.app)
}

func (d *dialog) shownMenu() *gui.Menu { return &d.menu }

// menu returns that of the screen that is showing, or nil.
func (p player) menu() *gui.Menu {
	if d, ok := p.screens.top().(interface{ shownMenu() *gui.Menu }); ok {
		return d.shownMenu()
	}
	return nil
}

func (p player) focused() string { return p.menu().Focused() }

// rows returns the titles on all of the menu's pages.
func (p player) rows() (titles []string) {
	for _, row := range p.menu().Rows {
		titles = append(titles, row.Title)
	}
	return titles
}

func (p player) ranked() bool { return p.session.Records.Unranked() == "" }

// choose goes down the menu to a row, turning its pages, and presses Enter.
func (p player) choose(row string) {
	p.t.Helper()
	if p.menu() == nil {
		p.t.Fatalf("the screen %q has no menu with %q", p.showing(), row)
	}
	for i := 0; i < len(p.rows()) && p.Status().Controls[row] == (Box{}); i++ {
		p.tap(ebiten.KeyRight)
	}
	for range len(p.rows()) + 1 {
		if p.focused() == row {
			p.hold(aSecond / 4) // or it would be half of a double press
			p.tap(ebiten.KeyEnter)
			return
		}
		p.tap(ebiten.KeyArrowDown)
	}
	p.t.Fatalf("there is no %q among %q", row, p.rows())
}

// area returns the part of the window that a control takes.
func (p player) area(name string) image.Rectangle {
	p.t.Helper()
	targets := p.screens.top().targets()
	i := slices.IndexFunc(targets, func(target gui.Target) bool { return target.Name == name })
	if i < 0 {
		p.t.Fatalf("in a window of %v there is no %q among %v", p.Window, name, targets)
	}
	return targets[i].Area
}

// press touches a control.
func (p player) press(name string) {
	p.t.Helper()
	p.touch(gui.Middle(p.area(name)))
}

func (p player) touch(at image.Point) {
	p.Tick(&controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: at}}})
	p.hold(1)
}

func (p player) sees(name string) {
	p.t.Helper()
	if p.showing() != name {
		p.t.Fatalf("the screen %q is showing, want %q", p.showing(), name)
	}
	p.draw(1)
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// floorMap is a level 20 m wide whose floor has a length in metres, with more objects.
func floorMap(length int, objects string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="32" y="128"/><object type="solid" x="0" y="128" width="%d" height="32"/>%s
</objectgroup></map>`, 16*length, objects)
}

func onFloor(t *testing.T, length int, objects string) player {
	t.Helper()
	return newPlayer(t, "-level", writeFile(t, filepath.Join(t.TempDir(), "meadow.tmx"), floorMap(length, objects)))
}
