package world_test

import (
	"fmt"
	"log"

	"kniferunner/physics"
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
