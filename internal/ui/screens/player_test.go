package screens

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/sound"
	"kniferunner/world"
)

// A player sits at a game that has no window.
type player struct {
	*Game
	t *testing.T
}

func newPlayer(t *testing.T, args ...string) player {
	t.Helper()
	return returningPlayer(t, save.InMemory(), args...)
}

func returningPlayer(t *testing.T, store *save.Store, args ...string) player {
	t.Helper()
	set := flag.NewFlagSet("play", flag.ContinueOnError)
	flags := run.NewFlags(set)
	if err := set.Parse(args); err != nil {
		t.Fatal(err)
	}
	g, err := New(Config{Flags: flags, Store: store, Speaker: sound.Open(true, func(error) {}), Warn: func(...string) {}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := g.Close(); err != nil {
			t.Error(err)
		}
	})
	return player{g, t}
}

func (p player) world() *world.World { return p.session.run.World() }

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
func (p player) holdUntil(s screen, keys ...ebiten.Key) {
	p.t.Helper()
	p.hold(1, keys...)
	for i := 0; i < 3600 && p.screen != s; i++ {
		p.Tick(&controls.Snapshot{Held: keys})
	}
	p.sees(s)
}

// choose goes down the menu to a row and presses Enter.
func (p player) choose(row string) {
	p.t.Helper()
	for range p.menu.rows {
		if p.menu.current() == row {
			p.hold(aSecond / 4) // or it would be half of a double press
			p.tap(ebiten.KeyEnter)
			return
		}
		p.tap(ebiten.KeyArrowDown)
	}
	p.t.Fatalf("there is no %q among %q", row, p.menu.rows)
}

func (p player) touch(at image.Point) {
	p.Tick(&controls.Snapshot{Fingers: []controls.Finger{{ID: 1, At: at}}})
	p.hold(1)
}

func (p player) sees(s screen) {
	p.t.Helper()
	if p.screen != s {
		p.t.Fatalf("screen %v is showing, want %v", p.screen, s)
	}
	p.paint(1)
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
