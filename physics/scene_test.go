package physics_test

import (
	"math"
	"testing"

	"kniferunner/physics"
)

const gravity = 30.0

func v(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func rectangle(left, bottom, right, top float64) []physics.Vec {
	return []physics.Vec{v(left, bottom), v(right, bottom), v(right, top), v(left, top)}
}

// A scene is a world whose helpers fail the test on any error.
type scene struct {
	*physics.World
	t testing.TB
}

func newScene(t testing.TB, engine physics.Engine) scene {
	t.Helper()
	w, err := physics.NewWorld(physics.WorldDef{Gravity: v(0, -gravity), Engine: engine})
	s := scene{w, t}
	s.must(err)
	return s
}

func onBothEngines(t *testing.T, test func(t *testing.T, s scene)) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		t.Run(string(engine), func(t *testing.T) { test(t, newScene(t, engine)) })
	}
}

func (s scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s scene) body(def physics.BodyDef) *physics.Body {
	s.t.Helper()
	b, err := s.NewBody(def)
	s.must(err)
	return b
}

func (s scene) crate(at physics.Vec) *physics.Body {
	return s.body(physics.BodyDef{Motion: physics.Dynamic, Position: at, Shape: physics.Box(1, 1), Density: 1})
}

func (s scene) ground(polygons ...[]physics.Vec) *physics.Body {
	s.t.Helper()
	b, err := s.NewGround(physics.GroundDef{Polygons: polygons})
	s.must(err)
	return b
}

func (s scene) projectile(shape physics.Shape) *physics.Projectile {
	s.t.Helper()
	p, err := s.NewProjectile(physics.ProjectileDef{Shape: shape, Density: 1})
	s.must(err)
	return p
}

func (s scene) hinge(a, b *physics.Body, point physics.Vec) error {
	_, err := s.NewPin(a, b, point)
	return err
}

func (s scene) knife() *physics.Projectile { return s.projectile(physics.Box(1, 0.25)) }

func (s scene) run(ticks int) {
	for range ticks {
		s.Step()
	}
}

// firstHit launches a projectile and returns its first hit and the tick of it, or
// tick 0 if there is none in time.
func (s scene) firstHit(p *physics.Projectile, l physics.Launch, ticks int) (physics.Hit, int) {
	s.t.Helper()
	s.must(p.Launch(l))
	defer p.Park()
	for tick := 1; tick <= ticks; tick++ {
		s.Step()
		if len(s.Hits()) > 0 {
			return s.Hits()[0], tick
		}
	}
	return physics.Hit{}, 0
}

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func nearVec(a, b physics.Vec, tolerance float64) bool { return a.Sub(b).Len() <= tolerance }
