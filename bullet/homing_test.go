package bullet_test

import (
	"fmt"
	"math"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func TestHomingHitsAnyStillTargetInReachWithinItsRateAndSpeed(t *testing.T) {
	forEachSeed(t, 150, func(r *rig, between func(least, most float64) float64) error {
		speed, rate := between(5, 60), between(120, 1500)*math.Pi/180
		radius := speed / rate
		// The longest way there: across its circle, once round, and out to the target.
		way := (2+2*math.Pi)*radius + 16
		r.load(tuned(bullet.Spear(), func(f *bullet.Flight) {
			f.Speed, f.Homing, f.Gravity, f.Angle = speed, rate*180/math.Pi, 0, 0
			f.Lifetime = time.Duration((way/speed + 0.1) * float64(time.Second))
		}), 1, bullet.Refuse)
		at := physics.Heading(between(0, 2*math.Pi)).Scale(between(0, min(15, 4*radius)))
		target := r.body(physics.BodyDef{Motion: physics.Motion(between(0, 3)), Position: at, Shape: physics.Box(between(0.2, 2), between(0.2, 2)), Weightless: true})

		h := r.fire(v(0, 0), physics.Heading(between(0, 2*math.Pi)))
		for was := h.Bullet().Velocity(); ; was = h.Bullet().Velocity() {
			r.tick()
			if h.Bullet() == nil {
				break
			}
			now := h.Bullet().Velocity()
			if turn := math.Remainder(now.Angle()-was.Angle(), 2*math.Pi); math.Abs(turn) > rate*physics.Tick+1e-9 || !near(now.Len(), speed, 1e-6) {
				return fmt.Errorf("its velocity went from %v to %v", was, now)
			}
		}
		if r.damageTo(target) == 0 {
			return fmt.Errorf("at %.1f m/s on a circle of %.1f m, it missed a target at %.1f", speed, radius, at)
		}
		return nil
	})
}

func TestAWaspFiredAlongTheGroundHitsWhateverIsAboveIt(t *testing.T) {
	forEachSeed(t, 100, func(r *rig, between func(least, most float64) float64) error {
		wasp := tuned(bullet.Spear(), func(f *bullet.Flight) {
			f.Speed, f.Angle, f.Gravity, f.Homing, f.Lifetime = 14, 15, 0, 300, 2500*time.Millisecond
		})
		wasp.Shape = wasp.Shape.Scaled(0.625 / 1.5)
		r.load(wasp, 1, bullet.Refuse)
		r.ground(-99, -2, 99, -0.8)
		at := v(between(-7, 7), between(0, 8))
		target := r.body(physics.BodyDef{Position: at, Shape: physics.Box(1, 1)})
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if r.damageTo(target) == 0 {
			return fmt.Errorf("it missed a target at %.2f: %v", at, r.reclaimed)
		}
		return nil
	})
}

func TestHomingGivesUpCirclingATargetThatCreeps(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Homing = 300 }), 1, bullet.Refuse)
		target := r.body(physics.BodyDef{Motion: physics.Kinematic, Position: v(0, 2.9), Shape: physics.Box(0.5, 0.5)})
		r.must(target.SetVelocity(v(0.2, 0)))
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if r.damageTo(target) == 0 {
			t.Error("it missed")
		}
	})
}

func TestHomingHitsOneOfSeveralTargets(t *testing.T) {
	forEachSeed(t, 100, func(r *rig, between func(least, most float64) float64) error {
		r.load(tuned(bullet.Ball(), func(f *bullet.Flight) { f.Homing = 300 }), 1, bullet.Refuse)
		for range int(between(2, 5)) {
			r.body(physics.BodyDef{Position: v(between(-6, 6), between(-6, 6)), Shape: physics.Box(0.5, 0.5)})
		}
		r.fire(v(0, 0), v(1, 0))
		r.flyOut()
		if len(r.effects(bullet.Struck)) == 0 {
			return fmt.Errorf("it missed them all: %v", r.reclaimed)
		}
		return nil
	})
}
