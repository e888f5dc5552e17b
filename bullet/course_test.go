package bullet_test

import (
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// With whole numbers, many of these stop exactly on a tick.
func TestABrakedBulletComesBackAtAnySpeed(t *testing.T) {
	const seconds = 4
	onBothEngines(t, func(t *testing.T, r *rig) {
		r.view = r.view.Grow(200)
		for _, kind := range []bullet.Manufacturer{bullet.Knife(), bullet.Spear()} {
			for speed := 10.0; speed <= 30; speed += 5 {
				for braking := 10.0; braking <= 30; braking += 5 {
					kind.Flight = bullet.Flight{Speed: speed, Accel: -braking, Lifetime: (seconds + 1) * time.Second}
					r.load(kind, 1, bullet.Refuse)
					b := r.fire(v(0, 0), v(3, 4)).Bullet()
					for range seconds * physics.TicksPerSecond {
						r.tick()
					}
					if want := v(0.6, 0.8).Scale(speed - braking*seconds); b.Velocity().Sub(want).Len() > 1e-6 {
						t.Errorf("from %v m/s, braked by %v m/s²: it goes at %v, want %v", speed, braking, b.Velocity(), want)
					}
					r.pool.Clear()
				}
			}
		}
	})
}
