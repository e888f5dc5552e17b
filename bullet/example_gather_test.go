package bullet_test

import (
	"fmt"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// A knife carves through five of a boss's bullets. The hero holds three of them, and sends those back.
func ExampleFlight_gather() {
	const heroes, bosses, ourShots, theirShots physics.Layers = 1, 2, 4, 8
	space, _ := physics.NewWorld(physics.WorldDef{})
	hero, _ := space.NewBody(physics.BodyDef{Shape: physics.Box(1, 2), Layer: heroes})
	boss, _ := space.NewBody(physics.BodyDef{Position: physics.Vec{X: 15, Y: 6}, Shape: physics.Box(3, 3), Layer: bosses})

	knife, glass := bullet.Knife(), bullet.Ball()
	knife.Flight.Gather = 3
	glass.Flight.Fragile = true
	glass.Flight.Damage = 25
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("knife", knife)
	_, _ = factory.Register("glass", glass)
	bullets := bullet.NewManager(factory)

	playASecond := func() (gathered int, damage float64) {
		for range physics.TicksPerSecond {
			space.Step()
			for _, hit := range bullets.Update() {
				if hit.Effect == bullet.Gathered {
					gathered++
				}
				if hit.Target == boss {
					damage += hit.Damage
				}
			}
			bullets.Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 24}))
		}
		return gathered, damage
	}

	for x := range 5 {
		_, _ = bullets.Launch("glass", bullet.Shot{Position: physics.Vec{X: float64(5 + x)}, Exact: true, Shooter: boss, Layer: theirShots})
	}
	_, _ = bullets.Launch("knife", bullet.Shot{Shooter: hero, Layer: ourShots, Seeks: bosses, Cuts: theirShots})
	gathered, _ := playASecond()
	fmt.Println(gathered, "circle the hero")

	bullets.Recall(hero)
	_, damage := playASecond()
	fmt.Println("the boss takes", damage)
	// Output:
	// 3 circle the hero
	// the boss takes 75
}
