// Shmup is a small vertical shooter made of the public packages alone, to be copied into
// a module of your own. docs/library.md walks through it.
package main

import (
	"embed"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"kniferunner/physics"
)

//go:embed patterns ship.png
var files embed.FS

func main() {
	ebiten.SetWindowTitle("Shmup")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	check(ebiten.RunGame(&window{game: newGame(), sprites: loadSprites()}))
}

type window struct {
	*game
	sprites map[string][]*ebiten.Image // the frames of each
}

func (*window) Layout(_, _ int) (int, int) { return width, height }

// Update is called 60 times a second, which is the rate of the physics.
func (w *window) Update() error {
	if ebiten.IsKeyPressed(ebiten.KeyEscape) {
		return ebiten.Termination
	}
	if w.over() && inpututil.IsKeyJustPressed(ebiten.KeyEnter) {
		w.game = newGame()
	}
	w.step(input{
		move: physics.Vec{X: held(ebiten.KeyRight) - held(ebiten.KeyLeft), Y: held(ebiten.KeyUp) - held(ebiten.KeyDown)},
		fire: ebiten.IsKeyPressed(ebiten.KeyZ), creep: ebiten.IsKeyPressed(ebiten.KeyShift), bomb: inpututil.IsKeyJustPressed(ebiten.KeyX),
	})
	return nil
}

func held(key ebiten.Key) float64 { return float64(min(1, inpututil.KeyPressDuration(key))) }

// Every value and file is built in, so any error is a mistake in this program.
func must[T any](value T, err error) T { check(err); return value }

func check(err error) {
	if err != nil {
		panic(err)
	}
}
