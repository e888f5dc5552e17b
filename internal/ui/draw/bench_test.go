package draw

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

const benchBullets = 10_000

// A process can open one window, on its main goroutine, so the benchmark starts
// this program again with raceVariable set, and its window prints the times.
const raceVariable = "KNIFERUNNER_DRAW_RACE"

func TestMain(m *testing.M) {
	var frames int
	var fanned bool
	if _, err := fmt.Sscan(os.Getenv(raceVariable), &frames, &fanned); err != nil {
		m.Run()
	} else if err := runRace(frames, fanned); err != nil {
		log.Fatal(err)
	}
}

// BenchmarkBullets times the calls that gather and draw 10,000 bullets against one bare
// DrawTriangles32 of as many ready-made quads, in alternate frames of a real window.
// Both are lower quartiles, which leave out the frames that other programs broke
// into, and neither includes the graphics card's own work.
func BenchmarkBullets(b *testing.B) {
	for _, fanned := range []bool{false, true} {
		b.Run("each-at-its-own-angle="+strconv.FormatBool(fanned), func(b *testing.B) {
			const frames = 200
			display := testenv.Display(b)
			var ours, bare float64
			for b.Loop() {
				child := exec.Command(os.Args[0])
				child.Env = append(os.Environ(), "DISPLAY="+display, fmt.Sprint(raceVariable, "=", frames, fanned))
				child.Stderr = os.Stderr
				out, err := child.Output()
				if err == nil {
					_, err = fmt.Sscan(string(out), &ours, &bare)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(ours, "ns/op")
			b.ReportMetric(bare, "bare-ns/op")
			b.ReportMetric(ours/bare, "times-bare")
		})
	}
}

type race struct {
	canvas     *Canvas
	pool       *bullet.Pool
	bullets    []frame.Bullet
	tick       func()
	camera     Camera
	vertices   []ebiten.Vertex
	indices    []uint32
	frames     int
	ours, bare []time.Duration
}

func runRace(frames int, fanned bool) (err error) {
	view, rng := viewAround(physics.Vec{}), rand.New(rand.NewPCG(1, 1))
	r := &race{frames: frames, camera: NewCamera(view, view, 0.5)}
	if r.canvas, err = NewCanvas(); err != nil {
		return err
	}
	shots := make([]bullet.Shot, benchBullets)
	for i := range shots {
		shots[i].Position = view.Min.Add(physics.Vec{X: rng.Float64() * view.Size().X, Y: rng.Float64() * view.Size().Y})
		if fanned {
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
		return err
	}
	if err := ebiten.RunGame(r); err != nil {
		return err
	}
	if live := r.pool.Counts().Live; live != benchBullets {
		return fmt.Errorf("only %d bullets were drawn", live)
	}
	slices.Sort(r.ours)
	slices.Sort(r.bare)
	_, err = fmt.Println(r.ours[frames/4].Nanoseconds(), r.bare[frames/4].Nanoseconds())
	return err
}

func (r *race) Update() error {
	if len(r.bare) >= r.frames {
		return ebiten.Termination
	}
	return nil
}

func (r *race) Draw(screen *ebiten.Image) {
	r.tick() // as in the game, where a frame follows a step
	began := time.Now()
	if len(r.ours) == len(r.bare) {
		r.bullets = frame.AppendBullets(r.bullets[:0], r.pool)
		r.canvas.Bullets(r.bullets, Shots{Sprite: "knife", Length: 1}, r.camera)
		r.ours = append(r.ours, time.Since(began))
	} else {
		r.canvas.picture.DrawTriangles32(r.vertices, r.indices, r.canvas.sheet, nil)
		r.bare = append(r.bare, time.Since(began))
	}
	r.canvas.Present(screen)
}

func (r *race) Layout(int, int) (int, int) { return Width, Height }
