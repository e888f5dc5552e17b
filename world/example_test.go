package world_test

import (
	"fmt"
	"log"
	"time"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The player runs at a walker, throwing knives, and on to the level's right edge.
func Example() {
	walker := physics.Vec{X: 30, Y: 2}
	game, err := world.New(&world.Level{
		Size:   physics.Vec{X: 60, Y: 23},
		Start:  physics.Vec{X: 3, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 60}, {X: 60, Y: 2}, {Y: 2}}},
		Things: []world.Thing{{Class: world.Walker, Area: physics.Rect{Min: walker, Max: walker}}},
	}, world.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	for game.Outcome() == world.Playing {
		game.Step(world.Right | world.Fire)
		for _, e := range game.Events() {
			if e.Kind == world.Destroyed {
				fmt.Println("down goes a", e.Class)
			}
		}
	}
	fmt.Println(game.Outcome(), "with", game.Player().Health, "health")
	// Output:
	// down goes a walker
	// won with 100 health
}

// A kind of bullet of the caller's own stops dead after half a second, and hangs in the air.
func ExampleSettings_kinds() {
	mine := bullet.Manufacturer{Shape: physics.Circle(0.3), Steer: func(b *bullet.Bullet) {
		if b.Age() == physics.TicksPerSecond/2 && b.Body().SetVelocity(physics.Vec{}) != nil {
			b.Stop()
		}
	}}
	settings := world.Settings{
		Kinds:   map[string]bullet.Manufacturer{"mine": mine},
		Weapons: []weapon.Weapon{{Name: "layer", Kind: "mine", Speed: 30, Delay: time.Second, Lifetime: 5 * time.Second}},
	}
	if err := settings.CheckWeapons(); err != nil {
		log.Fatal(err)
	}
	game, err := world.New(&world.Level{
		Size:   physics.Vec{X: 60, Y: 23},
		Start:  physics.Vec{X: 3, Y: 2},
		Ground: [][]physics.Vec{{{}, {X: 60}, {X: 60, Y: 2}, {Y: 2}}},
	}, settings)
	if err != nil {
		log.Fatal(err)
	}
	for range 270 {
		game.Step(world.Fire)
	}
	counts := game.Bullets().Counts()
	fmt.Println(counts.Live, "mines,", counts.Late, "built in play")
	// Output: 5 mines, 0 built in play
}
