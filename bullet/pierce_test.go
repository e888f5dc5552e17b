package bullet_test

import (
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
)

func TestAPiercingBulletStrikesOnceEachTimeThatItGoesThrough(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*bullet.Flight)
		aim     physics.Vec // from the origin, at a target 5 m away
		strikes int
	}{
		"slowly":              {func(f *bullet.Flight) { f.Speed = 3 }, v(1, 0), 1},
		"on a wave":           {func(f *bullet.Flight) { f.Speed, f.Wave, f.Wavelength = 3, 0.5, 1 }, v(1, 0), 1},
		"braked":              {func(f *bullet.Flight) { f.Accel = -30 }, v(1, 0), 2},
		"braked inside it":    {func(f *bullet.Flight) { f.Accel = -65 }, v(1, 0), 1},
		"off a wall":          {func(f *bullet.Flight) { f.Bounces, f.Rebound = 1, 1 }, v(1, 0), 2},
		"falling back":        {func(f *bullet.Flight) { f.Gravity = 1 }, v(0, 1), 2},
		"returning":           {func(f *bullet.Flight) { f.Return = true }, v(1, 0), 2},
		"returning inside it": {func(f *bullet.Flight) { f.Return, f.Lifetime = true, 200*time.Millisecond }, v(1, 0), 1},
		"with one pierce":     {func(f *bullet.Flight) { f.Orbit, f.Pierce = 5, 1 }, v(1, 0), 2},
		"in four laps":        {func(f *bullet.Flight) { f.Orbit, f.Lifetime = 5, 4500*time.Millisecond }, v(1, 0), 4},
	} {
		t.Run(name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, r *rig) {
				m := tuned(bullet.Knife(), func(f *bullet.Flight) { f.Pierce = 8 })
				r.load(tuned(m, c.change), 1, bullet.Refuse)
				r.ground(15, -9, 16, 9)
				target := r.target(5*c.aim.X, 5*c.aim.Y)
				_, err := r.Launch("shot", bullet.Shot{Aim: c.aim, Shooter: r.target(0, 0)})
				r.must(err)
				r.flyOut()
				if got := r.damageTo(target) / m.Flight.Damage; got != float64(c.strikes) {
					t.Errorf("it struck %v times, want %d", got, c.strikes)
				}
			})
		})
	}
}
