package bullet_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func anyKind(between func(least, most float64) float64) bullet.Manufacturer {
	m := []bullet.Manufacturer{bullet.Ball(), bullet.Knife(), bullet.Spear()}[int(between(0, 3))]
	m.Shape, m.Flight.Angle = m.Shape.Scaled(between(0.3, 1.5)), 0
	return m
}

func TestNoBulletGetsThroughAMovingWall(t *testing.T) {
	forEachSeed(t, 30, func(r *rig, between func(least, most float64) float64) error {
		r.load(tuned(anyKind(between), func(f *bullet.Flight) {
			f.Speed, f.Gravity, f.Bounces, f.Rebound = between(0, 120), math.Round(between(0, 1)), int(between(0, 4))*int(between(1, 30)), between(0, 1)
		}), 10, bullet.Grow)
		r.ground(-99, -4, 99, -3)
		r.ground(-99, 3, 99, 4)
		left := between(-12, -2) // the wall may press a bullet against this one
		r.ground(left-0.1, -3, left, 3)
		wall := r.body(physics.BodyDef{Motion: physics.Kinematic, Position: v(14, 0), Shape: physics.Box(between(0.05, 0.6), 8), Terrain: true})
		behind := r.target(17, 0)

		stroke, period := between(2, 20), between(0.6, 2)
		for tick := range 120 {
			next := 14 - stroke*(1-math.Cos(2*math.Pi*float64(tick+1)*physics.Tick/period))/2
			r.must(wall.SetVelocity(v((next-wall.Position().X)/physics.Tick, 0)))
			if tick%8 == 0 && wall.Position().X > 1 {
				r.fire(v(0, 0), physics.Heading(between(-1.2, 1.2)))
			}
			r.tick()
			for b := range r.All {
				if at := b.Position(); at.X > wall.Position().X || at.X < left || math.Abs(at.Y) > 3 {
					return fmt.Errorf("tick %d: a bullet is at %.2f, and the walls are at %.2f and %.2f", tick, at, left, wall.Position().X)
				}
			}
		}
		if r.damageTo(behind) > 0 {
			return fmt.Errorf("the target behind the wall took %v", r.damageTo(behind))
		}
		return nil
	})
}

func TestNoBulletGetsThroughATurningPaddle(t *testing.T) {
	forEachSeed(t, 30, func(r *rig, between func(least, most float64) float64) error {
		r.load(tuned(anyKind(between), func(f *bullet.Flight) {
			f.Speed, f.Gravity, f.Bounces, f.Rebound = between(0, 40), 0, 100, between(0, 1)
		}), 1, bullet.Grow)
		paddle := r.body(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(30, between(0.05, 0.5)), Terrain: true})
		paddle.Box2D().SetAngularVelocity(between(-6, 6))
		h := r.fire(v(between(-8, 8), between(2, 5)), physics.Heading(between(-math.Pi, 0)))
		for r.tick(); h.Bullet() != nil && h.Bullet().Position().Len() < 14 && r.ticks < 90; r.tick() {
			if at := h.Bullet().Position(); at.Dot(physics.Heading(paddle.Angle()+math.Pi/2)) < 0 {
				return fmt.Errorf("tick %d: the bullet is through, at %.2f", r.ticks, at)
			}
		}
		return nil
	})
}

func TestAOneWayLiftKeepsABouncingBulletOnItsTop(t *testing.T) {
	forEachSeed(t, 30, func(r *rig, between func(least, most float64) float64) error {
		r.load(tuned(anyKind(between), func(f *bullet.Flight) {
			f.Speed, f.Gravity, f.Bounces, f.Rebound, f.Lifetime = between(0, 30), 1, 100, between(0, 1), 2*time.Second
		}), 1, bullet.Grow)
		lift := r.body(physics.BodyDef{Motion: physics.Kinematic, Shape: physics.Box(150, between(0.05, 0.5)), Terrain: true, OneWay: true})
		stroke, period := between(1, 10), between(0.5, 2)
		for h := r.fire(v(0, 2), physics.Heading(between(-math.Pi, 0))); h.Bullet() != nil; r.tick() {
			if at := h.Bullet().Position(); at.Y < lift.Position().Y {
				return fmt.Errorf("tick %d: the bullet is at %.2f, under the lift at %.2f", r.ticks, at, lift.Position())
			}
			r.must(lift.SetVelocity(v(0, math.Pi*stroke/period*math.Sin(2*math.Pi*float64(r.ticks)*physics.Tick/period))))
		}
		return nil
	})
}
