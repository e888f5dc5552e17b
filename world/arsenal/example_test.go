package arsenal_test

import (
	"fmt"
	"log"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/arsenal"
)

// A shell bursts into eight sparks after half a second. The trigger is held for ten.
func Example() {
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		log.Fatal(err)
	}
	arms, err := arsenal.New(space, arsenal.Def{Weapons: []weapon.Weapon{
		{Name: "shell", Kind: "ball", Delay: time.Second, Speed: 10, Lifetime: time.Second / 2, OnExpire: "sparks"},
		{Name: "sparks", Kind: "knife", Delay: time.Second, Count: 8, Spread: 360, Speed: 5, Lifetime: time.Second / 4},
	}})
	if err != nil {
		log.Fatal(err)
	}
	gun := weapon.Gun{Weapon: arms.Weapon("shell")}
	for range 10 * physics.TicksPerSecond {
		gun.Request()
		arms.Update(&gun, weapon.Shooter{Aim: physics.Vec{X: 1}}, 0, nil)
		if _, err := arms.Step(); err != nil {
			log.Fatal(err)
		}
		arms.Bullets().Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 22.5}))
	}
	counts := arms.Bullets().Counts()
	fmt.Println(counts.Fired, "bullets,", counts.Late, "bodies built in play")
	// Output: 90 bullets, 0 bodies built in play
}
