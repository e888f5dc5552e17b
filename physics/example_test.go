package physics_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/ByteArena/box2d"

	"kniferunner/physics"
)

// A crate falls on two floor tiles, which have been merged into one outline.
func Example() {
	space, err := physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -30}})
	if err != nil {
		log.Fatal(err)
	}
	tile := func(x float64) []physics.Vec {
		return []physics.Vec{{X: x, Y: -1}, {X: x + 1, Y: -1}, {X: x + 1}, {X: x}}
	}
	_, paving := space.NewGround(physics.GroundDef{Polygons: [][]physics.Vec{tile(-1), tile(0)}})
	crate, building := space.NewBody(physics.BodyDef{Motion: physics.Dynamic, Position: physics.Vec{Y: 2.9}, Shape: physics.Box(1, 1)})
	if err := errors.Join(paving, building); err != nil {
		log.Fatal(err)
	}
	for range 60 {
		space.Step()
		for _, c := range space.Contacts() {
			fmt.Printf("it lands at %.0f m/s\n", c.Velocity.Len())
		}
	}
	fmt.Printf("and rests at %.1f m\n", crate.Position().Y)
	// Output:
	// it lands at 12 m/s
	// and rests at 0.5 m
}

// One body makes three flights.
func ExampleProjectile() {
	space, err := physics.NewWorld(physics.WorldDef{})
	if err != nil {
		log.Fatal(err)
	}
	_, walling := space.NewBody(physics.BodyDef{Position: physics.Vec{X: 10}, Shape: physics.Box(0.2, 20)})
	pellet, building := space.NewProjectile(physics.ProjectileDef{Shape: physics.Circle(0.1)})
	if err := errors.Join(walling, building); err != nil {
		log.Fatal(err)
	}
	for height := range 3 {
		if err := pellet.Launch(physics.Launch{Position: physics.Vec{Y: float64(height + 1)}, Velocity: physics.Vec{X: 120}}); err != nil {
			log.Fatal(err)
		}
		for pellet.Flying() {
			space.Step()
			for _, hit := range space.Hits() {
				fmt.Printf("hit at (%.1f, %.1f)\n", hit.Point.X, hit.Point.Y)
				hit.Projectile.Park()
			}
		}
	}
	// Output:
	// hit at (9.9, 1.0)
	// hit at (9.9, 2.0)
	// hit at (9.9, 3.0)
}

// A spear is found by its tip, though its middle is out of reach.
func ExampleWorld_AppendProjectiles() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	spear, _ := space.NewProjectile(physics.ProjectileDef{Shape: physics.Box(4, 0.1)})
	_ = spear.Launch(physics.Launch{Position: physics.Vec{X: 2.5}})
	for _, radius := range []float64{0.4, 0.6} {
		fmt.Println(len(space.AppendProjectiles(nil, physics.Vec{}, physics.Vec{}, radius, physics.AllLayers)))
	}
	// Output:
	// 0
	// 1
}

// A game's own box2d world gains a pellet, and the user data tells what it hit.
func ExampleAdopt() {
	b2 := box2d.MakeB2World(box2d.B2Vec2{})
	def, ball := box2d.MakeB2BodyDef(), box2d.MakeB2CircleShape()
	def.Position.X, def.UserData = 10, "the balloon"
	ball.SetRadius(1)
	b2.CreateBody(&def).CreateFixture(&ball, 1)

	space, err := physics.Adopt(&b2, 8, 3)
	if err != nil {
		log.Fatal(err)
	}
	pellet, _ := space.NewProjectile(physics.ProjectileDef{Shape: physics.Circle(0.1)})
	_ = pellet.Launch(physics.Launch{Velocity: physics.Vec{X: 50}})
	for len(space.Hits()) == 0 {
		space.Step() // in place of b2.Step(1.0/60, 8, 3)
	}
	fmt.Println("it hits", space.Hits()[0].Body.Box2D().GetUserData())
	// Output: it hits the balloon
}

func ExampleProjectile_Index() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	var owners []string // by index
	var last *physics.Projectile
	for _, owner := range []string{"hero", "turret"} {
		last, _ = space.NewProjectile(physics.ProjectileDef{Shape: physics.Circle(0.1), Density: 1})
		owners = append(owners, owner)
	}
	fmt.Println(owners[last.Index()])
	// Output: turret
}
