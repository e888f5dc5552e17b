package arsenal_test

import (
	"fmt"
	"log"
	"time"

	"kniferunner/bullet"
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

// Three turrets each start a stream of nine bullets, aimed at a ship. A bomb stops them
// after the third.
func ExampleArsenal_StopPatterns() {
	const shipLayer, shotLayer physics.Layers = 1, 2
	const stream = `<bulletml><action label="top"><repeat><times>9</times>
		<action><fire><speed>3</speed><bullet/></fire><wait>10</wait></action>
	</repeat></action></bulletml>`
	space, _ := physics.NewWorld(physics.WorldDef{})
	ship, _ := space.NewBody(physics.BodyDef{Position: physics.Vec{Y: -8}, HitBox: physics.Circle(0.5), Layer: shipLayer})
	arms, err := arsenal.New(space, arsenal.Def{
		Weapons: []weapon.Weapon{{
			Name: "stream", Kind: "ball", Pattern: weapon.Pattern{Name: "stream", Text: stream},
			Delay: 2 * time.Second, Damage: 1, Lifetime: 2 * time.Second,
		}},
		Guns:  map[string]int{"stream": 3},
		Sides: []bullet.Shot{{Layer: shotLayer, Seeks: shipLayer, TopDown: true}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for turret := range 3 {
		gun := weapon.Gun{Weapon: arms.Weapon("stream")}
		gun.Request()
		arms.Update(&gun, weapon.Shooter{Centre: physics.Vec{X: float64(4 * turret)}}, 0, nil)
	}
	damage := 0.0
	for tick := range 3 * physics.TicksPerSecond {
		if tick == 25 {
			arms.StopPatterns()
		}
		hits, err := arms.Step()
		if err != nil {
			log.Fatal(err)
		}
		for _, hit := range hits {
			if hit.Target == ship {
				damage += hit.Damage
			}
		}
		arms.Bullets().Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 22.5}))
	}
	fmt.Println(arms.Bullets().Counts().Fired, "bullets,", damage, "damage")
	// Output: 9 bullets, 9 damage
}
