package bullet_test

import (
	"fmt"
	"log"

	"kniferunner/bullet"
	"kniferunner/physics"
)

// A minute of knives, five a second, needs ten bodies.
func Example() {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -30}})
	if err != nil {
		log.Fatal(err)
	}
	factory := bullet.NewFactory(space)
	knives, err := factory.Register("knife", bullet.Knife())
	if err == nil {
		err = knives.Fill(10, bullet.Refuse)
	}
	if err != nil {
		log.Fatal(err)
	}
	bullets := bullet.NewManager(factory)

	view := physics.Rect{Max: physics.Vec{X: 45, Y: 25}}
	for tick := range 3600 {
		if tick%12 == 0 {
			if _, err := bullets.Launch("knife", bullet.Shot{Position: physics.Vec{Y: 1}, Aim: physics.Vec{X: 1}}); err != nil {
				log.Fatal(err)
			}
		}
		space.Step()
		bullets.Update()
		bullets.Reclaim(view)
	}
	c := bullets.Counts()
	fmt.Println(c.Fired, "fired,", c.Built, "built,", c.Live, "in the air")
	// Output: 300 fired, 10 built, 9 in the air
}

// A new kind of bullet is a value, which may start from another.
func ExampleManufacturer() {
	grenade := bullet.Ball()
	grenade.Flight.Angle, grenade.Flight.Gravity = 40, 1
	grenade.Flight.Bounces, grenade.Flight.Rebound, grenade.Flight.Blast = 3, 0.5, 3
	fmt.Println(grenade.Check())

	grenade.Flight.Speed = 300
	fmt.Println(grenade.Check())
	// Output:
	// <nil>
	// speed is 300; it must be from 0 to 120
}
