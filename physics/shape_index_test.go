package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

const wallLayer, crowdLayer physics.Layers = 2, 4

// crowded returns a scene of walls in a crowd. Walls stand in the same places, so that
// which one a ray meets depends on the order of the search.
func crowded(t *testing.T, rng *rand.Rand) (s scene, walls []*physics.Body) {
	s = newScene(t, physics.Swept)
	for range 200 {
		s.body(physics.BodyDef{Position: v(20*rng.Float64(), 4*rng.Float64()), Shape: physics.Box(1, 1), Layer: crowdLayer})
	}
	for range 40 {
		at := v(float64(4*rng.IntN(5)), float64(2*rng.IntN(3)))
		walls = append(walls, s.body(physics.BodyDef{Position: at, Shape: physics.Box(1, 2), Layer: wallLayer}))
	}
	return s, walls
}

// pester searches often enough that the world makes its index.
func (s scene) pester() {
	for range 10 {
		s.RayCast(v(-5, -5), v(25, 10), wallLayer)
	}
}

func TestASearchFindsTheSameHoweverManyCameBefore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	s, _ := crowded(t, rng)
	met := 0
	for range 200 {
		s.Step()
		from, to := v(20*rng.Float64(), 4*rng.Float64()), v(20*rng.Float64(), 4*rng.Float64())
		first, ok := s.RayCast(from, to, wallLayer)
		s.pester()
		if later, _ := s.RayCast(from, to, wallLayer); later != first {
			t.Fatalf("from %v to %v the first ray met %+v, and a later one %+v", from, to, first, later)
		}
		if ok {
			met++
		}
	}
	if met < 100 {
		t.Errorf("only %d rays met a wall", met)
	}
}

func TestASearchSeesAChangeOfLayerAtOnce(t *testing.T) {
	const other physics.Layers = 8
	s, walls := crowded(t, rand.New(rand.NewPCG(1, 2)))
	s.pester()
	walls[0].Box2D().GetFixtureList().SetFilterData(box2d.B2Filter{CategoryBits: uint16(other)})
	if near := s.Near(walls[0].Position(), 1, other); len(near) != 1 || near[0].Body != walls[0] {
		t.Errorf("found %v", near)
	}
}

func TestAskingWhetherNaNIsBuriedHidesNothingFromProjectiles(t *testing.T) {
	s := newScene(t, physics.Swept)
	wall := s.body(physics.BodyDef{Position: v(2, 0), Shape: physics.Box(1, 1)})
	s.Step()
	if s.Buried(v(math.NaN(), 0), physics.AllLayers) {
		t.Error("it is buried")
	}
	if hit, _ := s.firstHit(s.knife(), physics.Launch{Velocity: v(25, 0)}, 30); hit.Body != wall {
		t.Error("the knife passed through the wall")
	}
}
