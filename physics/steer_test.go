package physics_test

import (
	"math"
	"slices"
	"testing"

	"kniferunner/physics"
)

const degree = math.Pi / 180

func TestASteeredProjectileTurnsOnceItIsSevenDegreesOff(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		p := s.knife()
		for _, steered := range []bool{false, true} {
			s.must(p.Launch(physics.Launch{Steered: steered}))
			for course := 2; course < 180; course += 2 {
				velocity, want := physics.Heading(float64(course)*degree).Scale(9), float64(course/8*8)*degree
				s.must(p.Steer(velocity))
				s.Step()
				if !nearVec(p.Velocity(), velocity, 1e-12) || !near(p.Angle(), want, 1e-12) {
					t.Fatalf("on a course of %d° it goes at %v and points at %v°", course, p.Velocity(), p.Angle()/degree)
				}
			}
			before := p.Angle()
			s.must(p.Steer(physics.Vec{}))
			if p.Angle() != before {
				t.Errorf("it turned to %v when it stopped", p.Angle())
			}
			if p.Steer(v(physics.MaxSpeed+1, 0)) == nil || p.Steer(v(math.NaN(), 0)) == nil {
				t.Error("an impossible velocity was taken")
			}
		}
	})
}

func TestAStuckProjectileCannotBeSteered(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s scene) {
		s.ground(rectangle(5, -5, 7, 5))
		p := s.knife()
		s.must(p.Launch(physics.Launch{Velocity: v(25, 0), Steered: true}))
		for len(s.Hits()) == 0 {
			s.Step()
		}
		s.must(p.Stick(s.Hits()[0], 0))
		s.must(p.SetVelocity(v(-9, 0)))
		s.must(p.Steer(v(0, 9)))
		p.Release()
		if p.Velocity() != (physics.Vec{}) || !near(p.Angle(), 0, 1e-12) {
			t.Errorf("once free it goes at %v and points at %v", p.Velocity(), p.Angle())
		}
	})
}

func TestALaunchToBeSteeredHitsTheSameThings(t *testing.T) {
	type touch struct{ tick, shot, target int }
	play := func(seed uint64, steered bool) (touches []touch) {
		tr := newTrial(t, physics.Swept, seed)
		tr.SetCrowd(10 + 100*int(seed%2))
		tr.shoot(60, func() physics.Launch {
			l := tr.anywhere()
			l.Steered = steered
			return l
		})
		for tick := range 90 {
			for i, p := range tr.shots {
				tr.must(p.Steer(p.Velocity().Rotate(float64(i%11-5) * degree).Limit(physics.MaxSpeed)))
			}
			tr.Step()
			for _, hit := range tr.Hits() {
				touches = append(touches, touch{tick, hit.Projectile.Index(), hit.Body.Tag})
			}
		}
		return touches
	}
	for seed := range uint64(20) {
		if plain, steered := play(seed, false), play(seed, true); len(plain) < 60 || !slices.Equal(plain, steered) {
			t.Errorf("seed %d: %d hits, and %d when launched to be steered", seed, len(plain), len(steered))
		}
	}
}
