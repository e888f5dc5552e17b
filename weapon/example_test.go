package weapon_test

import (
	"fmt"
	"math"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
)

// A printer stands where a game would call bullet.Manager.Launch.
type printer struct{ tick int }

func (p *printer) Launch(s weapon.Shot) bool {
	fmt.Printf("tick %d: %+.0f°\n", p.tick, s.Direction.Angle()*180/math.Pi)
	return true
}

// The trigger is held for half a second.
func Example() {
	gun := weapon.Gun{Weapon: &weapon.Weapon{Delay: 250 * time.Millisecond, Count: 2, Spread: 20}}
	var out printer
	for out.tick = range 30 {
		gun.Request()
		gun.Update(weapon.Shooter{Aim: physics.Vec{X: 1}}, &out)
	}
	// Output:
	// tick 0: -10°
	// tick 0: +10°
	// tick 15: -10°
	// tick 15: +10°
}

// A game that only fires the rocket needs pools for three of the four weapons.
func ExampleChain() {
	all := []weapon.Weapon{{Name: "rocket", Impact: "shell"}, {Name: "pistol"}, {Name: "sparks"}, {Name: "shell", OnExpire: "sparks"}}
	for _, w := range weapon.Chain(all[0], all) {
		fmt.Println(w.Name)
	}
	// Output:
	// rocket
	// shell
	// sparks
}
