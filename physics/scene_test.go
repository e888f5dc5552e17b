package physics_test

import (
	"math"
	"testing"

	. "kniferunner/physics"
)

const gravity = 30.0

func v(x, y float64) Vec { return Vec{X: x, Y: y} }

func rectangle(left, bottom, right, top float64) []Vec {
	return []Vec{v(left, bottom), v(right, bottom), v(right, top), v(left, top)}
}

// A scene is a world whose helpers fail the test on any error.
type scene struct {
	*World
	t testing.TB
}

func newScene(t testing.TB, engine Engine) scene {
	t.Helper()
	w, err := NewWorld(WorldDef{Gravity: v(0, -gravity), Engine: engine})
	s := scene{w, t}
	s.must(err)
	return s
}

func onBothEngines(t *testing.T, test func(t *testing.T, s scene)) {
	for _, engine := range []Engine{Pooled, Swept} {
		t.Run(string(engine), func(t *testing.T) { test(t, newScene(t, engine)) })
	}
}

func (s scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s scene) body(def BodyDef) *Body {
	s.t.Helper()
	b, err := s.NewBody(def)
	s.must(err)
	return b
}

func (s scene) crate(at Vec) *Body {
	return s.body(BodyDef{Motion: Dynamic, Position: at, Shape: Box(1, 1), Density: 1})
}

func (s scene) ground(polygons ...[]Vec) *Body {
	s.t.Helper()
	b, err := s.NewGround(GroundDef{Polygons: polygons})
	s.must(err)
	return b
}

func (s scene) projectile(shape Shape) *Projectile {
	s.t.Helper()
	p, err := s.NewProjectile(ProjectileDef{Shape: shape, Density: 1})
	s.must(err)
	return p
}

func (s scene) knife() *Projectile { return s.projectile(Box(1, 0.25)) }

func (s scene) run(ticks int) {
	for range ticks {
		s.Step()
	}
}

// firstHit launches a projectile and returns its first hit and the tick of it, or
// tick 0 if there is none in time.
func (s scene) firstHit(p *Projectile, l Launch, ticks int) (Hit, int) {
	s.t.Helper()
	s.must(p.Launch(l))
	defer p.Park()
	for tick := 1; tick <= ticks; tick++ {
		if s.Step(); len(s.Hits()) > 0 {
			return s.Hits()[0], tick
		}
	}
	return Hit{}, 0
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func nearVec(a, b Vec, tolerance float64) bool { return a.Sub(b).Len() <= tolerance }
