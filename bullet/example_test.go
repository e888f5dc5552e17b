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

// A knife sticks in a wooden post, and is called back through a dummy that has stepped
// into its way.
func ExampleManager_Recall() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	hero, _ := space.NewBody(physics.BodyDef{Shape: physics.Box(1, 2)})
	post, _ := space.NewBody(physics.BodyDef{Position: physics.Vec{X: 10}, Shape: physics.Box(1, 4), Terrain: true})
	post.Material = physics.Wood

	knife := bullet.Knife()
	knife.Flight.Stick = 3
	factory := bullet.NewFactory(space)
	pool, _ := factory.Register("knife", knife)
	_ = pool.Fill(4, bullet.Refuse)
	bullets := bullet.NewManager(factory)
	playASecond := func() {
		for range physics.TicksPerSecond {
			space.Step()
			for _, hit := range bullets.Update() {
				if hit.Effect == bullet.Struck && hit.Target != post {
					fmt.Println("it deals", hit.Damage)
				}
			}
			for _, r := range bullets.Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 20})) {
				fmt.Println("it is", r.Reason)
			}
		}
	}

	thrown, _ := bullets.Launch("knife", bullet.Shot{Shooter: hero})
	playASecond()
	fmt.Printf("stuck: %v, at x = %.2f\n", thrown.Bullet().State() == bullet.Stuck, thrown.Bullet().Position().X)

	_, _ = space.NewBody(physics.BodyDef{Position: physics.Vec{X: 5}, HitBox: physics.Box(1, 2)})
	bullets.Recall(hero)
	playASecond()
	// Output:
	// stuck: true, at x = 9.25
	// it deals 10
	// it is caught
}

// One kind of bullet serves for a slow, heavy shot as well. Its handle picks out its hits.
func ExampleShot() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	_, _ = space.NewBody(physics.BodyDef{Position: physics.Vec{X: 5}, Shape: physics.Box(1, 2)})
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("knife", bullet.Knife())
	bullets := bullet.NewManager(factory)

	heavy, _ := bullets.Launch("knife", bullet.Shot{Speed: 5, Damage: 40})
	for !heavy.Ended() {
		space.Step()
		for _, hit := range bullets.Update() {
			if hit.Handle == heavy && hit.Effect == bullet.Struck {
				fmt.Println(hit.Damage, "damage at", hit.Velocity.X, "m/s")
			}
		}
		bullets.Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 20}))
	}
	// Output: 40 damage at 5 m/s
}

// A flight has ended as soon as it is stopped. Its handle turns stale once it is
// reclaimed, and stays so while the same body flies again.
func ExampleHandle_Ended() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("knife", bullet.Knife())
	bullets := bullet.NewManager(factory)

	first, _ := bullets.Launch("knife", bullet.Shot{})
	first.Bullet().Stop()
	fmt.Println(first.Ended(), first.Bullet() == nil)

	bullets.Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 20}))
	second, _ := bullets.Launch("knife", bullet.Shot{})
	fmt.Println(first.Ended(), first.Bullet() == nil)
	fmt.Println(second.Ended(), bullets.Counts().Built)
	// Output:
	// true false
	// true true
	// false 1
}

// A shell is set off as it passes over a dummy.
func ExampleHandle_Detonate() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	dummy, _ := space.NewBody(physics.BodyDef{Position: physics.Vec{X: 10, Y: -2}, Shape: physics.Box(1, 2)})
	shell := bullet.Knife()
	shell.Flight.Blast = 3
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("shell", shell)
	bullets := bullet.NewManager(factory)

	fired, _ := bullets.Launch("shell", bullet.Shot{})
	for !fired.Ended() {
		space.Step()
		if fired.Bullet().Position().X >= dummy.Position().X {
			fired.Detonate()
		}
		for _, hit := range bullets.Update() {
			if hit.Target == dummy {
				fmt.Println("the blast deals", hit.Damage)
			}
		}
		bullets.Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 40, Y: 20}))
	}
	// Output: the blast deals 10
}

// A bomb cancels the bullets within 5 m of it.
func ExampleManager_AppendNear() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("ball", bullet.Ball())
	bullets := bullet.NewManager(factory)
	for x := range 10 {
		_, _ = bullets.Launch("ball", bullet.Shot{Position: physics.Vec{X: float64(2 * x)}})
	}

	var found []*bullet.Bullet // in a game, kept from tick to tick
	found = bullets.AppendNear(found[:0], physics.Vec{}, 5, physics.AllLayers)
	for _, b := range found {
		b.Stop()
	}
	fmt.Println(len(found), "cancelled")
	// Output: 3 cancelled
}

// A laser, a metre wide, finds the bullets in its way from the nearest on.
func ExampleManager_AppendAlong() {
	space, _ := physics.NewWorld(physics.WorldDef{})
	factory := bullet.NewFactory(space)
	_, _ = factory.Register("ball", bullet.Ball())
	bullets := bullet.NewManager(factory)
	for _, at := range []physics.Vec{{Y: 9}, {X: 3, Y: 6}, {X: 0.5, Y: 3}} {
		_, _ = bullets.Launch("ball", bullet.Shot{Position: at})
	}

	for _, b := range bullets.AppendAlong(nil, physics.Vec{}, physics.Vec{Y: 20}, 0.5, physics.AllLayers) {
		fmt.Println(b.Position())
	}
	// Output:
	// {0.5 3}
	// {0 9}
}
