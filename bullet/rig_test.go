package bullet_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
)

const gravity = 30.0

var moreSeeds = flag.Int("seeds", 1, "multiplies the number of random scenes")

func v(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// A rig is a firing range with one pool, named "shot". Its helpers fail the test
// on any error.
type rig struct {
	*bullet.Manager
	t       testing.TB
	space   *physics.World
	factory *bullet.Factory
	pool    *bullet.Pool
	view    physics.Rect

	ticks     int
	hits      []bullet.Hit
	reclaimed []bullet.Reclaimed
}

func newRig(t testing.TB, engine physics.Engine) *rig {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: v(0, -gravity), Engine: engine})
	r := &rig{t: t, space: space, factory: bullet.NewFactory(space), view: physics.RectAt(v(0, 0), v(200, 200))}
	r.must(err)
	r.Manager = bullet.NewManager(r.factory)
	return r
}

func onBothEngines(t *testing.T, test func(t *testing.T, r *rig)) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		t.Run(string(engine), func(t *testing.T) { test(t, newRig(t, engine)) })
	}
}

// forEachSeed runs a scene many times on each engine, with the same dice on both.
func forEachSeed(t *testing.T, seeds int, scene func(r *rig, between func(least, most float64) float64) error) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		t.Run(string(engine), func(t *testing.T) {
			for seed := range uint64(seeds * *moreSeeds) {
				dice := rand.New(rand.NewPCG(seed, 0))
				if err := scene(newRig(t, engine), func(least, most float64) float64 { return least + (most-least)*dice.Float64() }); err != nil {
					t.Errorf("seed %d: %v", seed, err)
				}
			}
		})
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) load(m bullet.Manufacturer, size int, rule bullet.WhenFull) {
	r.t.Helper()
	var err error
	r.pool, err = r.factory.Register("shot", m)
	r.must(err)
	r.must(r.pool.Fill(size, rule))
}

func (r *rig) body(def physics.BodyDef) *physics.Body {
	r.t.Helper()
	b, err := r.space.NewBody(def)
	r.must(err)
	return b
}

func (r *rig) target(x, y float64) *physics.Body {
	return r.body(physics.BodyDef{Position: v(x, y), Shape: physics.Box(1, 2)})
}

func (r *rig) crate(x, y float64) *physics.Body { // of 2 kg, afloat
	return r.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(x, y), Shape: physics.Box(1, 1), Density: 2, Weightless: true})
}

func (r *rig) ground(left, bottom, right, top float64) *physics.Body {
	r.t.Helper()
	b, err := r.space.NewGround(physics.GroundDef{Polygons: [][]physics.Vec{{v(left, bottom), v(right, bottom), v(right, top), v(left, top)}}})
	r.must(err)
	return b
}

func (r *rig) fire(from, aim physics.Vec) bullet.Handle {
	r.t.Helper()
	h, err := r.Launch("shot", bullet.Shot{Position: from, Aim: aim})
	r.must(err)
	return h
}

// tick runs one, and checks the books at its end.
func (r *rig) tick() {
	r.t.Helper()
	r.ticks++
	r.space.Step()
	r.hits = append(r.hits, r.Update()...)
	r.reclaimed = append(r.reclaimed, r.Reclaim(r.view)...)

	c, flying := r.pool.Counts(), 0
	for i := range c.Built {
		if r.pool.State(i) != bullet.Parked {
			flying++
		}
	}
	if flying != c.Live || c.Fired != c.Live+c.Collision+c.Offscreen+c.Expired+c.Recycled+c.Caught {
		r.t.Fatalf("tick %d: %d bodies are active, and the counts are %+v", r.ticks, flying, c)
	}
}

// flyOut ticks until nothing flies, and returns how many ticks that took.
func (r *rig) flyOut() (ticks int) {
	r.t.Helper()
	for ; r.Counts().Live > 0; ticks++ {
		r.tick()
	}
	return ticks
}

func (r *rig) effects(effect bullet.Effect) (hits []bullet.Hit) {
	for _, h := range r.hits {
		if h.Effect == effect {
			hits = append(hits, h)
		}
	}
	return hits
}

func (r *rig) damageTo(body *physics.Body) (sum float64) {
	for _, h := range r.effects(bullet.Struck) {
		if h.Target == body {
			sum += h.Damage
		}
	}
	return sum
}

// tuned returns a manufacturer with its flight changed.
func tuned(m bullet.Manufacturer, change func(*bullet.Flight)) bullet.Manufacturer {
	change(&m.Flight)
	return m
}
