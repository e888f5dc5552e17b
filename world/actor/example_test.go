package actor_test

import (
	"fmt"

	"kniferunner/world/actor"
)

func Example() {
	const file = `
[actor.sprinter]
base = "walker"
speed = 9

[actor.sleeper]
dozing = { when = "running if hurt" }
running = { do = "chace" }
`
	types, mistakes := actor.Apply(actor.Builtin(), actor.Parse("mine.toml", []byte(file)), actor.Known{})
	sprinter := actor.Find(types, "sprinter")
	fmt.Println(sprinter.Speed, sprinter.Do)
	fmt.Println(mistakes)
	// Output:
	// 9 [patrol track shoot]
	// [mine.toml:8: actor.sleeper.running.do: there is no action "chace"; did you mean "chase"?]
}
