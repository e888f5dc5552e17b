package weapon_test

import (
	"math"
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
)

type log []weapon.Shot

func (l *log) Launch(s weapon.Shot) bool {
	*l = append(*l, s)
	return true
}

// shotsIn returns the ticks in which a gun fires, of some in which trigger is asked.
func shotsIn(ticks int, delay time.Duration, trigger func(tick int) bool) (fired []int) {
	gun := weapon.Gun{Weapon: &weapon.Weapon{Delay: delay, Count: 1}}
	for tick := range ticks {
		if trigger(tick) {
			gun.Request()
		}
		if gun.Update(weapon.Shooter{Aim: physics.Vec{X: 1}}, &log{}) > 0 {
			fired = append(fired, tick)
		}
	}
	return fired
}

func TestTheRateOfFireIsNotRoundedToFrames(t *testing.T) {
	for ms, want := range map[int]int{200: 300, 140: 429, 40: 1500, 22: 2727, 5: 3600, 0: 3600} {
		held := len(shotsIn(3600, time.Duration(ms)*time.Millisecond, func(int) bool { return true }))
		if held < want-1 || held > want+1 {
			t.Errorf("a minute at %d ms gave %d shots, want %d", ms, held, want)
		}
		for period := 2; period < 15; period++ {
			if tapped := len(shotsIn(3600, time.Duration(ms)*time.Millisecond, func(tick int) bool { return tick%period == 0 })); tapped > held {
				t.Errorf("at %d ms, tapping every %d ticks gave %d shots, and holding %d", ms, period, tapped, held)
			}
		}
	}
}

func TestIdlingBanksNoShots(t *testing.T) {
	fired := shotsIn(630, 200*time.Millisecond, func(tick int) bool { return tick == 0 || tick >= 600 })
	if len(fired) != 4 || fired[1] != 600 || fired[2] != 612 {
		t.Errorf("it fired in ticks %v", fired)
	}
}

func TestARequestWaitsSixTicks(t *testing.T) {
	for second, want := range map[int]int{7: 2, 6: 1} { // the gun is ready in tick 12
		if fired := shotsIn(60, 200*time.Millisecond, func(tick int) bool { return tick == 0 || tick == second }); len(fired) != want {
			t.Errorf("with a request in tick %d it fired in %v", second, fired)
		}
	}
}

func TestAFanIsMirroredForAShooterFacingLeft(t *testing.T) {
	for _, c := range []struct {
		weapon.Weapon
		degrees []float64
	}{
		{weapon.Weapon{Count: 1, Angle: 30, Spread: 50}, []float64{30}},
		{weapon.Weapon{Count: 3, Angle: 10, Spread: 40}, []float64{-10, 10, 30}},
		{weapon.Weapon{Count: 4, Spread: 360}, []float64{0, 90, 180, 270}},
	} {
		for _, facing := range []float64{1, -1} {
			var shots log
			c.Inherit = 0.5
			c.Fire(weapon.Shooter{Centre: physics.Vec{X: 5, Y: 1}, Radius: 0.4, Aim: physics.Vec{X: facing}, Velocity: physics.Vec{X: 8}}, &shots)
			for i, degrees := range c.degrees {
				want, s := physics.Heading(degrees*math.Pi/180), shots[i]
				want.X *= facing
				if s.Direction.Sub(want).Len() > 1e-12 || s.Muzzle != (physics.Vec{X: 5 + 0.5*facing, Y: 1}) || s.Carry != (physics.Vec{X: 4}) {
					t.Errorf("facing %v, the bullet at %v° is %+v", facing, degrees, s)
				}
			}
		}
	}
}
