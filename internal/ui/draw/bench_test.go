package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

const (
	benchBullets = 10_000
	benchFrames  = 200 // for each side
)

func TestMain(m *testing.M) { testenv.ServeWindow(m, runRace) }

// BenchmarkBullets times the calls that gather and draw 10,000 bullets against one bare
// DrawTriangles32 of as many ready-made quads, in alternate frames of a real window.
// Both are lower quartiles, which leave out the frames that other programs broke
// into, and neither includes the graphics card's own work.
func BenchmarkBullets(b *testing.B) {
	for _, aim := range []string{"level", "fanned"} {
		b.Run(aim, func(b *testing.B) { testenv.InWindow(b, aim) })
	}
}

type race struct {
	canvas     *Canvas
	pool       *bullet.Pool
	reader     frame.BulletReader
	tick       func()
	camera     Camera
	vertices   []ebiten.Vertex
	indices    []uint32
	ours, bare []time.Duration
}

func runRace(aim string) (figures map[string]float64, err error) {
	view, rng := viewAround(physics.Vec{}), rand.New(rand.NewPCG(1, 1))
	r := &race{camera: NewCamera(view, view, 0.5)}
	if r.canvas, err = NewCanvas(); err != nil {
		return nil, err
	}
	shots := make([]bullet.Shot, benchBullets)
	for i := range shots {
		shots[i].Position = view.Min.Add(physics.Vec{X: rng.Float64() * view.Size().X, Y: rng.Float64() * view.Size().Y})
		if aim == "fanned" {
			shots[i].Aim = physics.Heading(float64(i))
		}
		r.canvas.Draw(r.canvas.BulletSprite("knife")[0], r.camera.Fixed(shots[i].Position), Look{})
		r.vertices, r.canvas.quads = append(r.vertices, r.canvas.vertices[:4]...), 0
		for _, index := range r.canvas.indices[:6] {
			r.indices = append(r.indices, uint32(4*i)+index)
		}
	}
	knife := bullet.Knife()
	knife.Flight.Speed, knife.Flight.Lifetime = 0.1, time.Minute // so that all stay in view
	if r.pool, r.tick, err = launch(knife, shots...); err != nil {
		return nil, err
	}
	if err := ebiten.RunGame(r); err != nil {
		return nil, err
	}
	if live := r.pool.Counts().Live; live != benchBullets {
		return nil, fmt.Errorf("only %d bullets were drawn", live)
	}
	slices.Sort(r.ours)
	slices.Sort(r.bare)
	ours, bare := float64(r.ours[benchFrames/4]), float64(r.bare[benchFrames/4])
	return map[string]float64{"ns/op": ours, "bare-ns/op": bare, "times-bare": ours / bare}, nil
}

func (r *race) Update() error {
	if len(r.bare) >= benchFrames {
		return ebiten.Termination
	}
	return nil
}

func (r *race) Draw(screen *ebiten.Image) {
	r.tick() // as in the game, where a frame follows a step
	began := time.Now()
	if len(r.ours) == len(r.bare) {
		r.canvas.Bullets(r.reader.Read(r.pool), Shots{Sprite: "knife", Length: 1}, r.camera)
		r.ours = append(r.ours, time.Since(began))
	} else {
		r.canvas.picture.DrawTriangles32(r.vertices, r.indices, r.canvas.sheet, nil)
		r.bare = append(r.bare, time.Since(began))
	}
	r.canvas.Present(screen)
}

func (r *race) Layout(int, int) (int, int) { return Width, Height }
