package load_test

import (
	"fmt"
	"log"
	"time"

	"kniferunner/assets/load"
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

func ExampleLevel() {
	meadow, warnings, err := load.Level("meadow")
	if err != nil {
		log.Fatal(err)
	}
	weapons, err := load.Weapons(nil)
	if err != nil {
		log.Fatal(err)
	}
	game, err := world.New(meadow, world.Settings{Weapons: weapons})
	if err != nil {
		log.Fatal(err)
	}
	for range physics.TicksPerSecond {
		game.Step(world.Right | world.Fire)
	}
	fmt.Println(len(warnings), "warnings,", game.Score().Shots, "throws of the", game.InHand().Name)
	// Output: 0 warnings, 5 throws of the knife
}

// The file has a table [discs], with kind = "disc", count = 3 and spread = 20.
func ExampleWeapons() {
	kinds := map[string]bullet.Manufacturer{
		"disc": {Shape: physics.Circle(0.4), Flight: bullet.Flight{Speed: 18, Damage: 12, Lifetime: time.Second}},
	}
	weapons, err := load.Weapons(kinds, "testdata/discs.toml")
	if err != nil {
		log.Fatal(err)
	}
	w := weapons[len(weapons)-1]
	fmt.Println(w.Count, w.Name, "of", w.Size, "m at", w.Speed, "m/s")
	// Output: 3 discs of 0.8 m at 18 m/s
}

// The map's property config names a file that adds a pike and puts it in hand.
func ExampleWorld() {
	rules, settings, _, err := load.World("testdata/pike.tmx")
	if err != nil {
		log.Fatal(err)
	}
	game, err := world.New(rules, settings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("a", game.InHand().Name, "of", game.InHand().Speed, "m/s")
	// Output: a pike of 12 m/s
}
