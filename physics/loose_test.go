package physics_test

import (
	"math/rand/v2"
	"testing"

	"kniferunner/physics"
)

func TestWhatHangsFromAHingeWakesWhenItsAnchorMovesOrGoes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		hang := func(x float64) (anchor, bob *physics.Body) {
			anchor, bob = s.body(physics.BodyDef{Position: v(x, 0), Shape: physics.Circle(0.1)}), s.crate(v(x, -2))
			s.must(s.hinge(anchor, bob, v(x, 0)))
			return anchor, bob
		}
		moved, raised := hang(0)
		removed, dropped := hang(10)
		s.run(120)
		if raised.Box2D().IsAwake() || dropped.Box2D().IsAwake() {
			t.Fatal("they never fell asleep")
		}
		s.must(moved.Place(v(0, 3), 0))
		removed.SetActive(false)
		s.run(60)
		if !near(raised.Position().Y, 1, 0.05) || !near(dropped.Position().Y, -2-gravity/2, 0.3) {
			t.Errorf("after a second they are at %v and %v", raised.Position(), dropped.Position())
		}
	})
}

func TestALooseOneWayPlankHoldsWhatFallsOnIt(t *testing.T) {
	for _, engine := range []physics.Engine{physics.Pooled, physics.Swept} {
		for seed := range uint64(40) {
			s, rng := newScene(t, engine), rand.New(rand.NewPCG(seed, 0))
			thickness, drop := 0.1+0.4*rng.Float64(), 20*rng.Float64()
			plank := s.body(physics.BodyDef{
				Motion: physics.Dynamic, Position: v(0, -thickness/2), Shape: physics.Box(6, thickness), Density: 0.5 + 5*rng.Float64(), Friction: 1, OneWay: true,
			})
			if seed%2 == 0 {
				posts := s.body(physics.BodyDef{Position: v(0, -50), Shape: physics.Circle(0.1)})
				s.must(s.hinge(posts, plank, v(-3, 0)))
				s.must(s.hinge(posts, plank, v(3, 0)))
			} else {
				s.ground(rectangle(-4, -9, -2, -thickness), rectangle(2, -9, 4, -thickness))
			}
			box := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(rng.Float64()-0.5, 0.5+drop), Shape: physics.Box(1, 1), Density: 1, Friction: 1})
			s.run(150)
			if !near(box.Position().Y, 0.5, 0.06) {
				t.Errorf("%s, seed %d: dropped from %.1f m, the box is at %.2f and the plank at %.2f", engine, seed, drop, box.Position(), plank.Position())
			}
		}
	}
}

func TestALooseOneWayPlankLetsThroughWhatRises(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		plank := s.body(physics.BodyDef{Motion: physics.Dynamic, Position: v(0, 2), Shape: physics.Box(6, 0.5), Density: 1, Weightless: true, OneWay: true})
		box := s.crate(v(0, 0))
		s.must(box.SetVelocity(v(0, 20)))
		s.run(30)
		if box.Position().Y < 6 || plank.Velocity() != v(0, 0) {
			t.Errorf("the box is at %v, and the plank moves at %v", box.Position(), plank.Velocity())
		}
	})
}
